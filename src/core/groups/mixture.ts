import { range } from 'd3-array';
import { DEFAULT_SEED, seededRandom, shuffled, type Random } from '../math/random';
import { buildRows, rowCount, type SparseRows } from '../math/sparse';
import { priorOf, type MixtureData, type Prior } from './prior';
import { sampleOf } from './rows';

/** Weight of the terms that an answer lacks, for an answer of average length. */
/** The Dirichlet prior on the components' sizes. */

const RESTARTS = 8;
const SWEEPS = 5;
const COMPONENTS = 8;
/** The Dirichlet prior on the components' sizes. */
const CONCENTRATION = 0.7;
const HIGHEST_RATE = 0.95;
const NEGLIGIBLE = 0.01;

/**
 * A mixture of Bernoullis fitted to the sample from a random start, by collapsed variational updates of order zero:
 * r_ik ∝ (n_k + α) Π_t θ_kt^(x_it w_t) (1 − θ_kt)^((1 − x_it) w_t), with θ from the counts of the other answers.
 * Returns every row's share in each component.
 */
function fit(data: MixtureData, sample: number[], prior: Prior, random: Random): Float32Array {
  const {
    terms: { starts, columns, width },
    weights,
  } = data;
  const { strength, sharpness, absence } = prior;
  const shares = new Float32Array(absence.length * COMPONENTS);
  const sizes = new Float64Array(COMPONENTS);
  const exposures = new Float64Array(COMPONENTS);
  const counts = new Float64Array(width * COMPONENTS);
  const logPresent = new Float64Array(counts.length);
  const logAbsent = new Float64Array(counts.length);
  const allAbsent = new Float64Array(COMPONENTS);
  const scores = new Float64Array(COMPONENTS);

  function count(row: number, sign: number): void {
    for (let k = 0; k < COMPONENTS; k++) {
      const share = sign * shares[row * COMPONENTS + k];
      if (share === 0) continue;
      sizes[k] += share;
      exposures[k] += share * prior.exposure[row];
      for (let at = starts[row]; at < starts[row + 1]; at++) {
        const term = columns[at];
        logPresent[k * width + term] = Math.log((counts[k * width + term] += share) + prior.counts[term]);
      }
    }
  }

  function refreshAbsent(): void {
    allAbsent.fill(0);
    for (let k = 0; k < COMPONENTS; k++) {
      for (let term = 0; term < width; term++) {
        const rate = Math.min(
          HIGHEST_RATE,
          (counts[k * width + term] + prior.counts[term]) / (exposures[k] + strength),
        );
        allAbsent[k] += logAbsent[k * width + term] = weights[term] * Math.log(1 - rate);
      }
    }
  }

  function infer(row: number): void {
    let best = -Infinity;
    for (let k = 0; k < COMPONENTS; k++) {
      const logSize = Math.log(exposures[k] + strength);
      let present = 0;
      let absent = allAbsent[k];
      for (let at = starts[row]; at < starts[row + 1]; at++) {
        const term = columns[at];
        present += weights[term] * (logPresent[k * width + term] - logSize);
        absent -= logAbsent[k * width + term];
      }
      scores[k] = sharpness * (present + absence[row] * absent) + Math.log(sizes[k] + CONCENTRATION);
      best = Math.max(best, scores[k]);
    }
    let total = 0;
    for (let k = 0; k < COMPONENTS; k++) total += scores[k] = Math.exp(scores[k] - best);
    for (let k = 0; k < COMPONENTS; k++) {
      shares[row * COMPONENTS + k] = scores[k] < NEGLIGIBLE * total ? 0 : scores[k] / total;
    }
  }

  const logPrior = prior.counts.map(Math.log);
  for (let k = 0; k < COMPONENTS; k++) logPresent.set(logPrior, k * width);
  for (const row of sample) {
    shares[row * COMPONENTS + Math.floor(random() * COMPONENTS)] = 1;
    count(row, 1);
  }
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    refreshAbsent();
    for (const row of sample) {
      count(row, -1);
      infer(row);
      count(row, 1);
    }
  }
  const sampled = new Set(sample);
  for (let row = 0; row < absence.length; row++) if (!sampled.has(row)) infer(row);
  return shares;
}

/**
 * Each answer's shares in the components of several mixtures, side by side. The dot product of two rows is the chance
 * that the two answers come from one component, averaged over the restarts, so the components' number matters little.
 */
export function mixtureMemberships(data: MixtureData): SparseRows {
  const rows = rowCount(data.terms);
  const random = seededRandom(DEFAULT_SEED);
  const sample = shuffled(sampleOf(range(rows)), random);
  const prior = priorOf(data, sample.length);
  const fits = range(RESTARTS).map(() => fit(data, sample, prior, random));
  return buildRows(rows, (row, put) => {
    fits.forEach((shares, restart) => {
      for (let k = 0; k < COMPONENTS; k++) {
        const share = shares[row * COMPONENTS + k];
        if (share > 0) put(restart * COMPONENTS + k, share / Math.sqrt(RESTARTS));
      }
    });
  });
}
