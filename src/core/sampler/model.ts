// The misconception model of Michalenko, Lan and Baraniuk (2017), for student j's answer to question i:
//   P[i,j,k] ~ Bernoulli(Φ(c[j,k] + d[i,k])),   M[i,j] = any P[i,j,k],   f[i,j] ~ Normal(γ[i] + Σₖ P[i,j,k] θ[k], Σ)
import type { Scaling } from './training';

/** An answer's P is held as the bits of one integer, its pattern. */
export const MAX_K = 30;

/** The K that predicted labels best in the paper. */
export const DEFAULT_K = 2;

/** Matrices are flat, row after row. */
export interface Parameters {
  k: number;
  dimension: number;
  /** γ, questions × D. */
  rightAnswers: Float64Array;
  /** θ, K × D. */
  signatures: Float64Array;
  /** Σ⁻¹, D × D. */
  precision: Float64Array;
  /** c, students × K. */
  studentTendency: Float64Array;
  /** d, questions × K. */
  questionConfusion: Float64Array;
}

/** Posterior means; the precision is the inverse of the mean Σ. */
export interface SamplerFit extends Parameters {
  scaling: Scaling;
  /** The mean P, rows × K; zero for a row that is not labelled 1. */
  indicators: Float32Array;
  /** The log-likelihood of f and P at every sweep of the chain that was kept. */
  trace: Float64Array;
  /** How many sweeps of the trace were dropped. */
  burnIn: number;
}
