/** Room around a plot for an `Axis` on the left and one at the bottom. */
export const AXIS_MARGIN = { top: 10, right: 18, bottom: 42, left: 56 };
