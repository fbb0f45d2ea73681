// A backup only reads, and briefly, so it works on a full disk and never holds up a mark.
import { InputError } from '../../core/errors';
import type { OnProgress } from '../../core/progress';
import { NO_QUIZ } from '../bank/entries';
import { valueIn } from '../shared-ideas';
import { db } from '../schema';
import type { Assessment, SchoolClass } from '../types';
import { writeRecords } from './file';
import { ownQuiz } from './own-share';
import { flagged, isRecord, type BackupRecord, type ClassRecord, type FilesRecord, type QuizRecord } from './records';

export interface BackupOptions {
  /** Unset: every class, the bank's own entries, and the library. */
  classId?: string;
  keptAs?: string;
  onProgress?: OnProgress;
}

const PART_BYTES = 4e6;

function loadClassRecord(id: string): Promise<ClassRecord | undefined> {
  return db.transaction('r', [db.classes, db.assessments, db.decisions, db.ideas, db.bank], async () => {
    const [schoolClass, assessments, ideas] = await Promise.all([
      db.classes.get(id),
      db.assessments.where({ classId: id }).toArray(),
      db.ideas.where({ classes: id }).toArray(),
    ]);
    if (!schoolClass || assessments.length === 0) return undefined;
    const [decisions, bank] = await Promise.all([
      Promise.all([schoolClass, ...assessments].map((owner) => db.decisions.where({ owner: owner.id }).toArray())),
      Promise.all(assessments.map((quiz) => db.bank.where({ assessmentId: quiz.id }).toArray())),
    ]);
    return {
      is: 'class',
      schoolClass,
      assessments,
      decisions: flagged(decisions.flat()),
      ideas: flagged(ideas.map((idea) => ({ id: idea.id, value: valueIn(idea, id) }))),
      bank: bank.flat(),
    };
  });
}

async function loadQuizRecords({ id, title, revision }: Assessment, alone: boolean): Promise<BackupRecord[]> {
  const [now, stored, source] = await db.transaction('r', [db.assessments, db.readings, db.sources], () =>
    Promise.all([db.assessments.get(id), db.readings.get(id), db.sources.get(id)]),
  );
  // The decisions that were read with the class would not fit it.
  if (now?.revision !== revision) throw new InputError(`‘${title}’ changed during the backup. Try again.`);
  const files: FilesRecord = { is: 'files', assessmentId: id, files: source?.files ?? [] };
  const quiz = { is: 'quiz', ...stored } as QuizRecord;
  if (![files, quiz].every(isRecord))
    throw new InputError(
      `‘${title}’ is damaged on this device. Back up the other classes singly, or delete that quiz.`,
    );
  return alone ? ownQuiz(files, quiz) : [files, quiz];
}

/** Gives the backup's bytes to `write`, and returns the classes as it holds them. */
export async function writeBackup(
  write: Parameters<typeof writeRecords>[1],
  { classId, keptAs, onProgress }: BackupOptions = {},
): Promise<SchoolClass[]> {
  const alone = classId !== undefined;
  const classes: SchoolClass[] = [];
  async function* records(): AsyncGenerator<BackupRecord> {
    const total = await (alone ? db.assessments.where({ classId }) : db.assessments).count();
    let done = 0;
    for (const id of alone ? [classId] : await db.classes.toCollection().primaryKeys()) {
      const record = await loadClassRecord(id);
      if (!record) continue;
      if (!isRecord(record)) throw new InputError('A class is damaged on this device. Back up the others singly.');
      classes.push(record.schoolClass);
      yield record;
      for (const assessment of record.assessments) {
        onProgress?.(done++ / total);
        yield* await loadQuizRecords(assessment, alone);
      }
    }
    const kept = alone ? [] : await db.bank.where({ assessmentId: NO_QUIZ }).toArray();
    if (classes.length + kept.length === 0) throw new InputError('There is no class to back up.');
    const withAnswers = new Set(kept.length > 0 ? await db.keptAnswers.toCollection().primaryKeys() : []);
    for (const entry of kept) {
      const answers = withAnswers.has(entry.lineage) ? await db.keptAnswers.get(entry.lineage) : undefined;
      yield { is: 'scheme', entry, examples: answers?.examples };
    }
    if (!alone) for (const item of await db.library.toArray()) yield { is: 'library', ...item };
  }
  await writeRecords(records(), write, keptAs);
  return classes;
}

/** The backup as a file to download. */
export async function makeBackup(
  classId?: string,
  onProgress?: OnProgress,
): Promise<{ file: Blob; classes: SchoolClass[] }> {
  // Built from parts, since a browser may put a blob that it makes from a stream on the disk, which may be full.
  const parts: Blob[] = [];
  const waiting: Uint8Array<ArrayBuffer>[] = [];
  let size = 0;
  const classes = await writeBackup(
    (bytes) => {
      waiting.push(bytes);
      if ((size += bytes.length) < PART_BYTES) return;
      parts.push(new Blob(waiting.splice(0)));
      size = 0;
    },
    { classId, onProgress },
  );
  return { file: new Blob([...parts, ...waiting]), classes };
}
