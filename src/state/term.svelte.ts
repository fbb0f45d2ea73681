import type { Trend } from '../core/followup';
import type { QuizResult } from '../core/topics';
import type { SchoolClass } from '../db/types';
import type { Retests } from '../services/ideas';
import { termWorkers } from '../workers/clients';
import type { JobControls } from '../workers/pool';
import { getHoldings } from './holdings.svelte';
import { Job } from './job.svelte';
import { getWorkspace, type Workspace } from './workspace.svelte';

/** The worker reads the database, so it waits until every decision is stored. */
const stored = (workspace: Workspace): SchoolClass | undefined =>
  workspace.saving ? undefined : workspace.schoolClass;

/**
 * It also reads the open quiz's groups from there, so it waits for those, and starts again when better ones come. After the
 * suggestions, it gets their worker, which has just loaded the term.
 */
function afterGroups<Result>(work: (controls: JobControls) => Promise<Result>): Job<unknown, Result> {
  const [workspace, holdings] = [getWorkspace(), getHoldings()];
  return new Job<unknown, Result>(
    () => (holdings.settled ? [workspace.schoolClass, holdings.grouping.result] : undefined),
    (_, controls) => work(controls),
    { queue: true },
  );
}

/** The class's ideas over the term. */
export function trendsJob(workspace: Workspace): Job<unknown, Trend[]> {
  return afterGroups((controls) =>
    termWorkers.run((api, onProgress) => api.trendsIn(workspace.schoolClass.id, onProgress), controls),
  );
}

/** What the open quiz retests. */
export function retestsJob(workspace: Workspace): Job<unknown, Retests> {
  return afterGroups((controls) =>
    termWorkers.run((api, onProgress) => api.retestsIn(workspace.assessment, onProgress), controls),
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
      quizzes: await termWorkers.run((api) => api.historyIn(...input), controls),
    }),
    { queue: true },
  );
}
