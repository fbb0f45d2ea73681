import { range } from 'd3-array';
import { addRow, dotRow, type SparseRows } from '../math';

/** Groups are found among at most this many answers, and the others then join them. So the time stays linear. */
const SAMPLE_SIZE = 400;

/** Evenly spaced rows. They come sorted by text, so that makes a stratified sample. */
export function sampleOf<Row>(rows: readonly Row[], most = SAMPLE_SIZE): Row[] {
  const size = Math.min(rows.length, most);
  return range(size).map((rank) => rows[Math.floor(((rank + 0.5) * rows.length) / size)]);
}

export function without<Item>(items: readonly Item[], excluded: Iterable<Item>): Item[] {
  const set = new Set(excluded);
  return items.filter((item) => !set.has(item));
}

export function sumOf(vectors: SparseRows, rows: readonly number[]): Float64Array {
  const total = new Float64Array(vectors.width);
  for (const row of rows) addRow(vectors, row, 1, total);
  return total;
}

/** The direction of the rows' mean, as a unit vector. */
export function centreOf(vectors: SparseRows, rows: readonly number[]): Float64Array {
  const centre = sumOf(vectors, rows);
  let squared = 0;
  for (const row of rows) squared += dotRow(vectors, row, centre);
  const scale = squared > 0 ? 1 / Math.sqrt(squared) : 0;
  for (let column = 0; column < centre.length; column++) centre[column] *= scale;
  return centre;
}

/** For each row, the part whose centre is nearest, and how near. Parts that `allows` refuses are passed over. */
export function nearestParts(
  vectors: SparseRows,
  rows: readonly number[],
  parts: readonly (readonly number[])[],
  allows: (row: number, part: number) => boolean = () => true,
): { part: number; likeness: number }[] {
  const nearest = rows.map(() => ({ part: -1, likeness: 0 }));
  if (rows.length === 0) return nearest;
  parts.forEach((members, part) => {
    const centre = centreOf(vectors, members);
    rows.forEach((row, at) => {
      const likeness = dotRow(vectors, row, centre);
      if (likeness > nearest[at].likeness && allows(row, part)) nearest[at] = { part, likeness };
    });
  });
  return nearest;
}

/** The dot product of every pair of these rows, as a square matrix with 0 on the diagonal. */
export function pairwise(vectors: SparseRows, rows: readonly number[]): Float64Array {
  const size = rows.length;
  const products = new Float64Array(size * size);
  const dense = new Float64Array(vectors.width);
  for (let i = 0; i < size; i++) {
    addRow(vectors, rows[i], 1, dense);
    for (let j = 0; j < i; j++) products[i * size + j] = products[j * size + i] = dotRow(vectors, rows[j], dense);
    addRow(vectors, rows[i], -1, dense);
  }
  return products;
}

/** For each of the rows: its likeness to the nearest of the others. */
export function nearestOf(vectors: SparseRows, rows: readonly number[], others: readonly number[]): Float64Array {
  const nearest = new Float64Array(rows.length).fill(-1);
  const dense = new Float64Array(vectors.width);
  for (const other of others) {
    addRow(vectors, other, 1, dense);
    rows.forEach((row, at) => (nearest[at] = Math.max(nearest[at], dotRow(vectors, row, dense))));
    addRow(vectors, other, -1, dense);
  }
  return nearest;
}
