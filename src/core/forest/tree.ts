import type { Vectors } from '../embeddings/types';
import type { Labels } from '../evaluation/confusion';
import { scramble } from '../math/hash';
import type { Random } from '../math/random';
import { sortedColumns, type SortedColumns } from './columns';
import { Splitter } from './splitter';

/** A waiting node: its rows' range, its queries' range, its weight, its positives' weight and its seed. */
const NODE_FIELDS = 7;

/**
 * Grows full CART trees on bootstrap samples, and passes the queries down each as it grows, so that no tree is stored
 * and no branch is grown that no query takes. A node's random draws follow from its path alone: the queries decide
 * which branches are grown, never what they hold.
 */
export class TreeGrower {
  /** For each query, the sum over the trees so far of the share of positives in its leaf. */
  readonly votes: Float64Array;

  readonly #columns: SortedColumns;
  readonly #labels: Uint8Array;
  readonly #queryValues: Float32Array;
  readonly #splitter: Splitter;
  readonly #rows: Int32Array;
  readonly #queries: Int32Array;
  readonly #stack: Int32Array;
  #top = 0;

  constructor(training: Vectors, labels: Labels, queries: Vectors) {
    this.votes = new Float64Array(queries.count);
    this.#columns = sortedColumns(training);
    this.#labels = Uint8Array.from(labels, Number);
    this.#queryValues = queries.values;
    this.#splitter = new Splitter(this.#columns);
    this.#rows = new Int32Array(training.count);
    this.#queries = Int32Array.from(this.votes.keys());
    // Waiting nodes hold disjoint queries, and at least one each.
    this.#stack = new Int32Array(NODE_FIELDS * queries.count);
  }

  addTree(random: Random): void {
    this.#bootstrap(random);
    while (this.#top > 0) this.#growNext();
  }

  #bootstrap(random: Random): void {
    const { count } = this.#columns;
    const weights = this.#splitter.weights.fill(0);
    for (let draw = 0; draw < count; draw++) weights[2 * Math.floor(random() * count)]++;
    let drawn = 0;
    let positives = 0;
    for (let row = 0; row < count; row++) {
      positives += weights[2 * row + 1] = weights[2 * row] * this.#labels[row];
      this.#rows[drawn] = row;
      drawn += Number(weights[2 * row] > 0);
    }
    this.#push(0, drawn, 0, this.#queries.length, count, positives, (random() * 2 ** 32) | 0);
  }

  #push(
    start: number,
    end: number,
    first: number,
    last: number,
    weight: number,
    positives: number,
    seed: number,
  ): void {
    if (first === last) return;
    const stack = this.#stack;
    const at = NODE_FIELDS * this.#top++;
    stack[at] = start;
    stack[at + 1] = end;
    stack[at + 2] = first;
    stack[at + 3] = last;
    stack[at + 4] = weight;
    stack[at + 5] = positives;
    stack[at + 6] = seed;
  }

  #growNext(): void {
    const stack = this.#stack;
    const at = NODE_FIELDS * --this.#top;
    const start = stack[at];
    const end = stack[at + 1];
    const first = stack[at + 2];
    const last = stack[at + 3];
    const weight = stack[at + 4];
    const positives = stack[at + 5];
    const seed = stack[at + 6];
    const cut = this.#splitter;
    if (positives === 0 || positives === weight || !cut.find(this.#rows, start, end, weight, positives, seed)) {
      for (let i = first; i < last; i++) this.votes[this.#queries[i]] += positives / weight;
      return;
    }
    const middle = this.#partitionRows(start, end);
    const between = this.#partitionQueries(first, last);
    const { leftWeight, leftPositives } = cut;
    this.#push(start, middle, first, between, leftWeight, leftPositives, scramble(seed - 1));
    this.#push(middle, end, between, last, weight - leftWeight, positives - leftPositives, scramble(seed - 2));
  }

  // Both partitions swap at every step, since a branch here would be mispredicted half the time.
  #partitionRows(start: number, end: number): number {
    const { count, rankOf } = this.#columns;
    const { feature, rank } = this.#splitter;
    const rows = this.#rows;
    let middle = start;
    for (let i = start; i < end; i++) {
      const row = rows[i];
      rows[i] = rows[middle];
      rows[middle] = row;
      middle += Number(rankOf[feature * count + row] <= rank);
    }
    return middle;
  }

  #partitionQueries(first: number, last: number): number {
    const { dimension } = this.#columns;
    const { feature, threshold } = this.#splitter;
    const queries = this.#queries;
    const values = this.#queryValues;
    let between = first;
    for (let i = first; i < last; i++) {
      const query = queries[i];
      queries[i] = queries[between];
      queries[between] = query;
      between += Number(values[query * dimension + feature] <= threshold);
    }
    return between;
  }
}
