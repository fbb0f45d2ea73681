import type { GroupsApi } from '../../workers/groups.worker';
import { WorkerPool } from '../../workers/pool';

export const groupers = new WorkerPool<GroupsApi>(
  () => new Worker(new URL('../../workers/groups.worker.ts', import.meta.url), { type: 'module' }),
);
