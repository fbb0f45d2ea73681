// The functions of normal.ts for hot loops: read from tables by linear interpolation, to within 2e-4, and computed in
// full beyond the tables' ends.
import { logNormalCdf, normalCdf, normalQuantile, positiveNormal } from './normal';

const REACH = 8;
const STEPS_PER_UNIT = 128;
const QUANTILE_STEPS = 4096;
/** Beyond this share at either end, Φ⁻¹ bends too fast for its table. */
const QUANTILE_TAIL = 1 / 256;

function tabulate(steps: number, at: (step: number) => number): Float64Array {
  return new Float64Array(steps + 2).map((_, step) => at(step));
}

const CDF = tabulate(2 * REACH * STEPS_PER_UNIT, (step) => normalCdf(step / STEPS_PER_UNIT - REACH));
const LOG_CDF = CDF.map(Math.log);
const QUANTILE = tabulate(QUANTILE_STEPS, (step) => normalQuantile(step / QUANTILE_STEPS));

function interpolate(table: Float64Array, position: number): number {
  const step = position | 0;
  const below = table[step];
  return below + (position - step) * (table[step + 1] - below);
}

export function fastLogNormalCdf(x: number): number {
  return Math.abs(x) < REACH ? interpolate(LOG_CDF, (x + REACH) * STEPS_PER_UNIT) : logNormalCdf(x);
}

export function fastNormalQuantile(p: number): number {
  return Math.abs(p - 0.5) < 0.5 - QUANTILE_TAIL ? interpolate(QUANTILE, p * QUANTILE_STEPS) : normalQuantile(p);
}

export function fastPositiveNormal(mean: number, uniform: number): number {
  if (Math.abs(mean) >= REACH) return positiveNormal(mean, uniform);
  return mean - fastNormalQuantile(uniform * interpolate(CDF, (mean + REACH) * STEPS_PER_UNIT));
}
