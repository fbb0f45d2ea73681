import { fitted, LINE_HEIGHT, textWidth } from './text';

/** Where an entry's text starts, after its swatch. */
export const SWATCH = 19;
const GAP = 14;

export interface Legend {
  /** Each entry's left edge and the middle of its line. */
  entries: { x: number; y: number; text: string }[];
  height: number;
}

/** Lays a legend out in lines no wider than `width`. */
export function legendOf(labels: readonly string[], width: number): Legend {
  let [x, lines] = [0, Math.min(1, labels.length)];
  const entries = labels.map((label) => {
    const text = fitted(label, width - SWATCH);
    const needed = SWATCH + Math.ceil(textWidth(text));
    if (x > 0 && x + needed > width) [x, lines] = [0, lines + 1];
    const entry = { x, y: (lines - 0.5) * LINE_HEIGHT, text };
    x += needed + GAP;
    return entry;
  });
  return { entries, height: lines * LINE_HEIGHT };
}
