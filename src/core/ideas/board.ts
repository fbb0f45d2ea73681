import { shorten } from '../figures';
import {
  CLICKERS,
  decided,
  keyOf,
  modelAnswerOf,
  promptOf,
  QUOTES_SHOWN,
  referencesOf,
  wordsWithChoice,
  type Answer,
  type Clicker,
  type Decisions,
  type Question,
} from '../gradebook';
import { MASK, type Mask } from '../privacy';
import { excerptOf, type AnswerIndex } from './answers';
import { draftClicker, type ClickerForms, type Wording } from './clicker';
import { answerFromPoints } from './full-answer';
import { earnsPart } from './members';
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

/** A card's most typical answer, or the next where that has a name in it, which would give the option away. On paper, it is the card's name. */
function optionFrom(quiz: AnswerIndex, card: Card, mask: Mask): Wording | undefined {
  if (quiz.questions.get(card.question)?.onPaper) return { text: mask(card.name), written: card.name };
  const first = offeredBy(quiz, card, mask, 1).at(0);
  if (!first?.text.includes(MASK)) return first;
  return offeredBy(quiz, card, mask, OFFERED).find(({ text }) => !text.includes(MASK)) ?? first;
}

function draftedClicker(quiz: AnswerIndex, question: Question, cards: readonly Card[], mask: Mask): ClickerForms {
  const typical = (verdict: Card['verdict']): Wording[] =>
    cards
      .filter((card) => card.verdict === verdict && !card.fallsShort && !earnsPart(card))
      .flatMap((card) => optionFrom(quiz, card, mask) ?? [])
      // A bare letter says nothing without the paper that it was printed on.
      .filter(({ text }) => !/^[A-H]{1,3}$/.test(text) || question.kind === 'written');
  const written = referencesOf(question)[0] ?? answerFromPoints(question);
  return draftClicker(promptOf(question), typical('right')[0] ?? { text: mask(written), written }, typical('wrong'));
}

/** The question's clicker question, as the teacher left it or else drafted from all its `cards`. */
export function clickerOf(
  quiz: AnswerIndex & { decisions: Decisions },
  question: Question,
  cards: readonly Card[],
  mask: Mask,
): ClickerForms {
  const written = decided(quiz.decisions, CLICKERS).get(question.id);
  if (!written) return draftedClicker(quiz, question, cards, mask);
  const prompt = [question.text, promptOf(question)].includes(written.prompt) ? written.prompt : mask(written.prompt);
  return {
    written,
    shown: { prompt, options: written.options.map(({ text, right }) => ({ text: mask(text), right })) },
  };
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
