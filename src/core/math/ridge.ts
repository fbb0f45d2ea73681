import { addScaled, dot } from './dense';
import { addRow, dotRow, type SparseRows } from './sparse';

export interface Example {
  row: number;
  target: number;
  /** The variance of the target's noise. */
  noise: number;
}

const MOST_STEPS = 30;
/** Of the root mean square residual of the equations. */
const TOLERANCE = 0.01;

/**
 * The weights of a ridge regression, which is the posterior mean of a Gaussian process whose kernel is the rows' dot
 * product. With the weights' prior `variances` V (1 by default), it solves (X V Xᵀ + noise) α = targets by conjugate
 * gradients, in time linear in the cells of X, and returns V Xᵀ α. Targets should be of the order of 1.
 */
export function ridgeWeights(matrix: SparseRows, examples: readonly Example[], variances?: Float64Array): Float64Array {
  const size = examples.length;
  const weights = new Float64Array(matrix.width);
  const weightsStep = new Float64Array(matrix.width);
  const residual = Float64Array.from(examples, (example) => example.target);
  const direction = residual.slice();
  const image = new Float64Array(size);
  let squares = dot(residual, 0, residual, 0, size);

  for (let step = 0; step < MOST_STEPS && squares > size * TOLERANCE ** 2; step++) {
    weightsStep.fill(0);
    for (let i = 0; i < size; i++) addRow(matrix, examples[i].row, direction[i], weightsStep);
    if (variances) for (let column = 0; column < variances.length; column++) weightsStep[column] *= variances[column];
    for (let i = 0; i < size; i++)
      image[i] = dotRow(matrix, examples[i].row, weightsStep) + examples[i].noise * direction[i];
    const length = squares / dot(direction, 0, image, 0, size);
    addScaled(weights, 0, length, weightsStep, 0, matrix.width);
    addScaled(residual, 0, -length, image, 0, size);
    const before = squares;
    squares = dot(residual, 0, residual, 0, size);
    for (let i = 0; i < size; i++) direction[i] = residual[i] + (squares / before) * direction[i];
  }
  return weights;
}
