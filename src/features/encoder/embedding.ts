import { route } from '../../app/route.svelte';
import type { Vectors } from '../../core/embeddings/types';
import { refuseTooMany } from '../../core/encoder/texts';
import { isDownloaded } from '../../workers/encoder/download';
import type { JobControls } from '../../workers/pool';
import { reduceMeanings } from './client';
import { encoder, files } from './state.svelte';
import { storeOf } from './store.svelte';

/** Whether to offer the encoder among the embeddings. A comparison of them never starts its download. */
export async function encoderAvailable(): Promise<boolean> {
  return files !== null && encoder.on && !encoder.obstacle && isDownloaded(files);
}

/** The texts' meanings as an embedding. They share the open assessment's store with the screens. */
export async function embedMeanings(texts: readonly string[], controls?: JobControls): Promise<Vectors> {
  const distinct = [...new Set(texts)];
  refuseTooMany(distinct);
  const open = route();
  const store = storeOf(open.page === 'quiz' ? open.assessmentId : '');
  await store.complete(distinct, controls);
  return reduceMeanings(texts, store.meaningsOf(distinct) ?? new Map());
}
