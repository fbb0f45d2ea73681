import { sum } from 'd3-array';
import type { SchoolClass } from '../../db/types';
import type { ClassSummary } from '../../services/department/summary';
import { termWorkers } from '../../workers/clients';
import type { JobControls } from '../../workers/pool';

/** Each worker holds a class's whole term, so more would be too much for a school laptop's memory. */
const WORKERS = 2;

type Summarise = (classes: SchoolClass[], controls: Required<JobControls>) => Promise<ClassSummary[]>;

/** Reads classes in the background. It keeps what it has read, so ticking a class again costs nothing. */
export function summariser(): Summarise {
  const known = new Map<string, ClassSummary>();
  return async (classes, { signal, onProgress }) => {
    const waiting = classes.filter(({ id, revision }) => !known.has(id + revision));
    const shares = waiting.map(() => 0);
    const queue = waiting.entries();
    async function work(): Promise<void> {
      for (const [at, { id, name, revision }] of queue) {
        const advance = (share: number): void => {
          shares[at] = share;
          onProgress(sum(shares) / shares.length);
        };
        const controls = { signal, onProgress: advance };
        known.set(id + revision, await termWorkers.run((api, report) => api.summaryOf({ id, name }, report), controls));
        advance(1);
      }
    }
    await Promise.all(Array.from({ length: WORKERS }, work));
    const summaries = classes.flatMap(({ id, revision }) => known.get(id + revision) ?? []);
    return termWorkers.run((api) => api.withSharedNamesMasked(summaries), { signal });
  };
}
