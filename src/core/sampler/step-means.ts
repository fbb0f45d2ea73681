import { addScaled, dot } from '../math/dense';
import type { Draws } from '../math/draws';
import type { SymmetricEigen } from '../math/eigen';
import type { Indicators } from './indicators';
import type { Parameters } from './model';
import type { Training } from './training';

/**
 * Draws each γ and then each θ from Normal(V Σ⁻¹ r, V), V = (I + n Σ⁻¹)⁻¹, where r sums what the other terms leave of
 * its n answers. Every V is diagonal along the axes of Σ⁻¹, so `axes` serves them all.
 */
export function meanStep(
  training: Training,
  parameters: Parameters,
  indicators: Indicators,
  axes: SymmetricEigen,
  draws: Draws,
): () => void {
  const { dimension, questionCounts, questionSums } = training;
  const { k: count, rightAnswers, signatures } = parameters;
  const residual = new Float64Array(dimension);
  const alongAxes = new Float64Array(dimension);

  function drawMean(answers: number, out: Float64Array, from: number): void {
    const { values, vectors, transposed } = axes;
    const normals = draws.normals(dimension);
    for (let axis = 0; axis < dimension; axis++) {
      const variance = 1 / (1 + answers * values[axis]);
      const mean = variance * values[axis] * dot(vectors, axis * dimension, residual, 0, dimension);
      alongAxes[axis] = mean + Math.sqrt(variance) * normals[axis];
    }
    for (let i = 0; i < dimension; i++) out[from + i] = dot(transposed, i * dimension, alongAxes, 0, dimension);
  }

  return () => {
    for (let question = 0; question < questionCounts.length; question++) {
      if (questionCounts[question] === 0) continue;
      for (let i = 0; i < dimension; i++) residual[i] = questionSums[question * dimension + i];
      for (let k = 0; k < count; k++) {
        addScaled(residual, 0, -indicators.questionCounts[question * count + k], signatures, k * dimension, dimension);
      }
      drawMean(questionCounts[question], rightAnswers, question * dimension);
    }
    for (let k = 0; k < count; k++) {
      for (let i = 0; i < dimension; i++) residual[i] = indicators.vectorSums[k * dimension + i];
      for (let question = 0; question < questionCounts.length; question++) {
        const answers = indicators.questionCounts[question * count + k];
        if (answers > 0) addScaled(residual, 0, -answers, rightAnswers, question * dimension, dimension);
      }
      for (let other = 0; other < count; other++) {
        const answers = other === k ? 0 : indicators.pairCounts[k * count + other];
        addScaled(residual, 0, -answers, signatures, other * dimension, dimension);
      }
      drawMean(indicators.pairCounts[k * count + k], signatures, k * dimension);
    }
  };
}
