import { WorkerPool } from '../../workers/pool';
import type { TopicsApi } from '../../workers/topics.worker';

export const topicWorkers = new WorkerPool<TopicsApi>(
  () => new Worker(new URL('../../workers/topics.worker.ts', import.meta.url), { type: 'module' }),
);
