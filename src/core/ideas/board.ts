import { shorten } from '../figures';
import {
  decided,
  keyOf,
  modelAnswerOf,
  QUOTES_SHOWN,
  wordsWithChoice,
  type Answer,
  type Clicker,
  type Decisions,
  type Question,
} from '../gradebook';
import { type Mask } from '../privacy';
import { excerptOf, type AnswerIndex } from './answers';
import { clickerOf, type Wording } from './clicker';
import { nameWithOptions } from './options';
import type { Card } from './types';

/** What the class sees of one wrong idea, on slides and in clicker files. */
export interface Board {
  heading: string;
  holders: number;
  /** Those on offer. `key` is that of the decision to show one. */
  quotes: { key: string; text: string; shown: boolean }[];
  clicker: Clicker;
  reference?: string;
}

const OFFERED = 8;
const SHOWN = 3;
/** Quotes are told apart by this many characters. */
const OPENING = 240;

/** A card's answers, the most typical first and none twice. */
function offeredBy(quiz: AnswerIndex, card: Card, mask: Mask, most: number): (Wording & { own: string })[] {
  const offered = new Map<string, Wording & { own: string }>();
  // The rest of a paragraph may be right.
  const wordsOn = (answer: Answer): string => (card.spans ? excerptOf(answer, card) : wordsWithChoice(answer));
  const answers = quiz.answersOf(card.question, [...card.quotes, ...card.students]);
  for (const [written, answer] of new Map(answers.map((each) => [wordsOn(each), each]))) {
    const [text, own] = [mask(written), (!card.spans && answer.text) || written];
    if (!offered.has(shorten(text, OPENING))) offered.set(shorten(text, OPENING), { text, written, own });
    if (offered.size === most) break;
  }
  return [...offered.values()];
}

/** `cards` are all of the question's. Its own wording is not masked, since the class has read it in the quiz. */
export function boardOf(
  quiz: AnswerIndex & { decisions: Decisions },
  card: Card,
  cards: readonly Card[],
  mask: Mask,
): Board {
  const question = quiz.questions.get(card.question) as Question;
  const reference = modelAnswerOf(question);
  const offered = question.kind === 'written' ? offeredBy(quiz, card, mask, OFFERED) : [];
  return {
    // A written answer's quotes show its choice or number.
    heading: mask(question.kind === 'choice' ? nameWithOptions(quiz, card) : card.name),
    holders: card.students.length,
    quotes: offered.map(({ text, own }, position) => {
      // Without the choice, so that a hidden quote stays hidden when its question is paired or unpaired.
      const key = keyOf(question.id, shorten(own, OPENING));
      return { key, text, shown: decided(quiz.decisions, QUOTES_SHOWN).get(key) ?? position < SHOWN };
    }),
    clicker: clickerOf(quiz, question, cards, mask).shown,
    reference: reference && mask(reference),
  };
}
