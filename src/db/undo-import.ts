// The last import keeps what it replaced, so that it can be taken back.
import { InputError } from '../core/errors';
import {
  decided,
  followingMarks,
  FILE_IDEAS,
  IDEAS,
  keyOf,
  MARKS,
  movedKey,
  movedValue,
  parseDecisions,
  QUESTION_EDITS,
  unset,
  type Gradebook,
  type Mark,
  type MovedIds,
} from '../core/gradebook';
import { outlineOf } from '../formats/combine/outline';
import { changedGuesses, sharesToKeep } from '../formats/combine/shares';
import { standsIn } from '../formats/combine/standing';
import { rescaler, type Rescaling } from '../formats/export/guesses';
import type { Reading } from '../formats/types';
import { bankSchemes } from './bank/upkeep';
import { deleteAssessment, touchClass } from './classes';
import { writeIdeas } from './shared-ideas';
import { newId } from './ids';
import { atomically, loadReading } from './imports';
import { LAST, loadLastImport } from './last-import';
import { db } from './schema';
import type { Assessment, ImportedClass, LastImport, ReplacedQuiz, StoredDecision } from './types';

const GONE = 'That import can no longer be undone: another has followed it, or its quiz has been fixed or deleted.';

/** What the teacher has decided since an import, about work that came with it. */
export interface Losses {
  marks: number;
  /** Ideas given to answers, model answers, merges and the like. */
  others: number;
}

const decisionsOf = (owner: string): Promise<StoredDecision[]> => db.decisions.where({ owner }).toArray();
const placeOf = ({ kind, key }: StoredDecision): string => keyOf(kind, key);

function madeSince(imported: StoredDecision[], current: StoredDecision[]): StoredDecision[] {
  const values = new Map(imported.map((row) => [placeOf(row), JSON.stringify(row.value)]));
  return current.filter((row) => values.get(placeOf(row)) !== JSON.stringify(row.value));
}

async function snapshotOf(assessmentId: string): Promise<Omit<ReplacedQuiz, 'decisionsAfter'> | undefined> {
  const [assessment, stored, source] = await Promise.all([
    db.assessments.get(assessmentId),
    db.readings.get(assessmentId),
    db.sources.get(assessmentId),
  ]);
  if (!assessment || !stored) return undefined;
  const [decisions, bank] = await Promise.all([decisionsOf(assessmentId), db.bank.where({ assessmentId }).toArray()]);
  return { assessmentId, assessment, reading: stored.reading, files: source?.files ?? [], decisions, bank };
}

async function sharedBy(id: string): Promise<{ decisions: StoredDecision[]; ideas: string[] }> {
  return { decisions: await decisionsOf(id), ideas: await db.ideas.where({ classes: id }).primaryKeys() };
}

/** Stores all that `work` writes to these quizzes or none of it, as the import that can be undone. */
export function undoably(
  files: string[],
  quizzes: (Pick<Assessment, 'id' | 'classId'> & { moved?: MovedIds })[],
  work: () => Promise<void>,
): Promise<void> {
  return atomically(async () => {
    const classIds = [...new Set(quizzes.map(({ classId }) => classId))];
    const [snapshots, classesBefore, sharedBefore] = await Promise.all([
      Promise.all(quizzes.map(({ id }) => snapshotOf(id))),
      db.classes.bulkGet(classIds),
      Promise.all(classIds.map(sharedBy)),
    ]);
    await work();

    await db.replaced.clear();
    const imported: LastImport['quizzes'] = [];
    for (const [at, { id, moved }] of quizzes.entries()) {
      const [assessment, snapshot] = [await db.assessments.get(id), snapshots[at]];
      if (snapshot) await db.replaced.add({ ...snapshot, moved, decisionsAfter: await decisionsOf(id) });
      if (assessment)
        imported.push({ ...assessment, isNew: !snapshot, ...(!snapshot && { copied: await decisionsOf(id) }) });
    }
    const classes: ImportedClass[] = [];
    for (const [at, id] of classIds.entries()) {
      const [now, { decisions, ideas }, before] = [await db.classes.get(id), await sharedBy(id), classesBefore[at]];
      const [knownDecisions, knownIdeas] = [sharedBefore[at].decisions.map(placeOf), sharedBefore[at].ideas].map(
        (keys) => new Set(keys),
      );
      const addedDecisions = decisions.filter((row) => !knownDecisions.has(placeOf(row)));
      const addedIdeas = ideas.filter((idea) => !knownIdeas.has(idea));
      if (now && before) classes.push({ before, revision: now.revision, addedDecisions, addedIdeas });
    }
    await db.lastImport.put({ key: LAST, id: newId(), at: Date.now(), files, quizzes: imported, classes });
  });
}

/** The decisions from before an import and those made since, with every mark out of the maximum that undoing it leaves. */
function onOneScale(
  filed: Gradebook,
  now: Gradebook,
  earlier: StoredDecision[],
  since: StoredDecision[],
): StoredDecision[] {
  const [before, edits] = [parseDecisions(earlier), decided(parseDecisions(since), QUESTION_EDITS)];
  const rescaled = (rows: StoredDecision[], rescalings: Rescaling[]): StoredDecision[] => {
    const rescale = rescaler(rescalings, filed, before);
    return rows.map((row) => (row.kind === MARKS.name ? { ...row, value: rescale(row.key, row.value as Mark) } : row));
  };
  // A maximum that the teacher has given since stays, and so do the marks as they saw them then.
  const stays = ({ question }: Rescaling): boolean => edits.get(question)?.max !== undefined;
  const reverted = changedGuesses(filed, now, before).filter((one) => !stays(one));
  return [
    ...rescaled(earlier, sharesToKeep(filed, now, before).filter(stays)),
    ...rescaled(
      since,
      reverted.map(({ question, from, to }) => ({ question, from: to, to: from })),
    ),
  ];
}

/** A quiz's decisions from before the import with those made since, and the ones among these that have no place there. */
function decisionsToRestore(
  { assessment, decisions, decisionsAfter, reading, moved }: ReplacedQuiz,
  current: StoredDecision[],
  now: Reading | undefined,
): Record<'kept' | 'lost', StoredDecision[]> {
  const inverse = (ids: ReadonlyMap<string, string> = new Map()): Map<string, string> =>
    new Map([...ids].map(([from, to]) => [to, from]));
  const back = { student: inverse(moved?.student), question: inverse(moved?.question) };
  const asBefore = (row: StoredDecision): StoredDecision => ({
    ...row,
    key: movedKey(row, back),
    value: movedValue(row, back),
  });
  const present = new Set(current.map(placeOf));
  const kept = new Map(decisions.map((row) => [placeOf(row), row]));
  for (const row of decisionsAfter) if (!present.has(placeOf(row))) kept.delete(placeOf(asBefore(row)));

  const made = madeSince(decisionsAfter, current).map(asBefore);
  const stands = standsIn(reading);
  const since = made.filter(stands);
  for (const row of now ? onOneScale(reading.gradebook, now.gradebook, [...kept.values()], since) : since)
    kept.set(placeOf(row), row);
  // The maxima are the earlier file's again.
  for (const { kind, key, value } of followingMarks({ ...reading, decisions: parseDecisions([...kept.values()]) })) {
    const row = { owner: assessment.id, kind: kind.name, key, value };
    kept.set(placeOf(row), row);
  }
  return { kept: [...kept.values()], lost: made.filter((row) => !stands(row)) };
}

async function restoreQuiz(
  imported: Assessment,
  replaced: ReplacedQuiz,
  kept: StoredDecision[],
  untouched: boolean,
): Promise<void> {
  const { assessmentId, assessment, reading, files, bank } = replaced;
  const decisionsRevision = untouched ? assessment.decisionsRevision : newId();
  await db.assessments.update(assessmentId, { revision: assessment.revision, decisionsRevision });
  // Another period may have shortened its title. One that the teacher has given since stays.
  await db.assessments
    .where({ id: assessmentId })
    .and(({ title }) => title === imported.title)
    .modify({ title: assessment.title });
  await db.readings.put({ assessmentId, reading });
  await db.sources.put({ assessmentId, files });
  await db.outlines.put({ assessmentId, outline: outlineOf(reading, files) });
  await db.decisions.where({ owner: assessmentId }).delete();
  await db.decisions.bulkAdd(kept);
  await db.bank.where({ assessmentId }).delete();
  await db.bank.bulkAdd(bank);
  if (!untouched) await bankSchemes(assessmentId, reading.gradebook);
}

/** An idea that the import brought stays if anything has changed in its class, since it may be in use by then. */
async function restoreClass({ before, addedDecisions, addedIdeas }: ImportedClass, untouched: boolean): Promise<void> {
  if (!untouched) return void (await touchClass(before.id));
  await db.decisions.bulkDelete(addedDecisions.map(({ owner, kind, key }) => [owner, kind, key]));
  await writeIdeas(
    before.id,
    addedIdeas.map((idea) => unset(IDEAS, idea)),
  );
  await db.classes.update(before.id, { revision: before.revision, changedAt: before.changedAt });
}

/**
 * Takes back the import with this id, and gives nothing. If that would delete more of the teacher's work than they have
 * `accepted`, or they have yet to be asked, it changes nothing and says how much it would.
 */
export function undoImport(id: string, accepted?: Losses): Promise<Losses | undefined> {
  return atomically(async () => {
    const last = await loadLastImport();
    if (last?.id !== id) throw new InputError(GONE);
    const plans = await Promise.all(
      last.quizzes.map(async (quiz) => {
        const [now, replaced, rows] = await Promise.all([
          db.assessments.get(quiz.id),
          db.replaced.get(quiz.id),
          decisionsOf(quiz.id),
        ]);
        const untouched = now?.decisionsRevision === quiz.decisionsRevision;
        const reading = replaced && !untouched ? await loadReading(quiz.id) : undefined;
        return {
          quiz,
          replaced,
          untouched,
          ...(replaced
            ? decisionsToRestore(replaced, rows, reading)
            : { kept: [], lost: madeSince(quiz.copied ?? [], rows) }),
        };
      }),
    );
    const lost = plans.flatMap((plan) => plan.lost);
    // A class that the import began goes with its quizzes, and so does whatever was decided for all of it.
    const known = new Set(last.classes.map(({ before }) => before.id));
    for (const classId of new Set(last.quizzes.map((quiz) => quiz.classId).filter((one) => !known.has(one))))
      lost.push(...(await decisionsOf(classId)).filter(({ kind }) => kind !== FILE_IDEAS.name));
    const marks = lost.filter(({ kind }) => kind === MARKS.name).length;
    if (!accepted || marks > accepted.marks || lost.length - marks > accepted.others)
      return { marks, others: lost.length - marks };

    const classesNow = await db.classes.bulkGet([...known]);
    for (const { quiz, replaced, kept, untouched } of plans) {
      if (replaced) await restoreQuiz(quiz, replaced, kept, untouched);
      else await deleteAssessment(quiz);
    }
    for (const [at, imported] of last.classes.entries()) {
      // Its older quizzes may have been deleted since.
      if (await db.classes.get(imported.before.id))
        await restoreClass(imported, classesNow[at]?.revision === imported.revision);
    }
    await Promise.all([db.lastImport.clear(), db.replaced.clear()]);
    return undefined;
  });
}
