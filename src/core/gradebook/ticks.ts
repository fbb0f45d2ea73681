import { decisionKey } from './answers';
import { set, type Change } from './decisions';
import { markAnswer } from './edits';
import { MARKS, PLACEMENTS } from './kinds';
import { checklistOf, markByPoints, pointsOf } from './points';
import type { Answer, Question } from './types';

/** What the teacher says of one answer, with the whole of its question's checklist in view. */
export interface Ticks {
  ticked: readonly string[];
  /** A mark that overrules the points. */
  total?: number;
  /** They are suggestions that were accepted in bulk. */
  accepted?: boolean;
}

/** Places the answer under what is ticked, refuses it the rest of the checklist, and gives the mark that follows. */
export function tickAnswer(question: Question, answer: Answer, { ticked, total, accepted }: Ticks): Change[] {
  const listed = checklistOf(question).map(({ id }) => id);
  const unlisted = (ideas: string[] = []): string[] => ideas.filter((id) => !listed.includes(id));
  const [key, { text }] = [decisionKey(answer), answer];
  const placement = set(PLACEMENTS, key, {
    text,
    ideas: [...unlisted(answer.ideas), ...listed.filter((id) => ticked.includes(id))],
    refused: [...unlisted(answer.refused), ...listed.filter((id) => !ticked.includes(id))],
    ...(accepted && { unread: true }),
  });
  if (total !== undefined) return [placement, markAnswer(answer, total, accepted)];
  if (pointsOf(question).length === 0) return [placement];
  const score = markByPoints(question, ticked);
  return [placement, set(MARKS, key, { text, score, byPoints: true, ...(accepted && { accepted }) })];
}
