// Which of a quiz's questions each question of a pack is about.
import { group, range } from 'd3-array';
import { distance } from 'fastest-levenshtein';
import type { Question } from '../../core/gradebook';
import { MASK } from '../../core/privacy';
import { normalizeText, reasonAskedIn, withoutLeadingNumber } from '../../core/text';
import type { PackQuestion } from './file';

/** A question's id, or why there is none: no question has the wording, or several may be meant. */
export type QuestionMatch =
  { question: string; why?: undefined } | { question?: undefined; why: 'absent' | 'ambiguous' };

/** The longest name that a mask stands for. */
const LONGEST_NAME = 40;
/** So much of a wording shows that an assistant, which may shorten or tidy it, means that question. */
const OPENING = { letters: 60, slips: 0.2 };

/** A wording without its case, spacing, quotation marks, leading number and last stop. */
export function wordingOf(text: string): string {
  return withoutLeadingNumber(normalizeText(text))
    .replace(/(?<=\d)\s+(?=\d)/g, '_')
    .replace(/[\s"'`“”„«»]+/g, '')
    .replace(/[.?:]$/, '');
}

/** Whether a wording is like "Explain your answer", which means nothing without the question before it. */
export function leansOnAnother(text: string): boolean {
  return reasonAskedIn(text) !== undefined;
}

/** The question that must stand before this one: the one it names or, for an "Explain your answer", the pack's last. */
function stemOf(packed: readonly PackQuestion[], at: number): string | undefined {
  const { text, after } = packed[at];
  const before = at > 0 ? packed[at - 1].text : undefined;
  return after ?? (before && leansOnAnother(text) && !leansOnAnother(before) ? before : undefined);
}

/** Whether a wording is the one that was masked, with a name in place of each mask. */
function fitsMasked([first, ...rest]: string[], wording: string): boolean {
  if (!wording.startsWith(first)) return false;
  let done = first.length;
  return rest.every((part, at) => {
    const found = at === rest.length - 1 ? wording.length - part.length : wording.indexOf(part, done + 1);
    const fits = found > done && found - done <= LONGEST_NAME && wording.startsWith(part, found);
    done = found + part.length;
    return fits;
  });
}

function isSame(packed: string, wording: string): boolean {
  return packed === wording || (packed.includes(MASK) && fitsMasked(packed.split(MASK), wording));
}

function opensAlike(packed: string, wording: string): boolean {
  const [one, other] = [packed, wording].map((text) => text.slice(0, Math.min(OPENING.letters, packed.length)));
  const digits = (text: string): string => text.replace(/\D/g, '');
  return digits(one) === digits(other) && distance(one, other) <= OPENING.slips * one.length;
}

/**
 * Matches by wording. Questions of one wording are told apart by the question before them or, where the pack has as
 * many as the quiz, by their order. `numbered`: the pack answers a request made from this quiz, so its numbers count.
 */
export function matchPack(
  packed: readonly PackQuestion[],
  questions: readonly Question[],
  { numbered = false } = {},
): QuestionMatch[] {
  const [theirs, ours] = [packed, questions].map((list) => list.map(({ text }) => wordingOf(text)));
  const byWording = group(range(ours.length), (at) => ours[at]);
  const found = new Map<number, number>();
  const taken = new Set<number>();
  const pair = (from: number, to: number): void => {
    if (found.has(from) || taken.has(to)) return;
    found.set(from, to);
    taken.add(to);
  };

  if (numbered) {
    const byNumber = new Map(questions.map(({ number }, at) => [number ?? at + 1, at]));
    packed.forEach(({ number = 0 }, from) => {
      const to = byNumber.get(number);
      if (to === undefined) return;
      const isReworded = !byWording.has(theirs[from]) && opensAlike(theirs[from], ours[to]);
      if (isReworded || isSame(theirs[from], ours[to])) pair(from, to);
    });
  }

  const worded = new Set<string>();
  for (const [wording, own] of group(range(packed.length), (at) => theirs[at])) {
    const candidates =
      byWording.get(wording) ??
      (wording.includes(MASK) ? range(ours.length).filter((at) => isSame(wording, ours[at])) : []);
    if (candidates.length === 0) continue;
    worded.add(wording);
    for (const from of own) {
      const { after } = packed[from];
      const before = after === undefined ? theirs[from - 1] : wordingOf(after);
      const fitting = before === undefined ? [] : candidates.filter((to) => isSame(before, ours[to - 1] ?? ''));
      if (fitting.length === 1) pair(from, fitting[0]);
    }
    // A question that names the one before it, and does not find it there, is another question.
    const open = own.filter((from) => !found.has(from));
    const free = candidates.filter((to) => !taken.has(to));
    if (open.length !== free.length) continue;
    open.forEach((from, at) => {
      const after = stemOf(packed, from);
      if (after === undefined || isSame(wordingOf(after), ours[free[at] - 1] ?? '')) pair(from, free[at]);
    });
  }
  return theirs.map((wording, from) => {
    const to = found.get(from);
    return to === undefined ? { why: worded.has(wording) ? 'ambiguous' : 'absent' } : { question: questions[to].id };
  });
}
