import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { setFlagsFromString } from 'node:v8';
import { Worker } from 'node:worker_threads';
import { range } from 'd3-array';
import { inShares, MEANING_DIMENSION, threadsFor, type Encode, type Meanings } from '../core/vectors';
import { readEncoder, takePart, type SharedJob } from './encoder';

/** Only the bundle has it. */
const THREAD = new URL('encoder-thread.js', import.meta.url);

/** Tells at once whether there is a model, so that the other thread can start meanwhile. */
function start(): Promise<Encode> | undefined {
  const files = readEncoder();
  if (!files) return undefined;
  // Node 20 would optimise much of the runtime that only loading uses, on the core that the second thread needs.
  setFlagsFromString('--wasm-tiering-budget=20000000');
  return import('../core/vectors/encoder/encoder').then(({ startEncoder }) => startEncoder(files));
}

let started: Promise<Encode> | undefined;

/** The vectors of these distinct texts, the same on any number of threads. Undefined without the model. */
export async function encodeTexts(texts: readonly string[]): Promise<Meanings | undefined> {
  started ??= start();
  if (!started) return undefined;
  const job: SharedJob = {
    shares: inShares(texts),
    next: new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT)),
    vectors: new Float32Array(new SharedArrayBuffer(texts.length * MEANING_DIMENSION * Float32Array.BYTES_PER_ELEMENT)),
  };
  const threads = existsSync(THREAD) ? threadsFor(texts, availableParallelism()) : 1;
  const others = range(1, threads).map(() => once(new Worker(THREAD, { workerData: job, execArgv: [] }), 'exit'));
  await Promise.all([started.then((encode) => takePart(encode, job)), ...others]);
  const vectorAt = (row: number): Float32Array =>
    job.vectors.slice(row * MEANING_DIMENSION, (row + 1) * MEANING_DIMENSION);
  return new Map(job.shares.flat().map((text, row) => [text, vectorAt(row)]));
}
