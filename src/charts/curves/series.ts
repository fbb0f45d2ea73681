import { LINE_HEIGHT } from '../frame/text';

export interface CurvePoint {
  x: number;
  y: number;
  /** Replaces the coordinates in the point's tooltip. */
  tip?: string;
}

export interface CurveSeries {
  /** Unique within the chart. */
  name: string;
  colour: string;
  points: CurvePoint[];
  /** A `reference` (such as chance) is dashed, `dots` shows every point, and `bold` stands out. */
  look?: 'reference' | 'dots' | 'bold';
}

/** More points than this on one line cannot be told apart. */
export const MOST_DRAWN = 400;

/** A dashed grey line between two points, such as chance. */
export function referenceLine(name: string, [x1, y1]: number[], [x2, y2]: number[]): CurveSeries {
  const points = [
    { x: x1, y: y1 },
    { x: x2, y: y2 },
  ];
  return { name, colour: 'var(--text-muted)', points, look: 'reference' };
}

export function strokeOf({ colour, look }: CurveSeries): Record<string, string | number | undefined> {
  return {
    fill: 'none',
    stroke: colour,
    'stroke-width': look === 'bold' ? 2.75 : 1.5,
    'stroke-dasharray': look === 'reference' ? '4 4' : undefined,
    'stroke-linejoin': 'round',
  };
}

/** At most `most` of the items, evenly spaced, with the first and the last. */
export function thinned<Item>(items: readonly Item[], most: number): Item[] {
  if (items.length <= most) return [...items];
  return Array.from({ length: most }, (_, i) => items[Math.round((i * (items.length - 1)) / (most - 1))]);
}

/** Moves labels apart until a line's height separates them, none going below `lowest`. */
export function dodged(wanted: number[], lowest: number): number[] {
  const placed = [...wanted];
  const order = [...wanted.keys()].sort((a, b) => wanted[a] - wanted[b]);
  order.reduce((above, label) => (placed[label] = Math.max(placed[label], above + LINE_HEIGHT)), -Infinity);
  order.reduceRight(
    (below, label) => (placed[label] = Math.min(placed[label], below - LINE_HEIGHT)),
    lowest + LINE_HEIGHT,
  );
  return placed;
}
