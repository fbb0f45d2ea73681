import { decisionKey, decisionOn, mayBeIn } from './answers';
import { decided, set, type Change, type Decisions } from './decisions';
import { MARKS, QUESTION_EDITS, type Mark, type QuestionEdit } from './kinds';
import type { Answer, Gradebook } from './types';

export function markAnswer(answer: Answer, score: number, accepted = false): Change {
  return set(MARKS, decisionKey(answer), { score, text: answer.text, ...(accepted && { accepted }) });
}

/** A model answer that the teacher has typed or changed is no longer a student's. */
export function editQuestion(decisions: Decisions, question: string, edit: QuestionEdit): Change {
  const { referenceQuoted, ...before } = decided(decisions, QUESTION_EDITS).get(question) ?? {};
  const isQuoted = referenceQuoted && (edit.reference ?? before.reference) === before.reference;
  return set(QUESTION_EDITS, question, { ...before, ...(isQuoted && { referenceQuoted }), ...edit });
}

/** The answers whose text has changed since the teacher marked them, each with that mark. */
export function outdatedMarks(gradebook: Gradebook, decisions: Decisions): { answer: Answer; mark: Mark }[] {
  const marks = decided(decisions, MARKS);
  if (marks.size === 0) return [];
  return gradebook.answers
    .filter((answer) => mayBeIn(marks, answer.movedFrom ?? answer))
    .flatMap((answer) => {
      const mark = marks.get(decisionKey(answer));
      return mark && mark.text !== answer.text && !decisionOn(answer, marks) ? [{ answer, mark }] : [];
    });
}
