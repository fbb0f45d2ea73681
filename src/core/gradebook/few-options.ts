import type { Answer } from './types';

export const MOST_OPTIONS = 12;

/** Whether a question's answers could be options, so that a question that was a choice elsewhere is one here too. */
export function couldBeOptions(answers: readonly Pick<Answer, 'text'>[]): boolean {
  const given = answers.map(({ text }) => text.trim()).filter(Boolean);
  const { size } = new Set(given);
  return size > 0 && size <= Math.min(MOST_OPTIONS, given.length / 2);
}
