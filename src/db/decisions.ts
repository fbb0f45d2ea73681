import type { Change, Decisions } from '../core/gradebook/decisions';
import { touchClass } from './classes';
import { db, type Assessment } from './schema';

/** The assessment's own decisions, and its class's. */
export async function loadDecisions({ id, classId }: Assessment): Promise<Decisions> {
  const rows = await Promise.all([classId, id].map((owner) => db.decisions.where({ owner }).toArray()));
  const decisions = new Map<string, Map<string, unknown>>();
  for (const { kind, key, value } of rows.flat()) {
    decisions.set(kind, (decisions.get(kind) ?? new Map()).set(key, value));
  }
  return decisions;
}

/** Stores all of the changes or none. Returns the revision that the class had before. */
export function saveDecisions({ id, classId }: Assessment, changes: Change[], revision: string): Promise<string> {
  const latest = new Map(changes.map((change) => [`${change.kind.name} ${change.key}`, change]));
  const rows = Array.from(latest.values(), ({ kind, key, value }) => ({
    owner: kind.scope === 'class' ? classId : id,
    kind: kind.name,
    key,
    value,
  }));
  const withdrawn = rows.filter((row) => row.value === undefined);
  return db.transaction('rw', db.classes, db.decisions, async () => {
    await db.decisions.bulkPut(rows.filter((row) => row.value !== undefined));
    await db.decisions.bulkDelete(withdrawn.map(({ owner, kind, key }) => [owner, kind, key]));
    return touchClass(classId, revision);
  });
}
