import type { EvaluationApi } from '../../workers/evaluation.worker';
import { WorkerPool } from '../../workers/pool';

export const evaluators = new WorkerPool<EvaluationApi>(
  () => new Worker(new URL('../../workers/evaluation.worker.ts', import.meta.url), { type: 'module' }),
);
