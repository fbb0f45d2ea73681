import { InputError } from '../errors';
import { Draws } from '../math/draws';
import type { OnProgress } from '../progress';
import { createChain, startingParameters } from './chain';
import { MAX_K, type SamplerFit } from './model';
import type { Observations } from './observations';
import { Posterior } from './posterior';
import { labelledRows, scalingOf, trainingOf } from './training';

export const UNPINNED = -1;
const SWEEPS = 500;
const SWEEPS_PER_REPORT = 25;

export interface SamplerOptions {
  /** How many misconceptions, the pinned ones included. */
  k: number;
  seed: number;
  /** The first half is dropped. */
  sweeps?: number;
  /** For each row labelled 1, the one misconception that it is known to show, or −1. Pinned ones are numbered first. */
  pins?: Int8Array;
  onProgress?: OnProgress;
}

/** Fits the misconception model by Gibbs sampling. A row whose label is −1 has no influence on the result. */
export function fitSampler(observations: Observations, labels: Int8Array, options: SamplerOptions): SamplerFit {
  const { k, seed, sweeps = SWEEPS, pins, onProgress } = options;
  if (k > MAX_K) throw new InputError(`The sampler can look for at most ${MAX_K} misconceptions, not ${k}.`);
  const rows = labelledRows(observations, labels);
  const scaling = scalingOf(observations.vectors, rows);
  const training = trainingOf(observations, labels, rows, scaling);

  const pinOf = (answer: number): number => pins?.[rows[answer]] ?? UNPINNED;
  const free = training.flagged.filter((answer) => pinOf(answer) === UNPINNED);
  const pinned = training.flagged.reduce((count, answer) => Math.max(count, pinOf(answer) + 1), 0);
  const patterns = new Int32Array(rows.length);
  for (const answer of training.flagged) patterns[answer] = 1 << (pinOf(answer) === UNPINNED ? k - 1 : pinOf(answer));

  const draws = new Draws(seed);
  const chain = createChain(training, startingParameters(training, k, draws), patterns, free, draws);
  const posterior = new Posterior(training, chain);
  const trace = new Float64Array(sweeps);
  const burnIn = Math.floor(sweeps / 2);
  for (let sweep = 0; sweep < sweeps; sweep++) {
    trace[sweep] = chain.sweep();
    if (sweep >= burnIn) posterior.keep(trace[sweep]);
    if ((sweep + 1) % SWEEPS_PER_REPORT === 0) onProgress?.((sweep + 1) / sweeps);
  }
  return { ...posterior.means(labels.length, pinned), scaling, trace, burnIn };
}
