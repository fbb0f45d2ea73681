// Which of a question's answers stand for the rest.
import { greatest, group } from 'd3-array';
import { modelAnswerOf, wordsOf, type Answer, type Question } from '../gradebook';
import { answerFromPoints } from './full-answer';
import { shownOn } from './members';
import type { Card } from './types';

/** A quiz's questions and answers, looked up by id. */
export interface AnswerIndex {
  questions: ReadonlyMap<string, Question>;
  answersTo(question: string): Answer[];
  answersOf(question: string, students: Iterable<string>): Answer[];
}

const SUGGESTED_QUOTES = 3;

const isFigure = (text: string): boolean => /^(?=.*\p{N})(?!.*\p{L}{4}).{1,12}$/u.test(text);

/** The part of an answer that puts it on a card: a sentence, or else all of it. */
export function excerptOf(answer: Answer, { spans }: Pick<Card, 'spans'>): string {
  const span = spans?.get(answer.student);
  return (span && answer.text.slice(span.start, span.end)) || wordsOf(answer);
}

/** A card's typical answers, none twice. Where nobody is placed yet, they are its likeliest suggestions. */
export function quotesOf(quiz: AnswerIndex, card: Card): string[] {
  const students =
    card.quotes.length > 0 ? card.quotes : shownOn(card).slice(0, card.students.length > 0 ? 1 : SUGGESTED_QUOTES);
  return [...new Set(quiz.answersOf(card.question, students).map((answer) => excerptOf(answer, card)))];
}

const plainly = (text: string): string =>
  text
    .toLowerCase()
    .replace(/\s+/g, ' ')
    .replace(/[ .!]+$/, '')
    .trim();

/** Whether a quote would say only what the title above it says. */
export function repeatsTitle(quote: string, title: string): boolean {
  return plainly(quote) === plainly(title);
}

/** The quotes to show under a card's title. Where the typical answers only repeat it, any that does not stands in. */
export function quotesUnder(title: string, quiz: AnswerIndex, card: Card): string[] {
  const isNew = (quote: string): boolean => !repeatsTitle(quote, title);
  const typical = quotesOf(quiz, card).filter(isNew);
  if (typical.length > 0) return typical;
  const other = quiz.answersOf(card.question, shownOn(card)).find((answer) => isNew(excerptOf(answer, card)));
  return other ? [excerptOf(other, card)] : [];
}

/** The texts with full marks that most students gave. */
function commonestRight(quiz: AnswerIndex, { id, max }: Question): string[] {
  const right = quiz.answersTo(id).flatMap(({ text, score }) => (score !== null && score >= max ? text : []));
  return greatest(group(right, String).values(), (alike) => alike.length) ?? [];
}

/** The model answer, the mark scheme's points, or else one with full marks that is nobody's own wording: an option, or what several students wrote. */
export function rightAnswerTo(quiz: AnswerIndex, question: Question): string | undefined {
  const stated = modelAnswerOf(question) ?? answerFromPoints(question);
  return stated || commonestRight(quiz, question)[question.kind === 'choice' ? 0 : 1];
}

/** The right answer, where it is in no student's words: the model answer, an option, or a figure such as "210 g". */
export function keyTo(quiz: AnswerIndex, question: Question): string | undefined {
  const right = rightAnswerTo(quiz, question);
  return question.kind === 'choice' || modelAnswerOf(question) || isFigure(right ?? '') ? right : undefined;
}
