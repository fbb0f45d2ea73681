import { pointsOf } from './points';
import type { Answer, Question } from './types';

/** Whether an answer may show several of the question's ideas, each in a sentence of its own. */
export function isReadBySentence(question: Question, answers: readonly Answer[]): boolean {
  return question.kind === 'written' && answers.length > 0 && pointsOf(question).length > 0;
}
