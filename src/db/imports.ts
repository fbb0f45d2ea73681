import type { Reading } from '../formats/types';
import { touchClass } from './classes';
import { db, newId, type SchoolClass, type StoredSource } from './schema';

export interface NewAssessment {
  title: string;
  date: number;
  reading: Reading;
  files: StoredSource['files'];
}

/** Stores an assessment in the class with this id, or in a new one. Returns the assessment's id. */
export function addAssessment(
  target: string | Pick<SchoolClass, 'name' | 'invented'>,
  { title, date, reading, files }: NewAssessment,
): Promise<string> {
  return db.transaction('rw', db.tables, async () => {
    const classId = typeof target === 'string' ? target : newId();
    if (typeof target === 'string') await touchClass(classId);
    else await db.classes.add({ ...target, id: classId, revision: newId(), changedAt: Date.now() });
    const id = newId();
    await db.assessments.add({ id, classId, title, date, revision: newId() });
    await db.readings.add({ assessmentId: id, reading });
    await db.sources.add({ assessmentId: id, files });
    return id;
  });
}
