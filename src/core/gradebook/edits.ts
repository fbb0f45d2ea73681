import { tokenize } from '../text';
import { decisionKey, decisionOn, mayBeIn } from './answers';
import { decided, set, type Change, type Decisions } from './decisions';
import { MARKS, QUESTION_EDITS, type Mark, type QuestionEdit } from './kinds';
import type { Answer, Gradebook } from './types';

export function markAnswer(answer: Answer, score: number, accepted = false): Change {
  return set(MARKS, decisionKey(answer), { score, text: answer.text, ...(accepted && { accepted }) });
}

/** An answer of so many words is still its student's while this share of them is left. */
const TIDIED = { words: 4, share: 0.75 };

export function isTidied(picked: string, edited: string): boolean {
  const [before, after] = [tokenize(picked), tokenize(edited)];
  if (before.length < TIDIED.words) return before.join() === after.join();
  return before.filter((word) => after.includes(word)).length >= TIDIED.share * before.length;
}

/** A picked model answer that the teacher only tidies stays a student's. One that they reword is their own. */
export function editQuestion(decisions: Decisions, question: string, edit: QuestionEdit): Change {
  const { referenceQuoted, ...before } = decided(decisions, QUESTION_EDITS).get(question) ?? {};
  const isQuoted =
    referenceQuoted && (edit.reference === undefined || isTidied(before.reference ?? '', edit.reference));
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
