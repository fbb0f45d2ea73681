import Dexie from 'dexie';
import type { OnProgress } from '../../core/progress';
import { classGates } from '../class-gate';
import { listClasses } from '../classes';
import { ideaForOthers, withClass } from '../shared-ideas';
import { newId } from '../ids';
import { db } from '../schema';
import { copyOf, nameOfCopy } from './copy';
import { readRecords } from './file';
import { headerOf } from './header';
import { unflagged, type ClassRecord, type FilesRecord, type QuizRecord, type SchemeRecord } from './records';

/** Class names, by what became of each. */
export interface Restored {
  added: string[];
  /** On the device in another state, which stays; the backup's stands beside it. */
  copied: string[];
  unchanged: string[];
  /** How many of the bank's own schemes were added, if the backup holds any. */
  schemes?: number;
}

/** `present` are the classes that the device had beforehand. */
async function addClass(
  { schoolClass, assessments, decisions, ideas, bank }: ClassRecord,
  present: string[],
): Promise<void> {
  await db.classes.add({ ...schoolClass, backedUp: schoolClass.revision });
  await db.assessments.bulkAdd(assessments);
  await db.decisions.bulkAdd(unflagged(decisions));
  await db.bank.bulkAdd(bank);
  // An idea that the teacher has named in one of those classes goes by that name. No other class's gate lets a name through.
  const stored = await db.ideas.bulkGet(ideas.map(({ id }) => id));
  const gates = await classGates(stored.flatMap((idea) => idea?.classes ?? []).filter((id) => present.includes(id)));
  await db.ideas.bulkPut(
    unflagged(ideas).map(({ id, value }, at) => {
      const there = ideaForOthers(stored[at], gates);
      return withClass(id, stored[at], schoolClass.id, there.name ? there : value);
    }),
  );
}

/** Whether the device lacked it. */
async function addScheme({ entry, examples }: SchemeRecord): Promise<boolean> {
  if (await db.bank.get([entry.assessmentId, entry.question])) return false;
  await db.bank.add(entry);
  if (examples) await db.keptAnswers.put({ lineage: entry.lineage, examples });
  return true;
}

async function addContents(assessmentId: string, record: QuizRecord | FilesRecord): Promise<void> {
  if (record.is === 'quiz') await db.readings.add({ assessmentId, reading: record.reading });
  else await db.sources.put({ assessmentId, files: record.files });
}

/** Adds what the device lacks, and overwrites nothing. It is one transaction, which damage anywhere in the file ends. */
export async function restoreBackup(file: Blob, onProgress?: OnProgress): Promise<Restored> {
  const header = await headerOf(file);
  const records = readRecords(file, onProgress);
  return db.transaction('rw', db.tables, async () => {
    const restored: Restored = { added: [], copied: [], unchanged: [] };
    const present = await listClasses();
    /** The id under which each wanted quiz is stored. */
    const storedAs = new Map<string, string>();
    for (;;) {
      // A transaction would otherwise commit while it waits for the file.
      const next = await Dexie.waitFor(
        Dexie.ignoreTransaction(() => records.next()),
        Infinity,
      );
      if (next.done) return restored;
      const record = next.value;
      if (record.is === 'library') {
        const { is, ...item } = record;
        if (!(await db.library.get([item.kind, item.key]))) await db.library.add(item);
      } else if (record.is === 'scheme') {
        restored.schemes = (restored.schemes ?? 0) + Number(await addScheme(record));
      } else if (record.is !== 'class') {
        const id = storedAs.get(record.assessmentId);
        if (id) await addContents(id, record);
      } else {
        const { id, name, revision, changedAt } = record.schoolClass;
        // On a full disk, a class may have lost a quiz and kept its revision.
        if (present.some((other) => other.revision === revision && other.quizzes.length >= record.assessments.length)) {
          restored.unchanged.push(name);
          continue;
        }
        const asCopy = present.some((other) => other.id === id);
        const taken = (await db.classes.toArray()).map((other) => other.name);
        const rows = asCopy ? copyOf(record, nameOfCopy(name, header?.madeAt ?? changedAt, taken), newId) : record;
        record.assessments.forEach((quiz, at) => storedAs.set(quiz.id, rows.assessments[at].id));
        await addClass(
          rows,
          present.map((other) => other.id),
        );
        restored[asCopy ? 'copied' : 'added'].push(name);
      }
    }
  });
}
