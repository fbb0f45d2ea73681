// What a choice and its explanation say together.
import { AGREEMENT, commonest, writesNothing, type Question } from '../gradebook';
import { shownOn } from './members';
import { answerIs, choiceIs, type Answers } from './sureness';
import type { Card, Holdings } from './types';

/** Those who chose rightly for a wrong reason. */
export interface WrongReasons {
  /** The explanation's id. */
  question: string;
  students: string[];
  /** Those whose choice is only likely right, or whose reason is only likely or suggested to be wrong. */
  perhaps: string[];
}

/** Undefined where nobody has a right choice with a wrong reason. A blank is no reason. */
export function wrongReasonsTo(quiz: Answers, holdings: Holdings, question: Question): WrongReasons | undefined {
  const reasons = quiz.answersTo(question.id).filter(({ choice }) => choice);
  if (reasons.length === 0) return undefined;
  const isRight = choiceIs('right', quiz, question, holdings);
  const isWrong = answerIs('wrong', question, holdings);
  const found: WrongReasons = { question: question.id, students: [], perhaps: [] };
  for (const answer of reasons) {
    const wrong = isWrong(answer);
    const right = wrong && isRight(answer);
    if (right && !writesNothing(answer, question))
      found[right === 'sure' && wrong === 'sure' ? 'students' : 'perhaps'].push(answer.student);
  }
  return found.students.length + found.perhaps.length > 0 ? found : undefined;
}

/** Under every question that has any, the most first. */
export function wrongReasonsIn(quiz: Answers, holdings: Holdings): WrongReasons[] {
  return [...quiz.questions.values()]
    .flatMap((question) => wrongReasonsTo(quiz, holdings, question) ?? [])
    .sort((a, b) => b.students.length - a.students.length || b.perhaps.length - a.perhaps.length);
}

/** The cards of an explanation, read with their students' choices. */
function reasonCards(quiz: Answers, holdings: Holdings, question: Question, cards: Card[]): Card[] {
  const reasons = new Map(quiz.answersTo(question.id).map((answer) => [answer.student, answer]));
  const isWrong = choiceIs('wrong', quiz, question, holdings);
  const members = new Map(cards.map((card) => [card.key, shownOn(card).flatMap((one) => reasons.get(one) ?? [])]));
  const choiceOn = (key: string): string | undefined =>
    commonest(members.get(key)?.map(({ choice = '' }) => choice) ?? []);
  return cards.map((card) => {
    const own = members.get(card.key) ?? [];
    const choseWrongly = own.filter((answer) => answer.choice && isWrong(answer)).length >= AGREEMENT * own.length;
    return {
      ...card,
      likely: card.verdict === 'unknown' && !card.partlyRight && choseWrongly ? 'wrong' : card.likely,
      sameAs: card.sameAs !== undefined && choiceOn(card.sameAs) === choiceOn(card.key) ? card.sameAs : undefined,
    };
  });
}

/** The reasons for a wrong choice are likely wrong, and those for two choices are not proposed as one idea. */
export function withChoices(quiz: Answers, holdings: Holdings): Holdings {
  return new Map(
    Array.from(holdings, ([id, found]) => {
      const question = quiz.questions.get(id);
      const isExplanation = question && quiz.answersTo(id).some(({ choice }) => choice);
      return [id, isExplanation ? { ...found, cards: reasonCards(quiz, holdings, question, found.cards) } : found];
    }),
  );
}
