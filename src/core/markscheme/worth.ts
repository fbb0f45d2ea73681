// How teachers write numbers of marks and of points. These are sources for regular expressions.
const WORDS = ['one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten'];

export const COUNT = String.raw`(?:\d{1,2}|${WORDS.join('|')})\b`;
/** Two digits at most, so that a year in brackets is no worth. */
export const FIGURE = String.raw`(?:\d? ?½|(?:\d )?1/2|\d{0,2}[.,]\d{1,4}|\d{1,2})(?!\d)`;
export const AMOUNT = String.raw`(?<![\p{L}\d.,/])(?:${FIGURE}|(?:a )?half(?: an?)?\b|${COUNT})`;
/** After a count, "points" may be a subject's own word, as in "two points on the line". */
export const MARKS = String.raw`(?:marks?|mks?|pts?|puntos?|pontos?|punkte?)\b\.?`;
export const UNIT = String.raw`(?:${MARKS}|points?\b)`;

export function amountOf(written: string): number {
  const text = written.trim().toLowerCase();
  const half = /^(\d)?? ?(?:½|1\/2)$|half/.exec(text);
  if (half) return Number(half[1] ?? 0) + 0.5;
  return text === 'a' ? 1 : WORDS.indexOf(text) + 1 || Number(text.replace(',', '.'));
}

export const pattern = (source: string, flags = 'iu'): RegExp => new RegExp(source, flags);
