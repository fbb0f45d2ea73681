import { InputError } from '../core/errors';
import type { Correction, Corrections } from '../formats/layout/roles';
import type { InputFile, Reading } from '../formats/types';
import { touchClass } from './classes';
import { db, newId, type Assessment, type SchoolClass } from './schema';

const CORRECTION = 'correction';

export interface NewAssessment {
  id?: string;
  title: string;
  date: number;
  reading: Reading;
  files: InputFile[];
}

export interface StoredQuiz {
  assessment: Assessment;
  schoolClass: SchoolClass;
  reading: Reading;
}

/** Stores an assessment in the class with this id, or in a new one. Returns the assessment's id. */
export function addAssessment(
  target: string | (Pick<SchoolClass, 'name' | 'invented'> & { id?: string }),
  { id = newId(), title, date, reading, files }: NewAssessment,
): Promise<string> {
  return db.transaction('rw', db.tables, async () => {
    const classId = typeof target === 'string' ? target : (target.id ?? newId());
    if (typeof target === 'string') await touchClass(classId);
    else await db.classes.add({ ...target, id: classId, revision: newId(), changedAt: Date.now() });

    await db.assessments.add({ id, classId, title, date, revision: newId() });
    await db.readings.add({ assessmentId: id, reading });
    await db.sources.add({ assessmentId: id, files });
    return id;
  });
}

/** Every stored assessment with its class and what was read, the earliest first. Best called in a worker. */
export function loadQuizzes(): Promise<StoredQuiz[]> {
  return db.transaction('r', db.classes, db.assessments, db.readings, async () => {
    const classes = new Map((await db.classes.toArray()).map((schoolClass) => [schoolClass.id, schoolClass]));
    const quizzes: StoredQuiz[] = [];
    for (const assessment of await db.assessments.toCollection().sortBy('date')) {
      const [schoolClass, stored] = [classes.get(assessment.classId), await db.readings.get(assessment.id)];
      if (schoolClass && stored) quizzes.push({ assessment, schoolClass, reading: stored.reading });
    }
    return quizzes;
  });
}

export async function loadFiles(assessmentId: string): Promise<InputFile[]> {
  return (await db.sources.get(assessmentId))?.files ?? [];
}

/** Replaces what was read for an assessment, unless another tab has done so since `assessment` was loaded. */
export function replaceReading({ id, revision }: Assessment, reading: Reading, files: InputFile[]): Promise<void> {
  return db.transaction('rw', db.tables, async () => {
    const current = await db.assessments.get(id);
    if (current?.revision !== revision) {
      throw new InputError('This quiz has just been changed or deleted in another tab. Nothing was stored: try again.');
    }
    await touchClass(current.classId);
    await db.assessments.update(id, { revision: newId() });
    await db.readings.put({ assessmentId: id, reading });
    await db.sources.put({ assessmentId: id, files });
  });
}

/** Moves an assessment's decisions to new keys. Call it in the transaction that replaces its reading. */
export async function moveDecisions(owner: string, moved: Map<string, string>): Promise<void> {
  const rows = (await db.decisions.where({ owner }).toArray()).filter(({ key }) => moved.has(key));
  await db.decisions.bulkDelete(rows.map(({ kind, key }) => [owner, kind, key]));
  await db.decisions.bulkPut(rows.map((row) => ({ ...row, key: moved.get(row.key) ?? row.key })));
}

export async function loadCorrections(): Promise<Corrections> {
  const items = await db.library.where({ kind: CORRECTION }).toArray();
  return Object.fromEntries(items.map(({ key, value }) => [key, value as Correction]));
}

/** Remembers a correction for every file of a shape. An empty one forgets it. */
export async function rememberCorrection(shape: string, correction: Correction): Promise<void> {
  if (Object.keys(correction).length === 0) await db.library.delete([CORRECTION, shape]);
  else await db.library.put({ kind: CORRECTION, key: shape, value: correction });
}
