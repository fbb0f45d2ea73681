export const SERIES_COUNT = 8;

/** The nth colour of the colour-blind-safe palette, for a fill, a stroke or a style. */
export function seriesColour(position: number): string {
  return `var(--series-${position % SERIES_COUNT})`;
}
