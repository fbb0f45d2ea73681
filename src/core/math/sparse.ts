/** A sparse matrix in compressed row form: row `i` lies from `starts[i]` up to `starts[i + 1]`. */
export interface SparseRows {
  width: number;
  starts: Int32Array;
  columns: Int32Array;
  values: Float32Array;
}

export function rowCount(matrix: SparseRows): number {
  return matrix.starts.length - 1;
}

/** Packs rows of values by column. */
export function sparseRows(rows: readonly ReadonlyMap<number, number>[], width: number): SparseRows {
  const starts = new Int32Array(rows.length + 1);
  rows.forEach((row, index) => (starts[index + 1] = starts[index] + row.size));
  const columns = new Int32Array(starts[rows.length]);
  const values = new Float32Array(columns.length);
  rows.forEach((row, index) => {
    columns.set([...row.keys()], starts[index]);
    values.set([...row.values()], starts[index]);
  });
  return { width, starts, columns, values };
}

export function dotRow({ starts, columns, values }: SparseRows, row: number, dense: Float64Array): number {
  let sum = 0;
  for (let at = starts[row], end = starts[row + 1]; at < end; at++) sum += values[at] * dense[columns[at]];
  return sum;
}

/** Adds `scale` times a row to `dense`. */
export function addRow({ starts, columns, values }: SparseRows, row: number, scale: number, dense: Float64Array): void {
  for (let at = starts[row], end = starts[row + 1]; at < end; at++) dense[columns[at]] += scale * values[at];
}
