// Keeps the bank in step with the quizzes. Call these in the transaction that changes one.
import {
  keyOf,
  MARKS,
  parseDecisions,
  partsOf,
  type Change,
  type Gradebook,
  type Question,
} from '../../core/gradebook';
import { classGate } from '../class-gate';
import { db } from '../schema';
import type { Assessment } from '../types';
import { bankEntriesOf, SCHEME_KINDS } from './entries';

/** Those of the questions on which the teacher has given a mark. It reads at most one key for each. */
async function markedAmong(owner: string, questions: string[]): Promise<Set<string>> {
  const hasMark = async (prefix: string): Promise<boolean> => {
    const range = db.decisions
      .where('[owner+kind+key]')
      .between([owner, MARKS.name, prefix], [owner, MARKS.name, `${prefix}\uffff`]);
    return (await range.limit(1).primaryKeys()).length > 0;
  };
  if (!(await hasMark(''))) return new Set();
  const found = await Promise.all(questions.map((question) => hasMark(keyOf(question, ''))));
  return new Set(questions.filter((_, at) => found[at]));
}

/** Brings the bank up to date with a quiz as it was read, or with `only` some of its questions, which needs no answers. */
export async function bankSchemes(id: string, filed: Gradebook, only?: ReadonlySet<string>): Promise<void> {
  const assessment = await db.assessments.get(id);
  if (!assessment || (await db.classes.get(assessment.classId))?.invented) return;
  const questions = only ? [...only] : filed.questions.map((question) => question.id);
  const [rows, markedByTeacher, stored] = await Promise.all([
    Promise.all(SCHEME_KINDS.map((kind) => db.decisions.where({ owner: id, kind }).toArray())),
    markedAmong(id, questions),
    only ? db.bank.bulkGet(questions.map((question) => [id, question])) : db.bank.where({ assessmentId: id }).toArray(),
  ]);
  const before = stored.filter((entry) => entry !== undefined);
  const decisions = parseDecisions(rows.flat());
  await db.bank.bulkDelete(before.map(({ question }) => [id, question]));
  await db.bank.bulkAdd(bankEntriesOf({ assessment, filed, decisions, markedByTeacher, before, only }, Date.now()));
}

/** The questions whose entries these changes may alter. Of a question's marks, only the first and the last can. */
export async function questionsToBank(
  { id }: Pick<Assessment, 'id'>,
  changes: Change[],
  filed?: Question[],
): Promise<Set<string>> {
  const questionsOf = (wanted: (change: Change) => boolean): Set<string> =>
    new Set(changes.filter(wanted).map(({ key }) => partsOf(key)[0]));
  const questions = questionsOf(({ kind }) => SCHEME_KINDS.includes(kind.name));
  const marked = [...questionsOf(({ kind }) => kind === MARKS)];
  if (marked.length === 0) return questions;
  const unmarked = questionsOf(({ kind, value }) => kind === MARKS && value === undefined);
  const entries = await db.bank.bulkGet(marked.map((question) => [id, question]));
  for (const [at, question] of marked.entries()) {
    const by = entries[at]?.marked;
    const hasTexts = (): boolean => filed?.find((one) => one.id === question)?.kind !== 'marks';
    if (by ? by === 'teacher' && unmarked.has(question) : hasTexts()) questions.add(question);
  }
  return questions;
}

/** New whenever a question joins or leaves a lineage, or the bank's own entries change. It reads no entry. */
export async function bankStamp(): Promise<string> {
  return JSON.stringify(await Promise.all([db.bank.count(), db.bank.orderBy('since').lastKey()]));
}

/** The ids of a quiz's questions that are in the bank. */
export async function bankedQuestions(assessmentId: string): Promise<string[]> {
  return (await db.bank.where({ assessmentId }).primaryKeys()).map(([, question]) => question);
}

/** Where the bank holds a name for an idea, a later rename in a class is the later word. */
export async function renameInBank(classId: string, id: string, name: string): Promise<void> {
  const entries = await db.bank.where({ named: id }).toArray();
  if (entries.length === 0) return;
  const now = { id, name: (await classGate(classId))(name) };
  await db.bank.bulkPut(
    entries.map((entry) => ({ ...entry, names: entry.names?.map((one) => (one.id === id ? now : one)) })),
  );
}
