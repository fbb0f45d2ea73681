import type { PatternsApi } from '../../workers/patterns.worker';
import { WorkerPool } from '../../workers/pool';

export const patternFinders = new WorkerPool<PatternsApi>(
  () => new Worker(new URL('../../workers/patterns.worker.ts', import.meta.url), { type: 'module' }),
);
