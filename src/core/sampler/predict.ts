import type { SamplerFit } from './model';
import type { Observations } from './observations';
import { PatternOdds } from './pattern-odds';
import { scaledAnswers } from './training';

/** Past this K, only the likeliest misconceptions of an answer are combined, and each of the rest counts alone. */
const MAX_COMBINED = 10;

/** The total odds of an answer's non-zero patterns against the all-zero one. */
function totalOdds(
  odds: PatternOdds,
  answer: number,
  order: Int32Array,
  patterns: Int32Array,
  logOdds: Float64Array,
): number {
  if (odds.k > MAX_COMBINED) order.sort((a, b) => odds.gain(answer, b, 0) - odds.gain(answer, a, 0) || a - b);
  let total = 0;
  for (let rank = 0; rank < Math.min(odds.k, MAX_COMBINED); rank++) {
    const listed = 1 << rank;
    for (let i = 0; i < listed; i++) {
      patterns[listed + i] = patterns[i] | (1 << order[rank]);
      logOdds[listed + i] = logOdds[i] + odds.gain(answer, order[rank], patterns[i]);
      total += Math.exp(logOdds[listed + i]);
    }
  }
  for (let rank = MAX_COMBINED; rank < odds.k; rank++) total += Math.exp(odds.gain(answer, order[rank], 0));
  return total;
}

/**
 * The probability that each row shows a misconception: 1 less the all-zero pattern's share of likelihood × prior.
 * With `rows`, only those are predicted, in that order.
 */
export function predictMisconception(
  fit: SamplerFit,
  observations: Observations,
  rows: ArrayLike<number> = observations.student.map((_, row) => row),
): Float64Array {
  const odds = new PatternOdds(fit, scaledAnswers(observations, new Int32Array(rows), fit.scaling));
  odds.update();
  const order = new Int32Array(fit.k).map((_, k) => k);
  const patterns = new Int32Array(1 << Math.min(fit.k, MAX_COMBINED));
  const logOdds = new Float64Array(patterns.length);
  return new Float64Array(rows.length).map((_, i) => 1 / (1 + 1 / totalOdds(odds, i, order, patterns, logOdds)));
}
