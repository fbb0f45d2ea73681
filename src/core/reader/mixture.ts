import { range } from 'd3-array';
import { buildRows, DEFAULT_SEED, quickLog, seededRandom, shuffled, type Random, type SparseRows } from '../math';
import { countTerms, type Corpus } from './corpus';
import { sampleOf, without } from './rows';
import { TUNED } from './tuned';

const KINDS = 6;
const RESTARTS = { quick: 8, thorough: 24 };
/** The fits of a class up to this size differ more from each other, and cost little. */
const SMALL_CLASS = 100;
const SWEEPS = 5;
/** A share below this is none, and a change below it is not worth making. */
const NEGLIGIBLE = 0.02;
/** A score this far below the best adds nothing to their total. */
const OUT_OF_REACH = -8;

/**
 * A tempered mixture of multinomials, fitted by collapsed variational updates of order zero:
 * r_ik ∝ (n_k + 1) Π_t θ_kt^(β w_t), over the text's terms t, with θ from the counts of the other texts.
 */
class Mixture {
  /** By row, then kind. */
  readonly shares: Float32Array;
  readonly #terms: SparseRows;
  /** By row: the weight of its terms. */
  readonly #lengths: Float64Array;

  readonly #priorLength: number;
  readonly #sharpness: number;
  /** By term, then kind. The counts include the prior's. */
  readonly #counts: Float64Array;
  readonly #logCounts: Float64Array;
  readonly #priorCounts: Float64Array;
  readonly #logPriorCounts: Float64Array;
  /** By kind. */
  readonly #sizes = new Float64Array(KINDS);
  readonly #totals = new Float64Array(KINDS);
  readonly #logSizes = new Float64Array(KINDS);
  readonly #logTotals = new Float64Array(KINDS);
  readonly #scores = new Float64Array(KINDS);

  /** The values of `terms` are their weights. */
  constructor(terms: SparseRows, sample: readonly number[]) {
    const { starts, columns, values, width } = (this.#terms = terms);
    this.#lengths = new Float64Array(starts.length - 1);
    for (let row = 0; row < this.#lengths.length; row++)
      for (let at = starts[row]; at < starts[row + 1]; at++) this.#lengths[row] += values[at];
    const counts = new Float64Array(width);
    let length = 1e-9;
    for (const row of sample) {
      length += this.#lengths[row];
      for (let at = starts[row]; at < starts[row + 1]; at++) counts[columns[at]] += TUNED.smoothing;
    }
    this.#priorCounts = new Float64Array(width * KINDS).map((_, cell) => counts[Math.floor(cell / KINDS)]);
    this.#logPriorCounts = this.#priorCounts.map(quickLog);
    this.#priorLength = TUNED.smoothing * length;
    // The words of a text are far from independent, and the more so the longer it is.
    this.#sharpness = TUNED.sharpness / Math.sqrt(length / sample.length);
    this.shares = new Float32Array(this.#lengths.length * KINDS);
    this.#counts = new Float64Array(width * KINDS);
    this.#logCounts = new Float64Array(width * KINDS);
  }

  /** Fits the sample from a random start, and then gives the other rows their shares. */
  fit(sample: readonly number[], others: readonly number[], random: Random): void {
    this.shares.fill(0);
    this.#sizes.fill(1);
    this.#totals.fill(this.#priorLength);
    this.#logSizes.fill(quickLog(1));
    this.#logTotals.fill(quickLog(this.#priorLength));
    this.#counts.set(this.#priorCounts);
    this.#logCounts.set(this.#logPriorCounts);
    for (const row of sample) this.#setShare(row, Math.floor(random() * KINDS), 1);
    for (let sweep = 0, moved = true; moved && sweep < SWEEPS; sweep++) {
      moved = false;
      for (let i = 0; i < sample.length; i++) {
        const row = sample[i];
        this.#infer(row);
        for (let k = 0; k < KINDS; k++) {
          const share = Math.fround(this.#scores[k]);
          if (Math.abs(share - this.shares[row * KINDS + k]) < NEGLIGIBLE) continue;
          this.#setShare(row, k, share);
          moved = true;
        }
      }
    }
    for (const row of others) {
      this.#infer(row);
      this.shares.set(this.#scores, row * KINDS);
    }
  }

  #setShare(row: number, k: number, share: number): void {
    const { starts, columns } = this.#terms;
    const counts = this.#counts;
    const logCounts = this.#logCounts;
    const change = share - this.shares[row * KINDS + k];
    this.shares[row * KINDS + k] = share;
    this.#logSizes[k] = quickLog((this.#sizes[k] += change));
    this.#logTotals[k] = quickLog((this.#totals[k] += change * this.#lengths[row]));
    for (let at = starts[row], end = starts[row + 1]; at < end; at++) {
      const cell = columns[at] * KINDS + k;
      logCounts[cell] = quickLog((counts[cell] += change));
    }
  }

  /** Leaves the row's shares in `#scores`. */
  #infer(row: number): void {
    const { starts, columns, values } = this.#terms;
    const counts = this.#counts;
    const logCounts = this.#logCounts;
    const scores = this.#scores;
    const length = this.#lengths[row];
    const from = starts[row];
    const to = starts[row + 1];
    // All six kinds in one pass, since the rows are short.
    // prettier-ignore
    let a = 0, b = 0, c = 0, d = 0, e = 0, f = 0;
    for (let at = from; at < to; at++) {
      const weight = values[at];
      const cell = columns[at] * KINDS;
      a += weight * logCounts[cell];
      b += weight * logCounts[cell + 1];
      c += weight * logCounts[cell + 2];
      d += weight * logCounts[cell + 3];
      e += weight * logCounts[cell + 4];
      f += weight * logCounts[cell + 5];
    }
    scores[0] = a;
    scores[1] = b;
    scores[2] = c;
    scores[3] = d;
    scores[4] = e;
    scores[5] = f;
    let best = -Infinity;
    for (let k = 0; k < KINDS; k++) {
      const own = this.shares[row * KINDS + k];
      if (own === 0) scores[k] = this.#sharpness * (scores[k] - length * this.#logTotals[k]) + this.#logSizes[k];
      else {
        let fit = -length * quickLog(this.#totals[k] - own * length);
        for (let at = from; at < to; at++) fit += values[at] * quickLog(counts[columns[at] * KINDS + k] - own);
        scores[k] = this.#sharpness * fit + quickLog(this.#sizes[k] - own);
      }
      if (scores[k] > best) best = scores[k];
    }
    let total = 0;
    for (let k = 0; k < KINDS; k++)
      total += scores[k] = scores[k] - best < OUT_OF_REACH ? 0 : Math.exp(scores[k] - best);
    for (let k = 0; k < KINDS; k++) scores[k] = scores[k] < NEGLIGIBLE * total ? 0 : scores[k] / total;
  }
}

/**
 * Each text's shares in the kinds of several mixtures, side by side. The dot product of two rows is the chance that the
 * two texts are of one kind, averaged over the restarts, so the number of kinds matters little.
 */
export function kindVectors(corpus: Corpus, weights: Float64Array, isThorough: boolean): SparseRows {
  const rows = range(corpus.answers.length);
  const random = seededRandom(DEFAULT_SEED);
  const sample = shuffled(sampleOf(rows), random);
  let width = 0;
  const columns = countTerms(corpus, sample).map((count) => (count > 1 ? width++ : -1));
  const shared = buildRows(rows.length, (row, put) => {
    for (const term of corpus.answers[row].features) if (columns[term] >= 0) put(columns[term], weights[term]);
  });
  const mixture = new Mixture(shared, sample);
  const others = without(rows, sample);
  const restarts = isThorough && sample.length <= SMALL_CLASS ? RESTARTS.thorough : RESTARTS.quick;
  const fits = range(restarts).map(() => (mixture.fit(sample, others, random), mixture.shares.slice()));
  return buildRows(rows.length, (row, put) => {
    fits.forEach((shares, restart) => {
      for (let k = 0; k < KINDS; k++) {
        const share = shares[row * KINDS + k];
        if (share > 0) put(restart * KINDS + k, share / Math.sqrt(restarts));
      }
    });
  });
}
