import { readableMaths } from '../text';
import type { Question } from './types';

const MOST_ALTERNATIVES = 30;

/** A model answer lists its alternatives with ` | ` between them. A bar without spaces is mathematics: |x|. */
export function referencesOf({ reference = '' }: Pick<Question, 'reference'>): string[] {
  const alternatives = reference.split(/\s\|\s|(?<=\p{L}{2})\|(?=\p{L}{2})/u, MOST_ALTERNATIVES);
  return alternatives.map((text) => text.trim()).filter(Boolean);
}

/** The model answer as a student should read it. Undefined where there is none. */
export function modelAnswerOf(question: Pick<Question, 'reference'>): string | undefined {
  return (
    referencesOf(question)
      .map(readableMaths)
      .reduce((said, text) => (said ? `${said.replace(/\.$/, '')}; or: ${text}` : text), '') || undefined
  );
}
