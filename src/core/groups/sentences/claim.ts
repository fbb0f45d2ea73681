import { max, median, range } from 'd3-array';
import { countHolders } from '../../text';
import { oppositeOf, type Prose } from './prose';
import type { Theme } from './themes';

const SETTLING_ROUNDS = 3;
/** A sentence makes a claim when it has this much of the weight that the claim's usual sentence has. */
export const ENOUGH = 0.55;
/** A term is of a claim's core when it has this share of the top weight. */
const CORE = 0.35;

/** What sentences of several answers all say. */
export interface Claim {
  /** The sentences that make it. */
  rows: number[];
  /** By term: how much it tells that a sentence makes the claim, or denies it. */
  weights: Float64Array;
  /** By sentence: the weight of its terms, where the claim's usual sentence has 1. */
  strengths: Float64Array;
  /** Its main terms with their weights. */
  core: Theme;
}

function strengthsBy({ sentences }: Prose, weights: Float64Array, usual: readonly number[]): Float64Array {
  const totals = new Float64Array(sentences.length);
  sentences.forEach(({ terms }, row) => {
    for (const term of terms) totals[row] += weights[term];
  });
  const unit = median(usual, (row) => totals[row]) || Infinity;
  return totals.map((total) => total / unit);
}

/** Of a word and its denial, the claim keeps the heavier, and the other counts against it. */
function againstOpposites(weights: Float64Array, theme: Theme): Float64Array {
  const signed = weights.slice();
  for (const term of theme.keys())
    if (weights[term] > 0 && signed[term] >= weights[oppositeOf(term)]) signed[oppositeOf(term)] = -weights[term];
  return signed;
}

/**
 * Grows a theme into a claim, by turns finding the sentences that have enough of its terms, and weighing each term by
 * how many of those have it and how seldom any other sentence does. That sheds the words which only hang on to a theme.
 */
export function claimOf(prose: Prose, theme: Theme): Claim {
  const { sentences, width, holders } = prose;
  const all = range(sentences.length);
  let weights: Float64Array = new Float64Array(width);
  for (const [term, pull] of theme) weights[term] = pull / holders[term];
  const isSeed = (row: number): boolean =>
    sentences[row].terms.filter((term) => weights[term] > 0).length >= Math.min(2, theme.size);
  let rows = all.filter(isSeed);
  for (let round = 0; round < SETTLING_ROUNDS; round++) {
    const strengths = strengthsBy(prose, weights, rows);
    rows = all.filter((row) => strengths[row] >= ENOUGH);
    const counts = countHolders(
      rows.map((row) => sentences[row].terms),
      width,
    );
    const base = rows.length / (2 * sentences.length);
    weights = new Float64Array(width);
    for (const term of theme.keys()) {
      const precision = Math.max(0, counts[term] / (holders[term] + 1) - base);
      if (counts[term] > 1) weights[term] = Math.sqrt(counts[term] / rows.length) * precision;
    }
    weights = againstOpposites(weights, theme);
  }
  const top = max(theme.keys(), (term) => weights[term]) ?? 0;
  const core = [...theme.keys()].filter((term) => weights[term] > CORE * top);
  return {
    rows,
    weights,
    strengths: strengthsBy(prose, weights, rows),
    core: new Map(core.map((term) => [term, weights[term]])),
  };
}
