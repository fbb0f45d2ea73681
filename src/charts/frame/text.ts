/** The mean width of a character in a chart, for laying labels out without measuring them. */
export const CHARACTER_WIDTH = 6.4;
