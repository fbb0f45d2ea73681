// Marks that the teacher gave out of a guessed maximum keep their share when a file or Fix brings another.
import { formatNumber, plural } from '../../core/figures';
import {
  applyDecisions,
  questionsById,
  withFollowingMarks,
  type Change,
  type Decisions,
  type Gradebook,
} from '../../core/gradebook';
import { giveMaxima, markedOutOfGuess, rescalingsTo, unmarkedIn, type Rescaling } from '../export/guesses';
import type { Reading } from '../types';

/** Of the questions that had no marks in the file and a guess for a maximum, those that now have another. */
export function changedGuesses(before: Gradebook, after: Gradebook, decisions: Decisions): Rescaling[] {
  const [was, is] = [before, after].map((filed) => applyDecisions(filed, decisions));
  const now = questionsById(is);
  return unmarkedIn(was.questions, before).flatMap(({ id, max, maxIsGuess }) => {
    const question = now.get(id);
    const isChanged = maxIsGuess && question && !question.worthNothing && question.max !== max;
    return isChanged ? { question: id, from: max, to: question.max } : [];
  });
}

/** Those of them that the teacher has marked out of the guess. */
export function sharesToKeep(before: Gradebook, after: Gradebook, decisions: Decisions): Rescaling[] {
  if (!before.questions.some(({ maxIsGuess }) => maxIsGuess)) return [];
  const gradebook = applyDecisions(before, decisions);
  const marked = new Set(markedOutOfGuess(gradebook.questions, before, gradebook).map(({ id }) => id));
  return marked.size > 0 ? changedGuesses(before, after, decisions).filter(({ question }) => marked.has(question)) : [];
}

/** The changes that give questions these maxima, with the shares kept of marks that were out of a guess. */
export function correctGuesses(
  quiz: { reading: Reading; decisions: Decisions },
  maxima: ReadonlyMap<string, number>,
): { changes: Change[]; rescalings: Rescaling[] } {
  const gradebook = applyDecisions(quiz.reading.gradebook, quiz.decisions);
  const marked = markedOutOfGuess(gradebook.questions, quiz.reading.gradebook, gradebook);
  const changes = withFollowingMarks({ gradebook, decisions: quiz.decisions }, giveMaxima(quiz, maxima, marked));
  return { changes, rescalings: rescalingsTo(maxima, marked) };
}

export function describeShares(rescalings: Rescaling[]): string | undefined {
  if (rescalings.length === 0) return undefined;
  const [from, to] = [rescalings[0].from, rescalings[0].to].map((max) => formatNumber(max));
  return (
    `Your marks on ${plural(rescalings.length, 'question')} were out of a guess, and keep their share: ` +
    `${from} of ${from} is now ${to} of ${to}.`
  );
}
