import { saysNothing, type Answer, type Question } from '../gradebook';
import { readSentences, type Showing } from '../reader';
import { compareText } from '../text';
import type { Meanings } from '../vectors';

/**
 * The answers that say something, or that the teacher has placed. They come sorted by text, so that neither the order
 * of the file nor the students' names have a say.
 */
export function attemptsOf(question: Question, answers: readonly Answer[]): Answer[] {
  return answers
    .filter((answer) => answer.ideas !== undefined || !saysNothing(answer, question))
    .sort((a, b) => compareText(a.text, b.text) || compareText(a.student, b.student));
}

/** What each of the attempts among these answers shows, read by sentence. */
export function readAttempts(
  question: Question,
  answers: readonly Answer[],
  meanings?: Meanings,
): Map<Answer, Showing[]> {
  const attempts = attemptsOf(question, answers);
  return new Map(readSentences(question, attempts, meanings).map((showings, at) => [attempts[at], showings]));
}
