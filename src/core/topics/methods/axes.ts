import { range } from 'd3-array';
import { dot } from '../../math/dense';
import { SymmetricEigen } from '../../math/eigen';

export interface Axes {
  /** The k largest eigenvalues, falling. */
  values: number[];
  /** One row a question, with its entry in each of their eigenvectors. */
  rows: number[][];
}

export function leadingAxes(matrix: Float64Array, size: number, k: number): Axes {
  const eigen = new SymmetricEigen(size);
  eigen.decompose(matrix);
  const leading = range(size)
    .sort((a, b) => eigen.values[b] - eigen.values[a])
    .slice(0, k);
  return {
    values: leading.map((axis) => eigen.values[axis]),
    rows: range(size).map((question) => leading.map((axis) => eigen.vectors[axis * size + question])),
  };
}

/** X Xᵀ, flat, for one row of X a question. */
export function gramOf(rows: readonly Float64Array[]): Float64Array {
  const size = rows.length;
  const gram = new Float64Array(size * size);
  rows.forEach((a, i) => {
    for (let j = 0; j <= i; j++) gram[i * size + j] = gram[j * size + i] = dot(a, 0, rows[j], 0, a.length);
  });
  return gram;
}
