import { groups } from 'd3-array';
import {
  CLICKERS,
  decided,
  promptOf,
  referencesOf,
  wordsWithChoice,
  type Clicker,
  type Decisions,
  type Question,
} from '../gradebook';
import { seededRandom, shuffled } from '../math';
import { MASK, type Mask } from '../privacy';
import { excerptOf, type AnswerIndex } from './answers';
import { answerFromPoints } from './full-answer';
import { earnsPart } from './members';
import type { Card } from './types';

export const MOST_OPTIONS = 5;

/** A text with its names masked, and as it was `written`. */
export interface Wording {
  text: string;
  written: string;
}

/** The class sees `shown`. Edits start from `written`, which has its names in it. */
export interface ClickerForms {
  shown: Clicker;
  written: Clicker;
}

/** Capitals and full stops would tell a teacher's wording from a student's. */
const evened = (text: string): string =>
  text.replace(/\.$/, '').replace(/^\p{Ll}(?=\p{Ll})/u, (first) => first.toUpperCase());

/** The right answer among the class's own wrong ideas, in an order that gives nothing away. */
export function draftClicker(prompt: string, right: Wording, wrong: Wording[]): ClickerForms {
  const alike = groups([right, ...wrong], ({ text }) => evened(text)).slice(0, MOST_OPTIONS);
  const distinct = alike.map(([, [first]]) => first);
  const order = shuffled([...distinct.keys()], seededRandom(prompt.length + right.written.length));
  const inForm = (form: keyof Wording): Clicker => ({
    prompt,
    options: order.map((at) => ({ text: evened(distinct[at][form]), right: at === 0 })),
  });
  return { shown: inForm('text'), written: inForm('written') };
}

/** A card's most typical answer, or the next where that has a name in it, which would give the option away. On paper, it is the card's name. */
function optionFrom(quiz: AnswerIndex, card: Card, mask: Mask): Wording | undefined {
  if (quiz.questions.get(card.question)?.onPaper) return { text: mask(card.name), written: card.name };
  const answers = quiz.answersOf(card.question, [...card.quotes, ...card.students]);
  const wordings = [
    ...new Set(answers.map((answer) => (card.spans ? excerptOf(answer, card) : wordsWithChoice(answer)))),
  ];
  const written = wordings.slice(0, 8).find((text) => !mask(text).includes(MASK)) ?? wordings.at(0);
  return written === undefined ? undefined : { text: mask(written), written };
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

export function isComplete({ options }: Clicker): boolean {
  return options.length > 1 && options.every(({ text }) => text !== '');
}

export function optionLetter(position: number): string {
  return String.fromCharCode(65 + position);
}
