// What a teacher can say in a follow-up. Each edit returns the changes that it comes to.
import {
  decided,
  hasFullMarks,
  IDEAS,
  keyOf,
  RETESTS,
  SCHEME_IDEAS,
  set,
  tickIdeas,
  type Answer,
  type Change,
  type Decisions,
  type Question,
} from '../gradebook';
import { rulePoint } from './points';
import type { FollowUp, Ruling, Target } from './types';

/** Lists the wrong idea in a question's scheme. A group becomes an idea of the class, still in its students' words. */
function list(decisions: Decisions, question: string, { idea, name, quoted, colour }: Target): Change[] {
  const key = keyOf(question, idea);
  const entry = decided(decisions, SCHEME_IDEAS).get(key);
  return [
    ...(decided(decisions, IDEAS).has(idea) ? [] : [set(IDEAS, idea, { name, quoted, colour })]),
    ...(entry?.wrong === undefined ? [set(SCHEME_IDEAS, key, { ...entry, joined: undefined, wrong: true })] : []),
  ];
}

/** Under each of the idea's ids that has a link. A link keeps its group, by which alone its id is known once that is named. */
function link(decisions: Decisions, question: string, target: Target, linked: boolean): Change[] {
  return target.ids.flatMap((id) => {
    const key = keyOf(question, id);
    const before = decided(decisions, RETESTS).get(key);
    const group = target.group ?? before?.group;
    return before || id === target.idea ? set(RETESTS, key, { linked, ...(group && { group }) }) : [];
  });
}

/** Says whether a question retests an idea. On paper, a wrong idea that it retests joins its checklist. */
export function linkQuestion(decisions: Decisions, question: Question, target: Target, linked: boolean): Change[] {
  const isTicked = linked && question.onPaper && !target.isPoint;
  return [...link(decisions, question.id, target, linked), ...(isTicked ? list(decisions, question.id, target) : [])];
}

/** What the teacher may say of an answer, short of changing its mark. */
export function rulingsFor(answer: Answer, question: Question, { isPoint, questions }: FollowUp): Ruling[] {
  const isInDoubt = questions.some(({ id, allFull }) => id === question.id && allFull);
  if (hasFullMarks(answer, question) && !isInDoubt && answer.misconception !== true) return ['right'];
  const wrong: Ruling[] = isPoint ? ['holds'] : ['holds', 'other'];
  return answer.score === 0 ? wrong : ['right', ...wrong];
}

function placement(answer: Answer, question: Question, { idea, ids }: Target, ruling: Ruling): Change {
  const beforeFullMarks = !hasFullMarks(answer, question) || undefined;
  if (ruling === 'holds') return tickIdeas(answer, new Map([[idea, true]]), { beforeFullMarks });
  const held = answer.ideas?.filter((id) => ids.includes(id)) ?? [];
  if (ruling === 'other')
    return tickIdeas(answer, new Map([idea, ...held].map((id) => [id, false])), { beforeFullMarks, wrong: true });
  const isWrong = (id: string): boolean =>
    ids.includes(id) || Boolean(question.ideas?.find((each) => each.id === id)?.wrong);
  return tickIdeas(answer, new Map(), { ideas: answer.ideas?.filter((id) => !isWrong(id)) ?? [], wrong: false });
}

export interface Ruled {
  answer: Answer;
  question: Question;
  ruling: Ruling;
}

/** Says what some answers to a retest are. It gives no mark, but for that of a point which is ticked or unticked. */
export function ruleAnswers(decisions: Decisions, target: Target, ruled: readonly Ruled[]): Change[] {
  const questionsOf = (some: readonly Ruled[]): string[] => [...new Set(some.map(({ question }) => question.id))];
  const placing = ruled.filter(({ ruling }) => ruling !== 'right' && !target.isPoint);
  return [
    // The link says which group the id stands for, and keeps this work should the starter be reworded.
    ...questionsOf(ruled).flatMap((question) => link(decisions, question, target, true)),
    ...questionsOf(placing).flatMap((question) => list(decisions, question, target)),
    ...ruled.map(({ answer, question, ruling }) =>
      target.isPoint
        ? rulePoint(decisions, answer, question, target.idea, ruling === 'right')
        : placement(answer, question, target, ruling),
    ),
  ];
}
