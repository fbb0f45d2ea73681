import { showsMisconception } from './answers';
import type { Answer, Question } from './types';

export type Verdict = 'wrong' | 'right' | 'unknown';

/** So many marks, or marks on most of a group, speak for all of it, */
const ENOUGH_MARKS = 3;
/** provided that this share of them agree. */
export const AGREEMENT = 0.8;

/** Where they do not, the group is partly right if this share earned something. */
const CREDITED = 0.3;

export function verdictOf(answer: Answer, question: Question): Verdict {
  const wrong = showsMisconception(answer, question);
  return wrong === undefined ? 'unknown' : wrong ? 'wrong' : 'right';
}

/** The side that more of these take. */
export function mostVerdicts(verdicts: readonly Verdict[]): Verdict {
  const [right, wrong] = ['right', 'wrong'].map((side) => verdicts.filter((verdict) => verdict === side).length);
  return right === wrong ? 'unknown' : right > wrong ? 'right' : 'wrong';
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
  /** Many of them earned some of the marks, which makes what they say neither right nor a wrong idea. */
  partlyRight?: true;
}

/** Whether it earned some of the marks, and nobody has said whether it shows a misconception. */
export function earnedPart({ score, misconception }: Answer, { max }: Question): boolean {
  return misconception === undefined && score !== null && score > 0 && score < max;
}

/** Undefined while too few are marked. To be under full marks counts against an answer only if it earned nothing. */
export function judgeByMarks(answers: readonly Answer[], question: Question): Judgement | undefined {
  const marks = answers
    .map((answer) => (earnedPart(answer, question) ? 'partly' : verdictOf(answer, question)))
    .filter((mark) => mark !== 'unknown');
  if (marks.length < ENOUGH_MARKS && marks.length <= answers.length / 2) return undefined;
  const count = (side: string): number => marks.filter((mark) => mark === side).length;
  const agreed = (['wrong', 'right'] as const).find((side) => count(side) >= AGREEMENT * marks.length);
  const isPartly = !agreed && count('partly') > 0 && count('wrong') <= (1 - CREDITED) * marks.length;
  return { verdict: agreed ?? 'unknown', basis: agreed && 'marks', ...(isPartly && { partlyRight: true }) };
}
