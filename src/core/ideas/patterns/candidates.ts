import { max, range } from 'd3-array';
import type { SamplerFit } from '../../sampler';
import type { Recurrence } from './recurrence';
import { withoutRepeats } from './recurring';

/** The Jaccard index from which two chains are taken to have found the same answers. */
const LEAST_AGREEMENT = 0.6;
/** The share of a candidate's answers that must use its telling phrases. */
const LEAST_PURITY = 0.5;
const MOST_PHRASES = 3;

/** The answers that the sampler gave to one of its unpinned misconceptions. */
interface Candidate {
  misconception: number;
  rows: number[];
  /** The recurring phrases that it rests on, with its own answers only. */
  phrases: Recurrence[];
}

function holders({ indicators, k }: SamplerFit, misconception: number): number[] {
  return range(indicators.length / k).filter((row) => indicators[row * k + misconception] > 0.5);
}

/**
 * The sampler sorts any wrong answers into K sets, even random ones. So such a candidate is a finding only if a second chain
 * finds it too, and most of its answers use wording that recurs beyond chance and mostly within it.
 */
export function candidatesOf(
  fit: SamplerFit,
  second: SamplerFit,
  pinned: number,
  recurring: Recurrence[],
): Candidate[] {
  const numbers = range(pinned, fit.k);
  const again = numbers.map((misconception) => holders(second, misconception));
  const claimed = new Set<number>();
  return numbers.flatMap((misconception) => {
    const rows = holders(fit, misconception);
    const held = new Set(rows);
    const within = (others: number[]): number[] => others.filter((row) => held.has(row));
    const jaccard = (others: number[]): number => within(others).length / new Set([...rows, ...others]).size;
    const own = recurring
      .filter(({ phrase, rows }) => !claimed.has(phrase) && 2 * within(rows).length > rows.length)
      .map(({ phrase, rows }) => ({ phrase, rows: within(rows) }));
    const phrases = withoutRepeats(own).slice(0, MOST_PHRASES);
    const explained = new Set(phrases.flatMap((phrase) => phrase.rows)).size;
    const clear = (max(again, jaccard) ?? 0) >= LEAST_AGREEMENT && explained >= LEAST_PURITY * rows.length;
    if (!clear) return [];
    for (const { phrase } of own) claimed.add(phrase);
    return { misconception, rows, phrases };
  });
}
