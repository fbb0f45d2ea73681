import { range } from 'd3-array';
import { describeProblem, reportProblem } from '../problems';
import { inShares, threadsFor, type Meanings, type Vectors } from '../../core/vectors';
import { InputError } from '../../core/errors';
import type { MeaningBatch } from '../../db/meanings';
import { isDownloaded, removeDownload } from '../../services/encoder/download';
import { encoders } from '../../workers/clients';
import { encoder, files, megabytes } from './state.svelte';

/** A started encoder holds a few hundred megabytes. */
const IDLE_MS = 20_000;

let running = new AbortController();
let idle: ReturnType<typeof setTimeout> | undefined;
let turn: Promise<unknown> = Promise.resolve();

const savesData = (): boolean => (navigator as { connection?: { saveData?: boolean } }).connection?.saveData === true;

/** Runs one job at a time, so that there is never a spare worker or a second download. */
export function inTurn<Result>(job: () => Promise<Result>): Promise<Result> {
  const result = turn.then(job);
  turn = result.catch(() => undefined);
  return result;
}

/** Each thread takes the next share as it comes free. All have stopped before a failure is passed on. */
async function inThreads(
  texts: string[],
  cores: number,
  encode: (share: string[]) => Promise<Float32Array[]>,
): Promise<MeaningBatch> {
  const shares = inShares(texts);
  const batch: MeaningBatch = [];
  async function takePart(): Promise<void> {
    for (let share: string[] | undefined; (share = shares.pop());) {
      for (const [row, vector] of (await encode(share)).entries()) batch.push([share[row], vector]);
    }
  }
  const threads = range(threadsFor(texts, cores)).map(takePart);
  await Promise.allSettled(threads);
  await Promise.all(threads);
  return batch;
}

/** Call it `inTurn`. It downloads the model if need be, and tells the sidebar what holds it up. */
export async function encodeTexts(texts: string[]): Promise<MeaningBatch> {
  // A tab that was asleep may not have heard yet.
  encoder.followOtherTabs();
  if (!files || !encoder.on) throw new InputError('The language model is not turned on in this browser. See Settings.');
  if (encoder.choice === null && savesData() && !(await isDownloaded(files))) {
    encoder.asking = true;
    throw new InputError(`The language model needs a download of ${megabytes} MB. Allow it in Settings.`);
  }

  clearTimeout(idle);
  const source = { files, base: document.baseURI };
  const { signal } = running;
  const controls = { signal, onProgress: (share: number) => (encoder.downloaded = share) };
  try {
    let isKept = await isDownloaded(files);
    // Given no texts, it only sees that the files are there and whole.
    if (!isKept || texts.length === 0) {
      await encoders.run((api, onDownload) => api.download(source, onDownload), controls);
      encoder.downloaded = undefined;
      isKept = await isDownloaded(files);
      // A download leaves much memory in use, until its worker ends.
      if (isKept) encoders.release();
    }
    // Where the disk had no room for the files, a second worker would download them again.
    return await inThreads(texts, isKept ? navigator.hardwareConcurrency : 1, (share) =>
      encoders.run((api, onDownload) => api.encodeTexts(share, source, onDownload), controls),
    );
  } catch (error) {
    // A runtime that failed to start cannot be started again in the same worker.
    encoders.release();
    if (!signal.aborted) encoder.problem = describeProblem(error);
    throw error;
  } finally {
    encoder.downloaded = undefined;
    idle = setTimeout(() => encoders.release(), IDLE_MS);
  }
}

export function reduceMeanings(texts: readonly string[], meanings: Meanings): Promise<Vectors> {
  return inTurn(() => encoders.run((api) => api.reducedMeanings(texts, meanings)));
}

/** Turns meaning on, and fetches the model now, ready for a lesson without a network. */
export async function turnOn(): Promise<void> {
  encoder.choose('on');
  await inTurn(() => encodeTexts([])).catch(() => {
    // `encoder.problem` tells of it.
  });
}

export function turnOff(): Promise<void> {
  encoder.choose('off');
  return stop();
}

function stop(): Promise<void> {
  running.abort();
  running = new AbortController();
  encoders.release();
  return removeDownload();
}

encoder.onTurnedOffElsewhere = () => void stop().catch(reportProblem);
