import { decisionKey } from './answers';
import { set, type Change } from './decisions';
import { markAnswer } from './edits';
import { MARKS, PLACEMENTS, type Placement } from './kinds';
import { checklistOf, markByPoints, pointsOf } from './points';
import type { Answer, Question } from './types';
import { hasFullMarks } from './verdict';

/** What the teacher says of one answer, with the whole of its question's checklist in view. */
export interface Ticks {
  ticked: readonly string[];
  /** A mark that overrules the points. */
  total?: number;
  /** They are suggestions that were accepted in bulk. */
  accepted?: boolean;
}

/** Places the answer under the ideas that are ticked and refuses it those that are not, leaving any others as they were. */
export function tickIdeas(answer: Answer, said: ReadonlyMap<string, boolean>, more: Partial<Placement> = {}): Change {
  const merged = (before: string[] = [], isTicked: boolean): string[] => [
    ...before.filter((id) => !said.has(id)),
    ...[...said.keys()].filter((id) => said.get(id) === isTicked),
  ];
  return set(PLACEMENTS, decisionKey(answer), {
    text: answer.text,
    ideas: merged(answer.ideas, true),
    refused: merged(answer.refused, false),
    ...(answer.loose && { loose: answer.loose }),
    ...(answer.bySentence && { bySentence: true, starts: answer.starts }),
    ...more,
  });
}

/** Gives the mark that these ticks come to, which will follow them from now on. */
export function markByTicks(question: Question, answer: Answer, ticked: readonly string[], accepted = false): Change {
  const score = markByPoints(question, ticked);
  return set(MARKS, decisionKey(answer), { text: answer.text, score, byPoints: true, ...(accepted && { accepted }) });
}

/** Places the answer under what is ticked, refuses it the rest of the checklist, and gives the mark that follows. */
export function tickAnswer(question: Question, answer: Answer, { ticked, total, accepted }: Ticks): Change[] {
  // Where there are points, the whole checklist is in view whenever a mark is given.
  const isShort = pointsOf(question).length === 0 && !hasFullMarks({ score: total ?? answer.score }, question);
  const placement = tickIdeas(answer, new Map(checklistOf(question).map(({ id }) => [id, ticked.includes(id)])), {
    ...(accepted && { unread: true }),
    ...(isShort && { beforeFullMarks: true }),
  });
  if (total !== undefined) return [placement, markAnswer(answer, total, accepted)];
  if (pointsOf(question).length === 0) return [placement];
  return [placement, markByTicks(question, answer, ticked, accepted)];
}
