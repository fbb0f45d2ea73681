// The students' words that may go on the board.
import { shorten } from '../figures';
import { decided, keyOf, QUOTES_SHOWN, wordsWithChoice, type Answer, type Decisions } from '../gradebook';
import type { Mask } from '../privacy';
import { excerptOf, type AnswerIndex } from './answers';
import type { Card } from './types';

export interface BoardQuote {
  /** That of the decision to show it. */
  key: string;
  text: string;
  /** With its names in. */
  written: string;
  /** The teacher's word on whether to show it. */
  chosen?: boolean;
}

const OFFERED = 8;
/** Quotes are told apart by this many characters. */
const OPENING = 240;

/** A card's answers, the most typical first and none twice. One that is only suggested for it may be right, and is left out. */
export function boardQuotesOf(quiz: AnswerIndex & { decisions: Decisions }, card: Card, mask: Mask): BoardQuote[] {
  if (quiz.questions.get(card.question)?.kind !== 'written' || card.students.length === 0) return [];
  const offered = new Map<string, BoardQuote>();
  // The rest of a paragraph may be right.
  const wordsOn = (answer: Answer): string => (card.spans ? excerptOf(answer, card) : wordsWithChoice(answer));
  const answers = quiz.answersOf(card.question, [...card.quotes, ...card.students]);
  for (const [written, answer] of new Map(answers.map((each) => [wordsOn(each), each]))) {
    const text = mask(written);
    if (offered.has(shorten(text, OPENING))) continue;
    // Without the choice, so that a hidden quote stays hidden when its question is paired or unpaired.
    const key = keyOf(card.question, shorten((!card.spans && answer.text) || written, OPENING));
    const chosen = decided(quiz.decisions, QUOTES_SHOWN).get(key);
    offered.set(shorten(text, OPENING), { key, text, written, chosen });
    if (offered.size === OFFERED) break;
  }
  return [...offered.values()];
}
