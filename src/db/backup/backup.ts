import { db, newId, type SchoolClass } from '../schema';
import { readBackup, writeBackup, type Backup } from './format';

/** Class names, by what became of each. */
export interface Restored {
  added: string[];
  /** On the device in another state, which stays; the backup's stands beside it. */
  copied: string[];
  unchanged: string[];
}

/** The backup file, and the classes as it holds them. */
export async function makeBackup(): Promise<{ file: Blob; classes: SchoolClass[] }> {
  const backup = await db.transaction('r', db.tables, async () => ({
    madeAt: Date.now(),
    classes: await db.classes.toArray(),
    assessments: await db.assessments.toArray(),
    readings: await db.readings.toArray(),
    sources: await db.sources.toArray(),
    decisions: await db.decisions.toArray(),
    library: await db.library.toArray(),
  }));
  return { file: await writeBackup(backup), classes: backup.classes };
}

async function addClass(backup: Backup, schoolClass: SchoolClass, asCopy: boolean): Promise<void> {
  const assessments = backup.assessments.filter(({ classId }) => classId === schoolClass.id);
  const owners = new Set([schoolClass.id, ...assessments.map(({ id }) => id)]);
  const suffix = asCopy ? newId() : '';
  const own = <Row extends { assessmentId: string }>(rows: Row[]): Row[] =>
    rows
      .filter((row) => owners.has(row.assessmentId))
      .map((row) => ({ ...row, assessmentId: row.assessmentId + suffix }));
  // A decision may name an assessment anywhere in its value.
  const withNewIds = <Rows>(rows: Rows): Rows =>
    JSON.parse(JSON.stringify(rows), (_, value) => (owners.has(value) ? value + suffix : value));

  const name = asCopy ? `${schoolClass.name} (from backup)` : schoolClass.name;
  await db.classes.add(withNewIds({ ...schoolClass, name, backedUp: schoolClass.revision }));
  await db.assessments.bulkAdd(withNewIds(assessments));
  await db.readings.bulkAdd(own(backup.readings));
  await db.sources.bulkAdd(own(backup.sources));
  await db.decisions.bulkAdd(withNewIds(backup.decisions.filter(({ owner }) => owners.has(owner))));
}

/** Checks the whole file first, then adds what the device lacks in one transaction. It overwrites nothing. */
export async function restoreBackup(file: Blob): Promise<Restored> {
  const backup = await readBackup(file);
  const restored: Restored = { added: [], copied: [], unchanged: [] };
  await db.transaction('rw', db.tables, async () => {
    const present = await db.classes.toArray();
    for (const schoolClass of backup.classes) {
      const { id, name, revision } = schoolClass;
      if (present.some((other) => other.revision === revision)) {
        restored.unchanged.push(name);
        continue;
      }
      const asCopy = present.some((other) => other.id === id);
      await addClass(backup, schoolClass, asCopy);
      restored[asCopy ? 'copied' : 'added'].push(name);
    }
    const kept = await db.library.bulkGet(backup.library.map(({ kind, key }) => [kind, key]));
    await db.library.bulkAdd(backup.library.filter((_, position) => !kept[position]));
  });
  return restored;
}
