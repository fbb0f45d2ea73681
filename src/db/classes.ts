import { InputError } from '../core/errors';
import { unlessFull } from './full';
import { releaseIdeas } from './shared-ideas';
import { newId } from './ids';
import { forgetImportOf } from './last-import';
import { db } from './schema';
import type { Assessment, SchoolClass } from './types';

/** Gives a class a new revision, and returns the one before. Every transaction that changes a class calls it. */
export async function touchClass(classId: string, revision = newId()): Promise<string> {
  const before = await db.classes.get(classId);
  if (!before) throw new InputError('This class has been deleted, perhaps in another tab.');
  await db.classes.update(classId, { revision, changedAt: Date.now() });
  return before.revision;
}

export function loadClass(classId: string): Promise<SchoolClass | undefined> {
  return db.classes.get(classId);
}

export function loadAssessment(id: string): Promise<Assessment | undefined> {
  return db.assessments.get(id);
}

/** A class's assessments, the earliest first. */
export function assessmentsOf(classId: string): Promise<Assessment[]> {
  return db.assessments.where({ classId }).sortBy('date');
}

/** Also ends the asking for a name, even where the name stays. */
export function renameClass(classId: string, name: string): Promise<void> {
  return db.transaction('rw', db.classes, async () => {
    await touchClass(classId);
    await db.classes.update(classId, { name, asksName: false });
  });
}

export function editAssessment(
  { id, classId }: Assessment,
  edit: Partial<Pick<Assessment, 'title' | 'date'>>,
): Promise<void> {
  return db.transaction('rw', db.classes, db.assessments, async () => {
    await touchClass(classId);
    await db.assessments.update(id, edit);
  });
}

async function removeAssessments(ids: string[]): Promise<void> {
  await Promise.all([
    forgetImportOf(ids),
    db.outlines.bulkDelete(ids),
    db.assessments.bulkDelete(ids),
    db.readings.bulkDelete(ids),
    db.sources.bulkDelete(ids),
    db.decisions.where('owner').anyOf(ids).delete(),
    db.bank.where('assessmentId').anyOf(ids).delete(),
    db.results.where('assessmentId').anyOf(ids).delete(),
  ]);
}

/**
 * Deletes some quizzes of a class, or all, and the class with its last. A full disk refuses any transaction that
 * writes, so the deleting is one of its own, and the rest can be done without.
 */
async function deleteFrom(classId: string, only?: string): Promise<void> {
  await db.transaction('rw', db.tables, async () => {
    const ids = await db.assessments.where({ classId }).primaryKeys();
    const others = only ? ids.filter((id) => id !== only) : [];
    await removeAssessments(only ? [only] : ids);
    // Results that pool the class may quote this assessment.
    await db.results.where('assessmentId').anyOf(others).delete();
    if (others.length === 0)
      await Promise.all([db.decisions.where({ owner: classId }).delete(), db.classes.delete(classId)]);
    await releaseIdeas(classId);
  });
  await unlessFull(
    db.transaction('rw', [db.classes, db.assessments, db.decisions, db.ideas], async () => {
      if (await db.classes.get(classId)) await touchClass(classId);
      await db.ideas.bulkPut(await releaseIdeas(classId));
    }),
  );
}

/** Its schemes go with it, and so do its ideas, but for those that another class uses. */
export function deleteClass(classId: string): Promise<void> {
  return deleteFrom(classId);
}

/** A class's last assessment takes the class with it. */
export function deleteAssessment({ id, classId }: Assessment): Promise<void> {
  return deleteFrom(classId, id);
}

export function noteBackedUp(classes: SchoolClass[]): Promise<void> {
  return unlessFull(
    db.classes.bulkUpdate(classes.map(({ id, revision }) => ({ key: id, changes: { backedUp: revision } }))),
  );
}

export async function deleteEverything(): Promise<void> {
  // Emptied first, so that other tabs hear of it and close what they show.
  await db.transaction('rw', db.tables, () => Promise.all(db.tables.map((table) => table.clear())));
  await db.delete({ disableAutoOpen: false });
}

/** Every class with its assessments, the most recently changed first. */
export async function listClasses(): Promise<(SchoolClass & { quizzes: Assessment[] })[]> {
  return db.transaction('r', db.classes, db.assessments, async () => {
    const classes = (await db.classes.toArray()).sort((a, b) => b.changedAt - a.changedAt);
    return Promise.all(classes.map(async (each) => ({ ...each, quizzes: await assessmentsOf(each.id) })));
  });
}
