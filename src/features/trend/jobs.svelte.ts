import { Job } from '../../app/job.svelte';
import type { Workspace } from '../../app/workspace.svelte';
import type { QuizResult } from '../../core/term/history';
import type { Trends } from '../../core/term/trends';
import type { SchoolClass } from '../../db/schema';
import { WorkerPool } from '../../workers/pool';
import type { TermApi } from '../../workers/term.worker';

const pool = new WorkerPool<TermApi>(
  () => new Worker(new URL('../../workers/term.worker.ts', import.meta.url), { type: 'module' }),
);

/** The worker reads the database, so it waits until every decision is stored. */
const stored = (workspace: Workspace): SchoolClass | undefined =>
  workspace.saving ? undefined : workspace.schoolClass;

export function trendsJob(workspace: Workspace): Job<SchoolClass, Trends> {
  return new Job(
    () => stored(workspace),
    (schoolClass, controls) =>
      workspace.remember('trends', () =>
        pool.run((api, onProgress) => api.trendsIn(schoolClass, onProgress), controls),
      ),
  );
}

export function historyJob(
  workspace: Workspace,
  student: () => string,
): Job<[SchoolClass, string], { student: string; quizzes: QuizResult[] }> {
  return new Job(
    (): [SchoolClass, string] | undefined => {
      const schoolClass = stored(workspace);
      return schoolClass && [schoolClass, student()];
    },
    async (input, controls) => ({
      student: input[1],
      quizzes: await pool.run((api) => api.historyIn(...input), controls),
    }),
    { queue: true },
  );
}
