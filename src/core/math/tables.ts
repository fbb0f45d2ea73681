// Tables that stand in for Φ, Φ⁻¹ and exp in hot loops.
import { logNormalCdf, normalCdf, normalQuantile } from './normal';

function tabulate(length: number, at: (step: number) => number): Float64Array {
  const values = new Float64Array(length);
  for (let step = 0; step < length; step++) values[step] = at(step);
  return values;
}

function interpolate(values: Float64Array, position: number): number {
  const step = position | 0;
  const below = values[step];
  return below + (position - step) * (values[step + 1] - below);
}

const REACH = 6;
const DENSITY = 256;
const QUANTILE_CELLS = 4096;
const cdf = tabulate(2 * REACH * DENSITY + 1, (step) => normalCdf(step / DENSITY - REACH));
const logCdf = tabulate(cdf.length, (step) => Math.log(cdf[step]));
const logOdds = tabulate(cdf.length, (step) => logCdf[step] - logCdf[cdf.length - 1 - step]);
const decays = tabulate(32 * 32 + 2, (step) => (step < 32 * 32 ? Math.exp(-step / 32) : 0));

export const NORMAL_TABLES = {
  /** Φ(x) and log Φ(x), at position (x + reach) × density. */
  cdf,
  logCdf,
  reach: REACH,
  density: DENSITY,
  /** Φ⁻¹ in the middle of each of many equal cells of (0, 1). */
  quantiles: tabulate(QUANTILE_CELLS, (cell) => normalQuantile((cell + 0.5) / QUANTILE_CELLS)),
  /** In this many cells at either end, Φ⁻¹ bends too fast for its table. */
  tailCells: 4,
};

/** Each p becomes Φ⁻¹(p), to within 0.003 at worst. */
export function toNormalQuantiles(shares: Float64Array, count: number): void {
  const { quantiles, tailCells } = NORMAL_TABLES;
  for (let i = 0; i < count; i++) {
    const position = shares[i] * quantiles.length - 0.5;
    if (position > tailCells && position < quantiles.length - 1 - tailCells)
      shares[i] = interpolate(quantiles, position);
    else shares[i] = normalQuantile(shares[i]);
  }
}

/** Each x becomes logit Φ(x), to within 1e-5. */
export function toProbitLogOdds(probits: Float64Array): void {
  for (let i = 0; i < probits.length; i++) {
    const x = probits[i];
    if (Math.abs(x) < REACH) probits[i] = interpolate(logOdds, (x + REACH) * DENSITY);
    else probits[i] = logNormalCdf(x) - logNormalCdf(-x);
  }
}

/** exp(−x) for x ≥ 0, to a relative 2e-4; 0 from x = 32. */
export function decay(x: number): number {
  return interpolate(decays, x < 32 ? x * 32 : 32 * 32);
}
