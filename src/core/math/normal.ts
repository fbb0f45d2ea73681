import erfc from '@stdlib/math-base-special-erfc';
import erfcinv from '@stdlib/math-base-special-erfcinv';

/** Φ(x). */
export function normalCdf(x: number): number {
  return erfc(-x / Math.SQRT2) / 2;
}

/** Φ⁻¹(p). */
export function normalQuantile(p: number): number {
  return -Math.SQRT2 * erfcinv(2 * p);
}

/** Below this, Φ is close to underflow. */
const FAR_TAIL = -30;

/** log Φ(x); in the far tail, by the asymptotic series of Mills' ratio. */
export function logNormalCdf(x: number): number {
  if (x > FAR_TAIL) return Math.log(normalCdf(x));
  const square = x * x;
  return -square / 2 - Math.log(-x * Math.sqrt(2 * Math.PI)) + Math.log1p((3 / square - 1) / square);
}

/** Turns a uniform on (0, 1) into a draw from Normal(mean, 1) truncated to positive values, by inversion. */
export function positiveNormal(mean: number, uniform: number): number {
  if (mean > FAR_TAIL) return mean - normalQuantile(uniform * normalCdf(mean));
  // Here the tail beyond x falls as exp(−x² / 2), to a relative 1 / x².
  return mean + Math.sqrt(mean * mean - 2 * Math.log(uniform));
}
