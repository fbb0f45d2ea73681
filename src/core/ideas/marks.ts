import { isReadBySentence, pointsOf, type Answer } from '../gradebook';
import type { AnswerIndex } from './answers';
import type { Card } from './types';

/**
 * The marks that a card's verdict would give its unmarked answers: 0, or full marks. There are none where ideas earn
 * marks of their own or are one sentence of several, nor for an answer that is also under an idea judged otherwise.
 */
export function marksThatFollow(quiz: AnswerIndex, card: Card): { answers: Answer[]; score: number } | undefined {
  const question = quiz.questions.get(card.question);
  if (!question || question.worthNothing || card.verdict === 'unknown') return undefined;
  const { ideas: known = [], max } = question;
  if (known.some(({ marks }) => marks !== undefined && marks > 0 && marks < max)) return undefined;
  if (pointsOf(question).length === 0 && isReadBySentence(question, quiz.answersTo(question.id))) return undefined;
  const isWrong = card.verdict === 'wrong';
  const opposed = new Set(known.flatMap(({ id, wrong }) => (wrong === !isWrong ? id : [])));
  const answers = quiz
    .answersOf(card.question, card.students)
    .filter(({ score, ideas = [] }) => score === null && !ideas.some((idea) => opposed.has(idea)));
  return answers.length > 0 ? { answers, score: isWrong ? 0 : max } : undefined;
}

/**
 * The cards that are sure enough to mark by: those that the teacher judged, and options or numbers that the model answer
 * did. Any other is cut down to the answers that were each given its verdict, as in a follow-up.
 */
export function surelyJudged(quiz: AnswerIndex, cards: readonly Card[]): Card[] {
  return cards.map((card) => {
    if (card.basis === 'teacher' || (card.basis === 'reference' && card.exact)) return card;
    const judged = quiz
      .answersOf(card.question, card.students)
      .filter(({ misconception }) => misconception === (card.verdict === 'wrong'));
    return { ...card, students: judged.map(({ student }) => student) };
  });
}
