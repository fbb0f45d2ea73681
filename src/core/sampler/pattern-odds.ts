import { dot, multiplyByTranspose } from '../math/dense';
import { fastLogNormalCdf } from '../math/normal-tables';
import type { Parameters } from './model';

export function lowestBit(pattern: number): number {
  return 31 - Math.clz32(pattern & -pattern);
}

/**
 * The log-odds of a pattern against the all-zero one: the sum of its members' `single`, less the `overlap` of each pair.
 *   single[k] = θₖᵀ Σ⁻¹ (f − γ − θₖ / 2) + logit Φ(c + d),   overlap[k, l] = θₖᵀ Σ⁻¹ θₗ
 */
export class PatternOdds {
  readonly single: Float64Array;
  readonly overlap: Float64Array;
  readonly #parameters: Parameters;
  /** Σ⁻¹ θ, K × D. */
  readonly #directions: Float64Array;
  /** θₖᵀ Σ⁻¹ γ, questions × K. */
  readonly #offsets: Float64Array;

  constructor(parameters: Parameters) {
    this.#parameters = parameters;
    this.single = new Float64Array(parameters.k);
    this.overlap = new Float64Array(parameters.k ** 2);
    this.#directions = new Float64Array(parameters.signatures.length);
    this.#offsets = new Float64Array(parameters.questionConfusion.length);
    this.refresh();
  }

  /** Takes up a change in γ, θ or Σ. */
  refresh(): void {
    const { signatures, precision, rightAnswers, dimension } = this.#parameters;
    multiplyByTranspose(signatures, precision, dimension, this.#directions);
    multiplyByTranspose(signatures, this.#directions, dimension, this.overlap);
    multiplyByTranspose(rightAnswers, this.#directions, dimension, this.#offsets);
  }

  /** Sets `single` for the answer whose scaled vector starts at `from`. */
  load(vectors: Float64Array, from: number, student: number, question: number): void {
    const { k: count, dimension, studentTendency, questionConfusion } = this.#parameters;
    for (let k = 0; k < count; k++) {
      const probit = studentTendency[student * count + k] + questionConfusion[question * count + k];
      const projection = dot(vectors, from, this.#directions, k * dimension, dimension);
      const text = projection - this.#offsets[question * count + k] - this.overlap[k * count + k] / 2;
      this.single[k] = text + fastLogNormalCdf(probit) - fastLogNormalCdf(-probit);
    }
  }

  /** What misconception k adds to the log-odds of a pattern that lacks it. */
  gain(k: number, pattern: number): number {
    const from = k * this.single.length;
    let gain = this.single[k];
    for (let rest = pattern; rest !== 0; rest &= rest - 1) gain -= this.overlap[from + lowestBit(rest)];
    return gain;
  }

  /** Writes the log-odds of all 2^K patterns, each at its own position. */
  list(out: Float64Array): void {
    out[0] = 0;
    for (let pattern = 1; pattern < 1 << this.single.length; pattern++) {
      const rest = pattern & (pattern - 1);
      out[pattern] = out[rest] + this.gain(lowestBit(pattern), rest);
    }
  }
}
