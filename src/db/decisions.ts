import { InputError } from '../core/errors';
import {
  decided,
  IDEAS,
  latestOf,
  movedKey,
  movedValue,
  parseDecisions,
  parseValue,
  RETESTS,
  stands,
  type Change,
  type DecisionKind,
  type Decisions,
  type MovedIds,
  type Question,
} from '../core/gradebook';
import { bankSchemes, questionsToBank } from './bank/upkeep';
import { assessmentsOf, touchClass } from './classes';
import { valueIn, writeIdeas } from './shared-ideas';
import { newId } from './ids';
import { db } from './schema';
import type { Assessment, StoredDecision } from './types';

type Owners = Pick<Assessment, 'id' | 'classId'>;

export interface SaveOptions {
  /** What must stand in the database, or nothing is stored. */
  expected?: Change[];
  /** The questions as read at the assessment's revision. They spare the bank loading every answer. */
  questions?: Question[];
}

/** What a step expected to find has been changed since. */
export class OvertakenError extends Error {}

const placeOf = ({ id, classId }: Owners, { kind, key }: Change): [string, string, string] => [
  kind.scope === 'class' ? classId : id,
  kind.name,
  key,
];
const isIdea = ({ kind }: Change): boolean => kind.scope === 'device';

/** The decisions that hold for one assessment alone, or those of one kind. */
export async function loadOwnDecisions(owner: string, only?: { name: string }): Promise<Decisions> {
  return parseDecisions(await db.decisions.where(only ? { owner, kind: only.name } : { owner }).toArray());
}

/** The decisions of one kind in the class's other quizzes, by key, the earliest quiz's first. */
export async function decidedElsewhere<Value>(quiz: Owners, kind: DecisionKind<Value>): Promise<[string, Value][]> {
  const others = (await assessmentsOf(quiz.classId)).filter(({ id }) => id !== quiz.id);
  const all = await Promise.all(others.map(({ id }) => loadOwnDecisions(id, kind)));
  return all.flatMap((own) => [...decided(own, kind)]);
}

/** The decisions that hold for a whole class, with the ideas that it uses. */
export async function loadClassDecisions(classId: string): Promise<Decisions> {
  const [rows, ideas] = await Promise.all([
    db.decisions.where({ owner: classId }).toArray(),
    db.ideas.where({ classes: classId }).toArray(),
  ]);
  return parseDecisions([
    ...rows,
    ...ideas.map((idea) => ({ kind: IDEAS.name, key: idea.id, value: valueIn(idea, classId) })),
  ]);
}

/** Call it in a transaction that touches the class. */
export async function writeChanges(owners: Owners, all: Change[]): Promise<void> {
  const changes = latestOf(all);
  // It would be called saved, and be gone at the next load.
  const unfit = changes.find(({ kind, value }) => value !== undefined && parseValue(kind, value) === undefined);
  if (unfit) throw new Error(`Reteach cannot store this value as a ‘${unfit.kind.name}’.`);

  const rows = changes.filter((change) => !isIdea(change));
  await db.decisions.bulkPut(
    rows.flatMap((change): StoredDecision[] => {
      const [owner, kind, key] = placeOf(owners, change);
      return change.value === undefined ? [] : [{ owner, kind, key, value: change.value }];
    }),
  );
  await db.decisions.bulkDelete(rows.filter(({ value }) => value === undefined).map((row) => placeOf(owners, row)));
  const ideas = changes.filter(isIdea);
  if (ideas.length > 0) for (const other of await writeIdeas(owners.classId, ideas)) await touchClass(other);
  if (rows.some(({ kind }) => kind.scope === 'assessment'))
    await db.assessments.update(owners.id, { decisionsRevision: newId() });
}

async function allStand(owners: Owners, expected: Change[]): Promise<boolean> {
  const found = await Promise.all(
    expected.map(async (change) => {
      if (!isIdea(change)) return (await db.decisions.get(placeOf(owners, change)))?.value;
      return valueIn(await db.ideas.get(change.key), owners.classId);
    }),
  );
  return expected.every((change, position) => stands(change, found[position]));
}

/** Stores all of the changes or none, and the bank with them. Returns the revision that the class had before. */
export function saveDecisions(
  assessment: Assessment,
  changes: Change[],
  revision: string,
  { expected = [], questions }: SaveOptions = {},
): Promise<string> {
  const tables = [db.classes, db.assessments, db.decisions, db.ideas, db.bank, db.readings, db.outlines];
  return db.transaction('rw', tables, async () => {
    const [before, schemes] = await Promise.all([
      touchClass(assessment.classId, revision),
      questionsToBank(assessment, changes, questions),
    ]);
    const current = await db.assessments.get(assessment.id);
    if (!current) throw new InputError('This quiz has been deleted, perhaps in another tab.');
    if (expected.length > 0 && !(await allStand(assessment, expected))) throw new OvertakenError();
    await writeChanges(assessment, changes);
    if (schemes.size > 0) {
      const known = current.revision === assessment.revision ? questions : undefined;
      const filed = known ?? (await db.readings.get(assessment.id))?.reading.gradebook.questions ?? [];
      await bankSchemes(assessment.id, { students: [], questions: filed, answers: [] }, schemes);
    }
    return before;
  });
}

/** The links of the class's other quizzes to this one's unnamed groups, which they know by their question and students. */
async function moveLinksTo({ id, classId }: Owners, { question, student }: MovedIds): Promise<void> {
  for (const { id: owner } of await assessmentsOf(classId)) {
    const rows = (await db.decisions.where({ owner, kind: RETESTS.name }).toArray()).flatMap((row) => {
      const { linked, group } = parseValue(RETESTS, row.value) ?? {};
      if (group?.quiz !== id) return [];
      const students = group.students.map((each) => student.get(each) ?? each);
      const now = { quiz: id, question: question.get(group.question) ?? group.question, students };
      return { ...row, value: { linked, group: now } };
    });
    if (rows.length === 0) continue;
    await db.decisions.bulkPut(rows);
    await db.assessments.update(owner, { decisionsRevision: newId() });
  }
}

/** Makes an assessment's decisions follow ids that change. Call it in the transaction that replaces its reading. */
export async function moveDecisions(quiz: Owners, moved: MovedIds): Promise<void> {
  const owner = quiz.id;
  await moveLinksTo(quiz, moved);
  const moves = (await db.decisions.where({ owner }).toArray())
    .map((row) => ({ row, key: movedKey(row, moved), value: movedValue(row, moved) }))
    .filter(({ row, key, value }) => key !== row.key || value !== row.value);
  await db.decisions.bulkDelete(moves.map(({ row }) => [owner, row.kind, row.key]));
  await db.decisions.bulkPut(moves.map(({ row, ...now }) => ({ ...row, ...now })));
  await db.assessments.update(owner, { decisionsRevision: newId() });
}
