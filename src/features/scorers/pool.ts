import { WorkerPool } from '../../workers/pool';
import type { ScorersApi } from '../../workers/scorers.worker';

export const scorerWorkers = new WorkerPool<ScorersApi>(
  () => new Worker(new URL('../../workers/scorers.worker.ts', import.meta.url), { type: 'module' }),
);
