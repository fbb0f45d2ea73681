import { WorkerPool } from '../../workers/pool';
import type { ReadApi } from '../../workers/read.worker';

export const readers = new WorkerPool<ReadApi>(
  () => new Worker(new URL('../../workers/read.worker.ts', import.meta.url), { type: 'module' }),
);
