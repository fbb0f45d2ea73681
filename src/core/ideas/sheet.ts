import { greatest, groups, sum } from 'd3-array';
import { modelAnswerOf, type Question } from '../gradebook';
import type { Mask } from '../privacy';
import { quotesOf, rightAnswerTo, type AnswerIndex } from './answers';
import { exampleOf, type MissedPoint } from './missed';
import { nameWithOptions } from './options';
import type { Card, Finding, Holdings } from './types';

/** What the reteach sheet says of a wrong idea, under the question where most hold it. */
export interface SheetEntry {
  title: string;
  question: Question;
  /** How many answers show it under this question, and under others. */
  here: number;
  elsewhere: number;
  quotes: string[];
  right: string;
  comment: string;
}

/** A quote is never cut, so a second is taken only if both fit in this many characters. */
const ROOM_FOR_QUOTES = 240;

const answersOn = (cards: Card[]): number => sum(cards, ({ students }) => students.length);

export function sheetEntryOf(quiz: AnswerIndex, { cards }: Finding, mask: Mask): SheetEntry {
  // One question may have several groups of one name.
  const byQuestion = groups(cards, ({ question }) => question).map(([, own]) => own);
  const own = greatest(byQuestion, answersOn) ?? cards;
  const [card] = own;
  const question = quiz.questions.get(card.question) as Question;
  const typical = question.kind === 'written' ? quotesOf(quiz, card) : [];
  const pair = typical.slice(0, 2);
  const quotes =
    pair.join('').length <= ROOM_FOR_QUOTES ? pair : typical.sort((a, b) => a.length - b.length).slice(0, 1);
  return {
    title: mask(nameWithOptions(quiz, card)),
    question,
    here: answersOn(own),
    elsewhere: answersOn(cards) - answersOn(own),
    quotes: [...new Set(quotes.map((text) => mask(text)))],
    right: mask(rightAnswerTo(quiz, question) ?? ''),
    comment: mask(card.feedback ?? ''),
  };
}

/** What the reteach sheet says of a point that was missed. Its quote is of somebody who made the point. */
export function missedEntryOf(quiz: AnswerIndex, missed: MissedPoint, holdings: Holdings, mask: Mask): SheetEntry {
  const question = quiz.questions.get(missed.question) as Question;
  const example = exampleOf(quiz, missed, holdings);
  return {
    title: mask(missed.name),
    question,
    here: missed.students.length,
    elsewhere: 0,
    quotes: example ? [mask(example)] : [],
    right: mask(modelAnswerOf(question) ?? ''),
    comment: '',
  };
}
