import { median } from 'd3-array';
import { ratio } from '../../metrics';
import { cellCount, dotRow } from '../../math';
import type { Incidence, Incidences } from './grams';
import type { Texts } from './texts';
import type { Word } from './words';

const FEWEST_WORDS = 3;
const FEWEST_FOR_GRAMMAR = 4;
/** Among fewer different answers, most orders of words are nobody else's. */
const FEWEST_FOR_ORDER = 6;
/** The share of stop words from which a class is taken to write sentences. */
const SENTENCES = 0.15;

const stopShare = (words: Word[]): number => ratio(words.filter((word) => word.stop).length, words.length);

/** For each row, the share of its grams that some other text holds too. */
function familiarity({ matrix, holders }: Incidence): (row: number) => number {
  const familiar = Float64Array.from(holders, (count) => Number(count > 1));
  return (row) => ratio(dotRow(matrix, row, familiar), cellCount(matrix, row));
}

/**
 * Which variants may be keywords rather than a statement: the class's words in an order that nobody else has, words
 * with none of the little ones that the class puts between them, or the same few over and over.
 */
export function findPiles({ variants, rows }: Texts, { terms, adjacentPairs }: Incidences): boolean[] {
  const [knownTerms, knownPairs] = [familiarity(terms), familiarity(adjacentPairs)];
  const usualStopShare = median(rows.slice(0, -1), stopShare) ?? 0;
  return variants.map((_, row) => {
    const words = rows[row];
    if (words.length < FEWEST_WORDS) return false;
    const jumbled = variants.length >= FEWEST_FOR_ORDER && knownPairs(row) < knownTerms(row) ** 2 * 0.45;
    const bare =
      words.length >= FEWEST_FOR_GRAMMAR && usualStopShare >= SENTENCES && stopShare(words) < usualStopShare / 3;
    const repetitive = 2 * cellCount(terms.matrix, row) <= Math.min(words.length, 20);
    return jumbled || bare || repetitive;
  });
}
