import type { StarterPart } from '../../../core/gradebook';

/** A right idea's starter is about an answer that leaves it out. */
export const starterLabels = (wrong: boolean | undefined): Record<StarterPart, string> => ({
  error: wrong === false ? 'The incomplete answer' : 'The error',
  why: wrong === false ? 'Why it matters' : 'Why it is wrong',
  question: 'Fresh question',
  answer: 'Its answer',
});
