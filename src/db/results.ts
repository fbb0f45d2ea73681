import { db } from './schema';

/** Returns the result stored under this name and stamp, or computes and stores it. */
export async function remembered<Result>(
  { assessmentId, name, stamp }: { assessmentId: string; name: string; stamp: string },
  compute: () => Promise<Result>,
): Promise<Result> {
  const stored = await db.results.get([assessmentId, name]);
  if (stored?.stamp === stamp) return stored.value as Result;
  const value = await compute();
  db.transaction('rw', db.assessments, db.results, async () => {
    if (await db.assessments.get(assessmentId)) await db.results.put({ assessmentId, name, stamp, value });
  }).catch(() => {
    // A result that cannot be kept is computed again next time.
  });
  return value;
}
