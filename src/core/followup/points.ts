// The teacher's word on whether an answer to a retest makes a point.
import {
  decided,
  decisionKey,
  decisionOn,
  PLACEMENTS,
  POINT_RULINGS,
  pointsOf,
  set,
  tickIdeas,
  type Answer,
  type Change,
  type Decisions,
  type Question,
} from '../gradebook';

/** Whether the point is in the question's own mark scheme, where it is ticked. */
export const isOwnPoint = (question: Question, idea: string): boolean =>
  pointsOf(question).some(({ id }) => id === idea);

const rulingsOn = (decisions: Decisions, answer: Answer): { idea: string; made: boolean }[] =>
  decisionOn(answer, decided(decisions, POINT_RULINGS))?.points ?? [];

/** What was said of a point that is not the question's own. */
export function saidOfPoint(decisions: Decisions, answer: Answer, idea: string): boolean | undefined {
  return rulingsOn(decisions, answer).find((ruling) => ruling.idea === idea)?.made;
}

/** It says nothing of the rest of the answer, so whatever was said of that stays. */
export function rulePoint(
  decisions: Decisions,
  answer: Answer,
  question: Question,
  idea: string,
  made: boolean,
): Change {
  if (isOwnPoint(question, idea)) {
    const { wrong, beforeFullMarks } = decisionOn(answer, decided(decisions, PLACEMENTS)) ?? {};
    return tickIdeas(answer, new Map([[idea, made]]), { wrong, beforeFullMarks });
  }
  const others = rulingsOn(decisions, answer).filter((ruling) => ruling.idea !== idea);
  return set(POINT_RULINGS, decisionKey(answer), { text: answer.text, points: [...others, { idea, made }] });
}
