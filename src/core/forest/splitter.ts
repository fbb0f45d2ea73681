import { scramble } from '../math/hash';
import type { SortedColumns } from './columns';
import { RankSorter } from './ranks';

/** Finds the cut of a node's rows that lowers the Gini impurity most, among a few features drawn at random. */
export class Splitter {
  /** How often the tree's bootstrap drew each row, and the same for the positive rows alone, in pairs. */
  readonly weights: Int32Array;
  /** The best cut found: rows whose rank is at most `rank`, and queries whose value is at most `threshold`, go left. */
  feature = 0;
  rank = 0;
  threshold = 0.5;
  leftWeight = 0;
  leftPositives = 0;

  readonly #columns: SortedColumns;
  readonly #sorter: RankSorter;
  readonly #ranks: Int32Array;
  readonly #features: Int32Array;
  readonly #featuresPerNode: number;
  #gain = 0.5;

  constructor(columns: SortedColumns) {
    this.#columns = columns;
    this.weights = new Int32Array(2 * columns.count);
    this.#sorter = new RankSorter(columns.count);
    this.#ranks = new Int32Array(columns.count);
    this.#features = new Int32Array(columns.dimension);
    this.#featuresPerNode = Math.floor(Math.sqrt(columns.dimension));
  }

  /** Tries √D features, and more while none of them varies. False where the rows are all alike. */
  find(rows: Int32Array, start: number, end: number, weight: number, positives: number, nodeSeed: number): boolean {
    const features = this.#features;
    for (let i = 0; i < features.length; i++) features[i] = i;
    this.#gain = -1;
    for (let tried = 0; tried < features.length && (tried < this.#featuresPerNode || this.#gain < 0); tried++) {
      const drawn = tried + ((scramble(nodeSeed + tried) >>> 1) % (features.length - tried));
      const feature = features[drawn];
      features[drawn] = features[tried];
      this.#scan(feature, rows, start, end - start, weight, positives);
    }
    return this.#gain >= 0;
  }

  /** For two classes the fall in impurity is proportional to (p·W − P·w)² / (w·(W − w)), p and w being the left's. */
  #scan(feature: number, rows: Int32Array, start: number, length: number, weight: number, positives: number): void {
    const { count, rankOf, rowAt, valueAt } = this.#columns;
    const { weights } = this;
    const ranks = this.#ranks;
    const offset = feature * count;
    for (let i = 0; i < length; i++) ranks[i] = rankOf[offset + rows[start + i]];
    this.#sorter.sort(ranks, length);

    let gain = this.#gain;
    let leftWeight = 0;
    let leftPositives = 0;
    for (let i = 0; i < length - 1; i++) {
      const place = offset + ranks[i];
      const pair = 2 * rowAt[place];
      leftWeight += weights[pair];
      leftPositives += weights[pair + 1];
      const imbalance = leftPositives * weight - positives * leftWeight;
      const sizes = leftWeight * (weight - leftWeight);
      if (imbalance * imbalance <= gain * sizes) continue;
      const next = valueAt[offset + ranks[i + 1]];
      if (next === valueAt[place]) continue;
      gain = (imbalance * imbalance) / sizes;
      this.feature = feature;
      this.rank = ranks[i];
      this.threshold = (valueAt[place] + next) / 2;
      this.leftWeight = leftWeight;
      this.leftPositives = leftPositives;
    }
    this.#gain = gain;
  }
}
