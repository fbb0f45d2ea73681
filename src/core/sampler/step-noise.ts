import { addScaled, choleskyInPlace, dot, multiplyByTranspose, solveTransposedInPlace } from '../math/dense';
import type { Draws } from '../math/draws';
import type { SymmetricEigen } from '../math/eigen';
import type { Indicators } from './indicators';
import type { Parameters } from './model';
import type { Training } from './training';

const MIN_PRIOR_DEGREES = 10;

/**
 * Writes the scatter matrix of the residuals f − γ − Σ P θ without visiting an answer. It is the symmetric part of
 *   Σ f fᵀ − Σᵢ γᵢ (2 Σ (f − Σ P θ) − nᵢ γᵢ)ᵀ − Σₖ θₖ (2 Σ Pₖ f − Σₗ nₖₗ θₗ)ᵀ
 */
function writeScatter(
  { dimension, squares, questionCounts, questionSums }: Training,
  { k: count, rightAnswers, signatures }: Parameters,
  indicators: Indicators,
  term: Float64Array,
  scatter: Float64Array,
): void {
  const subtractOuter = (means: Float64Array, from: number): void => {
    for (let i = 0; i < dimension; i++) addScaled(scatter, i * dimension, -means[from + i], term, 0, dimension);
  };
  scatter.set(squares);
  for (let question = 0; question < questionCounts.length; question++) {
    const from = question * dimension;
    for (let i = 0; i < dimension; i++) {
      term[i] = 2 * questionSums[from + i] - questionCounts[question] * rightAnswers[from + i];
    }
    for (let k = 0; k < count; k++) {
      addScaled(term, 0, -2 * indicators.questionCounts[question * count + k], signatures, k * dimension, dimension);
    }
    subtractOuter(rightAnswers, from);
  }
  for (let k = 0; k < count; k++) {
    for (let i = 0; i < dimension; i++) term[i] = 2 * indicators.vectorSums[k * dimension + i];
    for (let other = 0; other < count; other++) {
      addScaled(term, 0, -indicators.pairCounts[k * count + other], signatures, other * dimension, dimension);
    }
    subtractOuter(signatures, k * dimension);
  }
  for (let row = 0; row < dimension; row++) {
    for (let column = 0; column < row; column++) {
      const mean = (scatter[row * dimension + column] + scatter[column * dimension + row]) / 2;
      scatter[row * dimension + column] = scatter[column * dimension + row] = mean;
    }
  }
}

/**
 * Draws Σ ~ InverseWishart(h + n, I + scatter), and returns the log-likelihood of f. By Bartlett's decomposition,
 * Σ⁻¹ = B Bᵀ with B = L⁻ᵀ A, where L Lᵀ = I + scatter and A is triangular, normal below its diagonal and χ on it.
 */
export function noiseStep(
  training: Training,
  parameters: Parameters,
  indicators: Indicators,
  axes: SymmetricEigen,
  draws: Draws,
): () => number {
  const { dimension } = training;
  const { precision } = parameters;
  const answers = training.rows.length;
  const degrees = Math.max(MIN_PRIOR_DEGREES, dimension) + answers;
  const term = new Float64Array(dimension);
  const [scatter, lower, factor] = [0, 1, 2].map(() => new Float64Array(precision.length));
  return () => {
    writeScatter(training, parameters, indicators, term, scatter);
    lower.set(scatter);
    factor.fill(0);
    for (let row = 0; row < dimension; row++) {
      lower[row * dimension + row] += 1;
      addScaled(factor, row * dimension, 1, draws.normals(row), 0, row);
      factor[row * dimension + row] = Math.sqrt(draws.chiSquared(degrees - row));
    }
    choleskyInPlace(lower, dimension);
    solveTransposedInPlace(lower, factor, dimension);
    multiplyByTranspose(factor, factor, dimension, precision);
    axes.decompose(precision);

    let logDeterminant = 0;
    for (let axis = 0; axis < dimension; axis++) logDeterminant += Math.log(axes.values[axis] / (2 * Math.PI));
    return (answers * logDeterminant - dot(precision, 0, scatter, 0, scatter.length)) / 2;
  };
}
