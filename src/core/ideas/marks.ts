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

/** Whether a card's verdict is sure enough to mark by: the teacher's, or the model answer's on an option or a number. */
export function isSurelyJudged({ basis, exact = false }: Card): boolean {
  return basis === 'teacher' || (basis === 'reference' && exact);
}
