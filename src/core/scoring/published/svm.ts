import type { Random } from '../../math/random';
import { addRow, dotRow, rowCount, type SparseRows } from '../../math/sparse';

export interface LinearModel {
  weights: Float64Array;
  bias: number;
}

/** The squared hinge gives a doubtful text a margin near 0, where the plain hinge tends to go all one way. */
export type Loss = 'hinge' | 'squared hinge';

const MAX_EPOCHS = 300;
/** The weight of the penalty on Σ α y, as a share of the mean squared length of a row. */
const PENALTY = 0.1;

export function marginOf(matrix: SparseRows, row: number, { weights, bias }: LinearModel): number {
  return dotRow(matrix, row, weights) + bias;
}

/**
 * The linear C-SVM, min ½‖w‖² + C Σ max(0, 1 − y (w·x + b)), by dual coordinate descent with shrinking (Hsieh et al.
 * 2008). The bias is free, as in libsvm: it is the multiplier of the constraint Σ α y = 0, in an augmented Lagrangian.
 * A free bias absorbs any shift of the features, so centring them changes no margin and the matrix can stay sparse.
 */
export class SvmSolver {
  readonly #matrix: SparseRows;
  readonly #labels: Uint8Array;
  readonly #rows: Int32Array;
  readonly #loss: Loss;
  readonly #random: Random;
  readonly #alphas: Float64Array;
  readonly #squares: Float64Array;
  readonly #weights: Float64Array;
  readonly #penalty: number;
  #multiplier = 0;
  #imbalance = 0;

  /** Learns from `rows` only. `labels` holds 1 or 0 for every row of the matrix. */
  constructor(matrix: SparseRows, labels: Uint8Array, rows: ArrayLike<number>, loss: Loss, random: Random) {
    this.#matrix = matrix;
    this.#labels = labels;
    this.#rows = Int32Array.from(rows);
    this.#loss = loss;
    this.#random = random;
    this.#alphas = new Float64Array(rowCount(matrix));
    this.#squares = new Float64Array(rowCount(matrix));
    this.#weights = new Float64Array(matrix.width);
    let total = 0;
    for (const row of this.#rows) {
      for (let at = matrix.starts[row]; at < matrix.starts[row + 1]; at++) this.#squares[row] += matrix.values[at] ** 2;
      total += this.#squares[row];
    }
    this.#penalty = total > 0 ? (PENALTY * total) / rows.length : 1;
  }

  /** Stops when no margin is off by more than `tolerance`. It starts from the last solution, so `cost` may only grow. */
  solve(cost: number, tolerance: number): LinearModel {
    const rows = this.#rows;
    const positives = rows.reduce((sum, row) => sum + this.#labels[row], 0);
    if (positives === 0 || positives === rows.length) return { weights: this.#weights, bias: positives ? 1 : -1 };

    const state = { active: rows.length, violation: Infinity };
    for (let epoch = 0; epoch < MAX_EPOCHS; epoch++) {
      const complete = state.active === rows.length;
      this.#sweep(cost, state);
      if (state.violation >= tolerance) continue;
      if (complete) break;
      state.active = rows.length;
    }
    return { weights: this.#weights.slice(), bias: this.#multiplier };
  }

  /** One step on each active row, in random order. Rows that are firmly at a bound leave the active ones. */
  #sweep(cost: number, state: { active: number; violation: number }): void {
    const [matrix, rows, alphas, weights, penalty] = [
      this.#matrix,
      this.#rows,
      this.#alphas,
      this.#weights,
      this.#penalty,
    ];
    const [bound, diagonal] = this.#loss === 'hinge' ? [cost, 0] : [Infinity, 0.5 / cost];
    const firm = state.violation;
    let { active } = state;
    let violation = 0;
    for (let at = 0; at < active; at++) {
      const pick = at + Math.floor(this.#random() * (active - at));
      const row = rows[pick];
      rows[pick] = rows[at];
      rows[at] = row;
      const sign = this.#labels[row] ? 1 : -1;
      const alpha = alphas[row];
      const margin = dotRow(matrix, row, weights) + this.#multiplier + penalty * this.#imbalance;
      const gradient = sign * margin - 1 + diagonal * alpha;
      if (gradient > 0 ? alpha === 0 : alpha === bound) {
        if (Math.abs(gradient) > firm) {
          rows[at--] = rows[--active];
          rows[active] = row;
        }
        continue;
      }
      violation = Math.max(violation, Math.abs(gradient));
      alphas[row] = Math.min(bound, Math.max(0, alpha - gradient / (this.#squares[row] + penalty + diagonal)));
      const step = sign * (alphas[row] - alpha);
      addRow(matrix, row, step, weights);
      this.#imbalance += step;
    }
    this.#multiplier += penalty * this.#imbalance;
    state.active = active;
    state.violation = Math.max(violation, Math.abs(penalty * this.#imbalance));
  }
}
