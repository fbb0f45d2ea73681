import type { Question } from './types';

/** The teacher's own words for an idea: `whole` ones, a `part` of one that lists several things, or words that are `rejected`. */
export interface Wording {
  idea: string;
  text: string;
  is: 'whole' | 'part' | 'rejected';
}

const BETWEEN_PARTS = /\bOR\b|[:,]\s|\s\/\s/;

export function wordingsOf({ ideas = [] }: Pick<Question, 'ideas'>): Wording[] {
  return ideas.flatMap(({ id, name, accept = [], reject = [] }) => {
    const parts = name?.split(BETWEEN_PARTS).flatMap((part) => part.trim() || []) ?? [];
    const as = (is: Wording['is'], texts: string[]): Wording[] => texts.map((text) => ({ idea: id, text, is }));
    return [
      ...as('whole', name ? [name, ...accept] : accept),
      ...as('part', parts.length > 1 ? parts : []),
      ...as('rejected', reject),
    ];
  });
}
