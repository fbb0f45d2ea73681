import { findingsOf, sightingsOf, trendsOf, type QuizSightings, type Trend } from '../core/ideas';
import type { QuizResult } from '../core/topics';
import type { SchoolClass } from '../db/types';
import { termWorkers } from '../workers/clients';
import { getHoldings } from './holdings.svelte';
import { Job } from './job.svelte';
import { getWorkspace, type Workspace } from './workspace.svelte';

/** The worker reads the database, so it waits until every decision is stored. */
const stored = (workspace: Workspace): SchoolClass | undefined =>
  workspace.saving ? undefined : workspace.schoolClass;

export interface LiveTrends {
  job: Job<SchoolClass, QuizSightings[]>;
  /** Undefined until the other quizzes have been read. `took` has each quiz's students. */
  readonly current: { trends: Trend[]; took: string[][] } | undefined;
}

const lastSeen = new WeakMap<Workspace, QuizSightings[]>();

/** The ideas over the term. The open quiz's part is its holdings, as they are now; the rest follows in the background. */
export function followTrends(): LiveTrends {
  const [workspace, holdings] = [getWorkspace(), getHoldings()];
  const job = new Job(
    () => stored(workspace),
    async (_, controls) => {
      const others = await termWorkers.run(
        (api, onProgress) => api.sightingsBeside(workspace.assessment, onProgress),
        controls,
      );
      lastSeen.set(workspace, others);
      return others;
    },
    { queue: true },
  );
  const current = $derived.by(() => {
    const others = job.result ?? lastSeen.get(workspace);
    if (!others) return undefined;
    const all = new Map(
      [...others, sightingsOf(workspace, findingsOf(holdings.whole))].map((quiz) => [quiz.assessment.id, quiz]),
    );
    const term = workspace.assessments.flatMap(({ id }) => all.get(id) ?? []);
    const trends = trendsOf(term).map((trend) => ({
      ...trend,
      name: holdings.ideas.get(trend.key)?.name || trend.name,
    }));
    return { trends, took: term.map(({ took }) => took) };
  });
  return {
    job,
    get current() {
      return current;
    },
  };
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
