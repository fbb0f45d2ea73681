import type { Vectors } from '../embeddings/types';

/** The training rows, sorted once by each feature. Every array holds `count` entries a feature, feature after feature. */
export interface SortedColumns {
  count: number;
  dimension: number;
  /** Each row's place in the feature's order. */
  rankOf: Int32Array;
  /** The row and its value at each place. */
  rowAt: Int32Array;
  valueAt: Float32Array;
}

export function sortedColumns({ count, dimension, values }: Vectors): SortedColumns {
  const rankOf = new Int32Array(count * dimension);
  const rowAt = new Int32Array(count * dimension);
  const valueAt = new Float32Array(count * dimension);
  for (let feature = 0; feature < dimension; feature++) {
    const offset = feature * count;
    const column = Float32Array.from({ length: count }, (_, row) => values[row * dimension + feature]);
    const rows = Array.from(column.keys()).sort((a, b) => column[a] - column[b]);
    rows.forEach((row, rank) => {
      rankOf[offset + row] = rank;
      rowAt[offset + rank] = row;
      valueAt[offset + rank] = column[row];
    });
  }
  return { count, dimension, rankOf, rowAt, valueAt };
}
