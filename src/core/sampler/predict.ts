import type { SamplerFit } from './model';
import type { Observations } from './observations';
import { PatternOdds } from './pattern-odds';
import { scaleRow } from './training';

/** Past this K, only the likeliest misconceptions of an answer are combined, and each of the rest counts alone. */
const MAX_COMBINED = 10;

/** The total odds of the non-zero patterns against the all-zero one. */
function totalOdds(odds: PatternOdds, order: Int32Array, patterns: Int32Array, logOdds: Float64Array): number {
  if (order.length > MAX_COMBINED) order.sort((a, b) => odds.single[b] - odds.single[a] || a - b);
  let total = 0;
  let listed = 1;
  for (let rank = 0; rank < order.length; rank++) {
    const k = order[rank];
    if (rank >= MAX_COMBINED) {
      total += Math.exp(odds.single[k]);
      continue;
    }
    for (let i = 0; i < listed; i++) {
      patterns[listed + i] = patterns[i] | (1 << k);
      logOdds[listed + i] = logOdds[i] + odds.gain(k, patterns[i]);
      total += Math.exp(logOdds[listed + i]);
    }
    listed *= 2;
  }
  return total;
}

/**
 * The probability that each row shows a misconception: 1 less the all-zero pattern's share of likelihood × prior.
 * With `rows`, only those are predicted, in that order.
 */
export function predictMisconception(
  fit: SamplerFit,
  { vectors, student, question }: Observations,
  rows: ArrayLike<number> = student.map((_, row) => row),
): Float64Array {
  const odds = new PatternOdds(fit);
  const vector = new Float64Array(fit.dimension);
  const order = new Int32Array(fit.k).map((_, k) => k);
  const patterns = new Int32Array(1 << Math.min(fit.k, MAX_COMBINED));
  const logOdds = new Float64Array(patterns.length);
  return new Float64Array(rows.length).map((_, i) => {
    scaleRow(vectors, rows[i], fit.scaling, vector, 0);
    odds.load(vector, 0, student[rows[i]], question[rows[i]]);
    return 1 / (1 + 1 / totalOdds(odds, order, patterns, logOdds));
  });
}
