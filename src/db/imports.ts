import { QuizSchemes } from '../core/bank';
import { InputError } from '../core/errors';
import {
  COMMENTS,
  followingMarks,
  isOnPaper,
  KNOWN_QUESTIONS,
  MARKS,
  PLACEMENTS,
  POINT_RULINGS,
  withChanges,
  type Change,
  type Gradebook,
  type MovedIds,
} from '../core/gradebook';
import { listFileIdeas } from '../core/ideas';
import { inheritances, withMovedIds, type Inheritance } from '../formats/combine/carry';
import { outlineOf, type Outline } from '../formats/combine/outline';
import { sharesToKeep } from '../formats/combine/shares';
import { keepShares, type Rescaling } from '../formats/export/guesses';
import type { Corrections } from '../formats/layout/recall';
import type { Correction } from '../formats/layout/roles';
import type { InputFile, Reading } from '../formats/types';
import { copiesFor } from './bank/known';
import { bankSchemes } from './bank/upkeep';
import { touchClass } from './classes';
import { loadClassDecisions, loadOwnDecisions, moveDecisions, writeChanges } from './decisions';
import { newId } from './ids';
import { takeKnownNames } from './known-names';
import { forgetImportOf } from './last-import';
import { db } from './schema';
import { takeStarters } from './starters';
import type { Assessment, SchoolClass } from './types';

const CORRECTION = 'correction';

export interface NewAssessment {
  id?: string;
  title: string;
  date: number;
  reading: Reading;
  files: InputFile[];
  /** The `KNOWN_QUESTIONS` of those that were taken from the bank. */
  links?: Change[];
}

export interface ListedQuiz {
  assessment: Assessment;
  schoolClass: SchoolClass;
  outline: Outline;
}

/** Stores all that `work` writes, or none of it. It may wait for this folder's functions, and for nothing else. */
export function atomically<Result>(work: () => Promise<Result>): Promise<Result> {
  return db.transaction('rw', db.tables, work);
}

/** Stores what was read, with an id for each idea that it names, and the schemes that it brings. */
async function putReading(
  owners: Pick<Assessment, 'id' | 'classId'>,
  reading: Reading,
  files: InputFile[],
): Promise<void> {
  if (!isOnPaper(reading.gradebook)) await takeKnownNames(owners, reading);
  await db.readings.put({ assessmentId: owners.id, reading });
  await db.sources.put({ assessmentId: owners.id, files });
  await db.outlines.put({ assessmentId: owners.id, outline: outlineOf(reading, files) });
  await writeChanges(owners, listFileIdeas(reading.gradebook, await loadClassDecisions(owners.classId), newId));
  await takeStarters(owners, reading.gradebook);
  await bankSchemes(owners.id, reading.gradebook);
}

/** Stores an assessment in the class with this id, or in a new one. Returns the assessment's id. */
export function addAssessment(
  target: string | (Pick<SchoolClass, 'name' | 'invented' | 'asksName'> & { id?: string }),
  { id = newId(), title, date, reading, files, links = [] }: NewAssessment,
): Promise<string> {
  return atomically(async () => {
    const classId = typeof target === 'string' ? target : (target.id ?? newId());
    if (typeof target === 'string') await touchClass(classId);
    else await db.classes.add({ ...target, id: classId, revision: newId(), changedAt: Date.now() });

    await db.assessments.add({ id, classId, title, date, revision: newId(), decisionsRevision: newId() });
    await writeChanges(
      { id, classId },
      await copiesFor({ id, classId, title }, reading.gradebook, withChanges(await loadClassDecisions(classId), links)),
    );
    await putReading({ id, classId }, reading, files);
    return id;
  });
}

/** Gives the questions that are added to a stored quiz the schemes of their `links`. Call it before they are stored. */
export async function takeSchemes(quiz: Assessment, filed: Gradebook, links: Change[]): Promise<void> {
  for (const link of links) {
    const decisions = withChanges(await loadClassDecisions(quiz.classId), [link]);
    await writeChanges(quiz, await copiesFor(quiz, filed, decisions, link.key));
  }
}

/** Every stored assessment with its class and its outline, the earliest first. Best called in a worker. */
export function loadListedQuizzes(): Promise<ListedQuiz[]> {
  return db.transaction('r', [db.classes, db.assessments, db.outlines, db.readings, db.sources], async () => {
    const classes = new Map((await db.classes.toArray()).map((schoolClass) => [schoolClass.id, schoolClass]));
    const assessments = await db.assessments.toCollection().sortBy('date');
    const outlines = await db.outlines.bulkGet(assessments.map(({ id }) => id));
    const quizzes: ListedQuiz[] = [];
    for (const [at, assessment] of assessments.entries()) {
      const reading = outlines[at] ? undefined : await loadReading(assessment.id);
      const outline = reading ? outlineOf(reading, await loadFiles(assessment.id)) : outlines[at]?.outline;
      const schoolClass = classes.get(assessment.classId);
      if (schoolClass && outline) quizzes.push({ assessment, schoolClass, outline });
    }
    return quizzes;
  });
}

/** Stores the outlines that had to be made for quizzes from an older version or a backup, if these are as they were. */
export async function keepOutlines(quizzes: { stored?: Assessment; outline: Outline }[]): Promise<void> {
  const present = new Set(await db.outlines.toCollection().primaryKeys());
  for (const { stored, outline } of quizzes) {
    if (stored && !present.has(stored.id) && (await db.assessments.get(stored.id))?.revision === stored.revision)
      await db.outlines.add({ assessmentId: stored.id, outline });
  }
}

export async function loadReading(assessmentId: string): Promise<Reading | undefined> {
  return (await db.readings.get(assessmentId))?.reading;
}

export async function loadFiles(assessmentId: string): Promise<InputFile[]> {
  return (await db.sources.get(assessmentId))?.files ?? [];
}

const ON_ANSWERS = [MARKS, PLACEMENTS, POINT_RULINGS, COMMENTS];

/** Copies the decisions on answers to the answers that inherit them. */
async function passOnDecisions(owner: string, heirs: Inheritance[]): Promise<void> {
  const kinds = await Promise.all(ON_ANSWERS.map(({ name }) => db.decisions.where({ owner, kind: name }).toArray()));
  const copies = kinds.flatMap((rows) => {
    const byKey = new Map(rows.map((row) => [row.key, row]));
    return heirs.flatMap(({ from, to }) => {
      const row = byKey.get(from);
      return row ? { ...row, key: to } : [];
    });
  });
  if (copies.length === 0) return;
  await db.decisions.bulkPut(copies);
  await db.assessments.update(owner, { decisionsRevision: newId() });
}

/** Fits the decisions on answers to a new reading. Call it before that is stored. */
async function carryDecisions(quiz: Assessment, reading: Reading, moved?: MovedIds): Promise<Rescaling[]> {
  const decisions = await loadOwnDecisions(quiz.id);
  const stored = ON_ANSWERS.some(({ name }) => decisions.get(name)?.size) && (await loadReading(quiz.id));
  if (!stored) return [];
  const before = withMovedIds(stored, moved);
  const rescalings = sharesToKeep(before.gradebook, reading.gradebook, decisions);
  await writeChanges(quiz, keepShares(rescalings, before.gradebook, decisions));
  await passOnDecisions(quiz.id, inheritances(before, reading));
  return rescalings;
}

/** What a newer file states outweighs what the quiz took from the bank. The teacher's marks keep their share. */
async function yieldToFile(quiz: Assessment, { gradebook }: Reading): Promise<Rescaling[]> {
  if ((await db.decisions.where({ owner: quiz.id, kind: KNOWN_QUESTIONS.name }).count()) === 0) return [];
  const decisions = await loadOwnDecisions(quiz.id);
  const { changes, rescalings } = new QuizSchemes(gradebook, decisions).yieldToFile();
  await writeChanges(quiz, [...changes, ...keepShares(rescalings, gradebook, decisions)]);
  return rescalings.filter(({ isMarked }) => isMarked);
}

/**
 * Replaces what was read for an assessment, unless another tab has done so since `assessment` was loaded. Its decisions
 * follow the ids that have `moved`. Gives the questions on which the teacher's marks were brought to a new maximum.
 */
export function replaceReading(
  { id, revision }: Assessment,
  reading: Reading,
  files: InputFile[],
  moved?: MovedIds,
): Promise<Rescaling[]> {
  return atomically(async () => {
    const current = await db.assessments.get(id);
    if (current?.revision !== revision) {
      throw new InputError('This quiz has just been changed or deleted in another tab. Nothing was stored: try again.');
    }
    await touchClass(current.classId);
    await db.assessments.update(id, { revision: newId() });
    if (moved) await moveDecisions(current, moved);
    const rescalings = [...(await carryDecisions(current, reading, moved)), ...(await yieldToFile(current, reading))];
    await writeChanges(current, followingMarks({ ...reading, decisions: await loadOwnDecisions(id) }));
    await forgetImportOf([id]);
    await putReading(current, reading, files);
    return rescalings;
  });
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
