import type { Clicker } from '../../core/gradebook';

/** A question that is answered in writing. Its model answer is the feedback. */
export interface OpenQuestion {
  prompt: string;
  answer?: string;
}

export type QuizQuestion = Clicker | OpenQuestion;

export const titleOf = (question: QuizQuestion): string =>
  'options' in question ? 'Clicker question' : 'Follow-up question';
