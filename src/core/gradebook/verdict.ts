import { showsMisconception } from './answers';
import type { Answer, Question } from './types';

export type Verdict = 'wrong' | 'right' | 'unknown';

/** So many marks, or marks on most of a group, speak for all of it, */
export const ENOUGH_MARKS = 3;
/** provided that this share of them agree. */
export const AGREEMENT = 0.8;
/** With this share at no marks or a token, what the others earned was for something else. */
const UNCREDITED = 2 / 3;

/** Less than one mark, and less than this share of the marks, is given for trying. */
const TOKEN = 0.25;

export function verdictOf(answer: Answer, question: Question): Verdict {
  const wrong = showsMisconception(answer, question);
  return wrong === undefined ? 'unknown' : wrong ? 'wrong' : 'right';
}

/** The side that more of these take. */
export function mostVerdicts(verdicts: readonly Verdict[]): Verdict {
  const [right, wrong] = ['right', 'wrong'].map((side) => verdicts.filter((verdict) => verdict === side).length);
  return right === wrong ? 'unknown' : right > wrong ? 'right' : 'wrong';
}

export function hasFullMarks({ score }: Pick<Answer, 'score'>, { max }: Pick<Question, 'max'>): boolean {
  return score !== null && score >= max;
}

export function lostMarks({ score }: Answer, { max }: Question): boolean {
  return score !== null && score < max;
}

export function mostlyLostMarks(answers: readonly Answer[], question: Question): boolean {
  const marked = answers.filter(({ score }) => score !== null);
  return 2 * marked.filter((answer) => lostMarks(answer, question)).length > marked.length;
}

/** What the marks say of answers that say the same. */
export interface Judgement {
  verdict: Verdict;
  basis?: 'marks';
  /** Most of them earned some of the marks, which makes what they say neither right nor a wrong idea. */
  partlyRight?: true;
}

/** Whether it earned some of the marks, and nobody has said whether it shows a misconception. */
export function earnedPart({ score, misconception }: Answer, { max }: Question): boolean {
  return misconception === undefined && score !== null && score > 0 && score < max;
}

/** An answer's verdict by its mark, with part marks told from none. */
function creditOf(answer: Answer, question: Question): Verdict | 'part' | 'token' {
  if (!earnedPart(answer, question)) return verdictOf(answer, question);
  return (answer.score ?? 0) < Math.min(1, TOKEN * question.max) ? 'token' : 'part';
}

/**
 * Undefined while too few are marked. Had what they share earned credit, most would have some. So they are partly right
 * only then, and wrong if most have a token at best and hardly any is right.
 */
export function judgeByMarks(answers: readonly Answer[], question: Question): Judgement | undefined {
  const credits = answers.map((answer) => creditOf(answer, question)).filter((credit) => credit !== 'unknown');
  if (credits.length < ENOUGH_MARKS && credits.length <= answers.length / 2) return undefined;
  const shareOf = (...some: string[]): number =>
    credits.filter((credit) => some.includes(credit)).length / credits.length;
  if (shareOf('right') >= AGREEMENT) return { verdict: 'right', basis: 'marks' };
  const isUncredited = shareOf('wrong') > 0 && shareOf('wrong', 'token') >= UNCREDITED;
  if (isUncredited && shareOf('wrong', 'token', 'part') >= AGREEMENT) return { verdict: 'wrong', basis: 'marks' };
  const isPartly = shareOf('part') > 0 && shareOf('part', 'right') >= 0.5;
  return { verdict: 'unknown', basis: undefined, ...(isPartly && { partlyRight: true }) };
}
