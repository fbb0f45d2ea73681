// What one answer to a retest says of the idea.
import {
  allHaveFullMarks,
  hasFullMarks,
  isInPile,
  saysNothing,
  verdictOf,
  type Answer,
  type Question,
} from '../gradebook';
import { cardsByStudent, missedPoints, plainName, type Card } from '../ideas';
import type { Link } from './links';
import { MATCHING, type Match } from './match';
import { isOwnPoint, saidOfPoint } from './points';
import type { Seen, Thread } from './threads';
import type { Progress, ReadQuiz, Ruling } from './types';

/** With no `is`, nothing settles it yet. */
export interface Standing {
  is?: Ruling;
  guess?: Progress['guess'];
}

export type Judge = (answer: Answer) => Standing;

/** A paper has no words to read, and is an answer all the same. */
export function isAnswer(answer: Answer, question: Question): boolean {
  if (answer.ideas) return true;
  return question.kind === 'marks'
    ? question.onPaper === true || answer.score !== null
    : !saysNothing(answer, question);
}

export const wasRead = (answer: Answer, question: Question): boolean =>
  isAnswer(answer, question) && !isInPile(answer, question);

function rightGuess(rightness = 0): Standing {
  return rightness >= MATCHING.mayBeWrong ? { guess: { is: 'right', sure: rightness >= MATCHING.surelyRight } } : {};
}

function hadFullMarks({ quiz: { gradebook }, under }: Seen): boolean {
  return under.every(({ question: id, students }) => {
    const [question, holders] = [gradebook.questions.find((each) => each.id === id) as Question, new Set(students)];
    return gradebook.answers.every(
      (answer) => answer.question !== id || !holders.has(answer.student) || hasFullMarks(answer, question),
    );
  });
}

/** Whether a retest's marks are for taking part: everybody has them all, as wrong answers do here or did `before`. */
export function marksSayNothing(question: Question, answers: readonly Answer[], before: readonly Seen[]): boolean {
  return (
    allHaveFullMarks(answers, question) &&
    (answers.some((answer) => answer.misconception && hasFullMarks(answer, question)) || before.some(hadFullMarks))
  );
}

/** `matchOf` is only called for an answer that nothing settles. `earlier` are the ids of the ideas that earlier quizzes show. */
export function ideaJudge(
  cards: readonly Card[],
  { question, basis }: Link,
  thread: Thread,
  earlier: ReadonlySet<string>,
  matchOf: (student: string) => Match | undefined,
): Judge {
  const isIt = (idea = ''): boolean => thread.ids.includes(idea);
  // The very option or number, to the very question, is more than a likeness.
  const isSameOption = ({ exact, idea, name }: Card): boolean =>
    basis === 'again' && exact === true && idea === undefined && plainName(name) === plainName(thread.name);
  const own = cards.filter((card) => isIt(card.idea) || isSameOption(card));
  const isRightHere = own.some(({ verdict }) => verdict === 'right');
  const suggested = new Set(own.flatMap((card) => card.suggested));
  const onCards = cardsByStudent(cards, 'students');

  return (answer) => {
    const { student, ideas, refused, apart } = answer;
    const mine = onCards.get(student) ?? [];
    const marked = verdictOf(answer, question);
    // An option's verdict, or the model answer's, is about this very answer. A group's marks are about others.
    const settled = mine.find(({ exact, basis, spans }) => !spans && (exact || basis === 'reference'));
    const verdict = marked === 'unknown' ? (settled?.verdict ?? marked) : marked;
    if (verdict === 'right') return { is: 'right' };
    const isRefused = isRightHere || Boolean(refused?.some(isIt) && !ideas?.some(isIt));
    if (!isRefused && mine.some((card) => own.includes(card))) return { is: 'holds' };
    const isWrong = verdict === 'wrong';
    const isAnother = mine.some(({ idea, exact, spans }) =>
      idea === undefined ? exact && basis === 'again' && thread.group : !spans && earlier.has(idea),
    );
    if (isWrong && (isRefused || isAnother || apart)) return { is: 'other' };

    const { alike, related, fit, rightness } = matchOf(student) ?? {};
    const chance = isWrong ? 0 : rightness;
    const isAlike = alike === thread || suggested.has(student);
    // While nothing says what is right, every answer is on the subject.
    const mayHold =
      chance === undefined ? isAlike : chance < MATCHING.mayBeWrong && (isAlike || (!alike && related === thread));
    if (!mayHold || isRefused) return isWrong ? { guess: { is: 'other', sure: false } } : rightGuess(rightness);
    const sure = alike === thread && (chance ?? 1) < MATCHING.surelyWrong && (fit?.() ?? 0) >= MATCHING.ticked;
    return { guess: { is: 'holds', sure } };
  };
}

export function pointJudge(
  quiz: ReadQuiz,
  answers: readonly Answer[],
  { question }: Link,
  { idea }: Thread,
  matchOf: (student: string) => Match | undefined,
): Judge {
  const isListed = isOwnPoint(question, idea);
  const allFull = allHaveFullMarks(answers, question);
  const missed = missedPoints(quiz, quiz.holdings).find(
    ({ question: asked, point }) => asked === question.id && point.id === idea,
  );
  const card = quiz.holdings.get(question.id)?.cards.find((each) => each.idea === idea);
  const [left, perhaps, suggested] = [missed?.students, missed?.perhaps, card?.suggested].map((ids) => new Set(ids));
  return (answer) => {
    const { student, ideas, refused, score } = answer;
    if (left.has(student)) return { is: 'holds' };
    const isRight = verdictOf(answer, question) === 'right';
    const made = isListed ? undefined : saidOfPoint(quiz.decisions, answer, idea);
    const isOverruled = made ? score === 0 : isRight && hasFullMarks(answer, question) && !allFull;
    if (made !== undefined && !isOverruled) return { is: made ? 'right' : 'holds' };
    // Under a mark scheme, to be free of a wrong idea is not yet to make each point.
    if (ideas?.includes(idea) || (isListed ? hasFullMarks(answer, question) : isRight)) return { is: 'right' };
    if (refused?.includes(idea) || score === 0) return { is: 'holds' };
    if (perhaps.has(student)) return { guess: { is: 'holds', sure: false } };
    if (suggested.has(student)) return { guess: { is: 'right', sure: false } };
    if (isListed) return {};
    // Without a guess, a student who made the point before would never be listed to check.
    const chance = verdictOf(answer, question) === 'wrong' ? 0 : matchOf(student)?.rightness;
    return (chance ?? 1) < MATCHING.mayBeWrong ? { guess: { is: 'holds', sure: false } } : rightGuess(chance);
  };
}
