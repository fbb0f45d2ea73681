// What is stored for one answer on paper.
import { sum } from 'd3-array';
import {
  decided,
  decisionKey,
  decisionOn,
  MARKS,
  PLACEMENTS,
  pointsOf,
  tickAnswer,
  unset,
  type Answer,
  type Change,
  type Decisions,
  type Question,
  type Ticks,
} from '../../../core/gradebook';

export function ticksOf(answer: Answer, decisions: Decisions): Ticks {
  const mark = decisionOn(answer, decided(decisions, MARKS));
  return { ticked: answer.ideas ?? [], total: mark && !mark.byPoints ? mark.score : undefined };
}

export function clearAnswer(answer: Answer): Change[] {
  return [unset(MARKS, decisionKey(answer)), unset(PLACEMENTS, decisionKey(answer))];
}

/** A mark with no point ticked does not say which points earned it, so none of them counts as left out. */
export function enterAnswer(question: Question, answer: Answer, ticks: Ticks): Change[] {
  const points = new Set(pointsOf(question).map(({ id }) => id));
  // To untick the only wrong idea puts the answer back in the pile.
  if (ticks.total === undefined && points.size + ticks.ticked.length === 0) return clearAnswer(answer);
  if (ticks.total === undefined && points.size === 0)
    return [...tickAnswer(question, answer, ticks), unset(MARKS, decisionKey(answer))];
  if (!ticks.total || ticks.ticked.some((id) => points.has(id))) return tickAnswer(question, answer, ticks);
  const isOther = (id: string): boolean => !points.has(id);
  return tickAnswer(
    { ...question, ideas: question.ideas?.filter(({ id }) => isOther(id)) },
    { ...answer, ideas: answer.ideas?.filter(isOther), refused: answer.refused?.filter(isOther) },
    ticks,
  );
}

/** Every point, unless there is a choice of points: then only the mark is known. */
export function fullMarks(question: Question, ticked: readonly string[]): Ticks {
  const points = pointsOf(question);
  const areAllNeeded = sum(points, ({ marks }) => marks) === question.max && !points.some(({ anyOf }) => anyOf);
  return areAllNeeded ? { ticked: [...ticked, ...points.map(({ id }) => id)] } : { ticked, total: question.max };
}

/** No point, and so 0. The wrong ideas stay. */
export function noMarks(question: Question, ticked: readonly string[]): Ticks {
  const points = pointsOf(question).map(({ id }) => id);
  return points.length > 0 ? { ticked: ticked.filter((id) => !points.includes(id)) } : { ticked, total: 0 };
}
