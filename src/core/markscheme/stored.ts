// A question's mark scheme as its decisions have it. The points have the last word, since they can also be renamed, merged
// or scaled elsewhere, and the typed text is shown for as long as it still says the same.
import { decided, IDEAS, pointsOf, QUESTION_EDITS, type Decisions, type Question } from '../gradebook';
import { parseScheme } from './parse';
import type { DraftPoint, MarkScheme, SchemePoint } from './types';
import { writeScheme } from './write';

export function storedPoints(question: Question, decisions: Decisions): DraftPoint[] {
  return pointsOf(question).map(({ id, marks, anyOf, accept = [], reject = [] }, at) => {
    const idea = decided(decisions, IDEAS).get(id);
    // One that goes by another class's words comes without them.
    const name = idea?.name.replace(/\s+/g, ' ') || `Unnamed point ${at + 1}`;
    return { id, name, marks, accept, reject, ...(anyOf && { anyOf }), ...(idea?.quoted && { quote: name }) };
  });
}

/** The text for these points: what was `typed`, unless that reads as other points. `max` is the question's. */
export function textFor(points: SchemePoint[], typed: string | undefined, max?: number): string {
  const { scheme } = parseScheme(typed ?? '', max);
  if (!scheme) return typed ?? '';
  const now: MarkScheme = { ...scheme, points };
  return writeScheme(now) === writeScheme(scheme) ? (typed ?? '') : writeScheme(now);
}

export function typedScheme(question: Pick<Question, 'id'>, decisions: Decisions): string | undefined {
  return decided(decisions, QUESTION_EDITS).get(question.id)?.markScheme;
}
