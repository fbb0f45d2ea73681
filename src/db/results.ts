import { db } from './schema';
import type { StoredResult } from './types';

/** A result's name, and a stamp that changes with its inputs. */
type Wanted = Pick<StoredResult, 'name' | 'stamp'>;

/** Names one of an assessment's results. */
export type ResultKey = Pick<StoredResult, 'assessmentId' | 'name'>;

const stamped = ({ stamp }: Wanted): string => `${BUILD_ID} ${stamp}`;

/** Stores results in the background, unless their assessment has gone. */
export function keepResults(assessmentId: string, results: StoredResult[]): void {
  db.transaction('rw', db.assessments, db.results, async () => {
    if (await db.assessments.get(assessmentId)) await db.results.bulkPut(results);
  }).catch(() => {
    // A result that cannot be kept is computed again next time.
  });
}

/** Returns the result stored under each name and stamp. Those that are not there are computed together, and stored. */
export async function rememberedEach<Item extends Wanted, Result>(
  assessmentId: string,
  wanted: Item[],
  compute: (missing: Item[]) => Result[] | Promise<Result[]>,
): Promise<Result[]> {
  const stored = await recalledEach<Result>(assessmentId, wanted);
  const missing = wanted.filter((_, position) => stored[position] === undefined);
  const values = missing.length > 0 ? await compute(missing) : [];
  const fresh = new Map(
    missing.map((item, position) => [
      item,
      { assessmentId, name: item.name, stamp: stamped(item), value: values[position] },
    ]),
  );
  if (fresh.size > 0) keepResults(assessmentId, [...fresh.values()]);
  return wanted.map((item, position) => (fresh.has(item) ? fresh.get(item)?.value : stored[position]) as Result);
}

export async function remembered<Result>(
  { assessmentId, ...wanted }: Wanted & { assessmentId: string },
  compute: () => Result | Promise<Result>,
): Promise<Result> {
  return (await rememberedEach(assessmentId, [wanted], async () => [await compute()]))[0];
}

/** The same for work that reads its own inputs from the database. Its result is not kept if they change meanwhile. */
export async function rememberedReading<Result>(
  { assessmentId, name }: ResultKey,
  stampOf: () => Promise<string>,
  compute: () => Promise<Result>,
): Promise<Result> {
  const wanted = { name, stamp: await stampOf() };
  const [stored] = await recalledEach<Result>(assessmentId, [wanted]);
  if (stored !== undefined) return stored;
  const value = await compute();
  if ((await stampOf()) === wanted.stamp)
    keepResults(assessmentId, [{ assessmentId, name, stamp: stamped(wanted), value }]);
  return value;
}

/** The result stored under each name and stamp, where there is one. */
export async function recalledEach<Result>(assessmentId: string, wanted: Wanted[]): Promise<(Result | undefined)[]> {
  const stored = await db.results.bulkGet(wanted.map(({ name }): [string, string] => [assessmentId, name]));
  return stored.map((row, position) => (row?.stamp === stamped(wanted[position]) ? (row.value as Result) : undefined));
}

/** The result stored last, whatever its inputs were. Another build's may have another shape, so it does not count. */
export async function lastResult<Result>({ assessmentId, name }: ResultKey): Promise<Result | undefined> {
  const stored = await db.results.get([assessmentId, name]).catch(() => undefined);
  return stored?.stamp.startsWith(`${BUILD_ID} `) ? (stored.value as Result) : undefined;
}

/** An assessment's stored results whose names start alike. */
export function resultsStarting(assessmentId: string, start: string): Promise<StoredResult[]> {
  return db.results
    .where('[assessmentId+name]')
    .between([assessmentId, start], [assessmentId, `${start}\uffff`])
    .toArray();
}
