// Which of one question's ideas turn up in the same answers.
import { sort } from 'd3-array';
import { overlapChance } from '../math';
import type { Card } from './types';

const MOST_IDEAS = 8;
/** The chance of finding any pair where there is none. It is shared among the pairs (Bonferroni). */
const FALSE_ALARM = 0.05;

export interface IdeaPair {
  /** Places among the ideas. The first is the lower. */
  first: number;
  second: number;
  /** How many answers have both, and how many would by chance. */
  both: number;
  expected: number;
  /** Set where chance does not explain the difference. */
  tie?: 'together' | 'apart';
}

export interface Together {
  /** The most widely held ideas. An answer that is only suggested for one counts as holding it. */
  ideas: Card[];
  /** Every pair of them, the least likely to be chance first. */
  pairs: IdeaPair[];
}

/** `attempts` is how many answers say anything. Blank ones lack every idea, which would make all seem to go together. */
export function ideasTogether(cards: readonly Card[], attempts: number): Together {
  const all = cards.map((card) => ({ card, holders: new Set([...card.students, ...card.suggested]) }));
  const widest = sort(all, ({ holders }) => -holders.size).slice(0, MOST_IDEAS);
  const tested = widest.flatMap(({ holders: own }, first) =>
    widest.slice(first + 1).map(({ holders: other }, after) => {
      const both = [...other].filter((student) => own.has(student)).length;
      const pair = { first, second: first + 1 + after, both, expected: (own.size * other.size) / attempts };
      return { pair, chance: overlapChance(both, own.size, other.size, attempts) };
    }),
  );
  return {
    ideas: widest.map(({ card }) => card),
    pairs: sort(tested, ({ chance }) => chance).map(({ pair, chance }) =>
      chance * tested.length < FALSE_ALARM ? { ...pair, tie: pair.both > pair.expected ? 'together' : 'apart' } : pair,
    ),
  };
}
