// The small English words on which a claim turns: "to the ice" and "from the ice" have the same terms.
import type { ParsedText } from './corpus';
import type { Vocabulary } from './vocabulary';

/** Opposites differ in the last bit. */
const POLES = new Map(Object.entries({ to: 0, into: 0, onto: 0, from: 1, out: 1, and: 2, or: 3, on: 4, off: 5 }));
const POLE_COUNT = 6;
/** From this pole on, a word goes with the term before it: "turns on". */
const TRAILING = 4;

export const isTurningWord = (word: string): boolean => POLES.has(word);

/** Each such word of a text together with the term that it goes with, as one number. */
export function turnsOf({ tokens }: ParsedText, vocabulary: Vocabulary): number[] {
  const turns: number[] = [];
  let [before, waiting] = [-1, -1];
  for (const token of tokens) {
    const pole = POLES.get(token);
    if (pole !== undefined) {
      if (pole < TRAILING) waiting = pole;
      else if (before >= 0) turns.push(before * POLE_COUNT + pole);
      continue;
    }
    const [term] = vocabulary.termsOf(token);
    if (vocabulary.kinds[term] === 'stop') continue;
    if (waiting >= 0) turns.push(term * POLE_COUNT + waiting);
    [before, waiting] = [term, -1];
  }
  return turns;
}

const YES = /^\W*(?:yes|yeah|(?:i (?:do )?)?agree)\b/i;
/** "No gap" begins with a no, and answers nothing by it. */
const NO =
  /^\W*(?:no(?=\s*(?:$|[,.!;:]|(?:because|since|it|they|you|i)\b))|nope|(?:i )?(?:disagree|do not agree|don.t agree))/i;

/** 1 for a text that opens with a yes, -1 for a no, and otherwise 0. */
export function stanceOf({ text }: ParsedText): number {
  return Number(YES.test(text)) - Number(NO.test(text));
}

/** Whether one text has a word where the other has only its opposite. */
export function turnsAround(a: readonly number[], b: readonly number[]): boolean {
  for (const turn of a) if (b.includes(turn ^ 1) && !b.includes(turn) && !a.includes(turn ^ 1)) return true;
  return false;
}
