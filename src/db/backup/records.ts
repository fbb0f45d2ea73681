// What a backup is made of, and the checks that each record passes on its way out and on its way in.
import * as v from 'valibot';
import { IDEAS, isReadable, SCHEME_PART, type Example } from '../../core/gradebook';
import type { InputFile, Reading } from '../../formats/types';
import { NO_QUIZ } from '../bank/entries';
import type { BankEntry, ClassRows, LibraryItem, SchoolClass, StoredDecision, StoredIdea } from '../types';

/** A row that the device could not read is backed up with this flag. It is restored as it is, and spoils nothing. */
type Flagged<Row> = Row & { unreadable?: true };

/** A class but for its quizzes' contents, which follow it. */
export interface ClassRecord extends Pick<ClassRows, 'assessments' | 'bank'> {
  is: 'class';
  schoolClass: SchoolClass;
  decisions: Flagged<StoredDecision>[];
  ideas: Flagged<Omit<StoredIdea, 'classes'>>[];
}

export interface QuizRecord {
  is: 'quiz';
  assessmentId: string;
  reading: Reading;
}

/** Apart from their quiz, so that the two need not be in memory together. */
export interface FilesRecord {
  is: 'files';
  assessmentId: string;
  files: InputFile[];
}

/** One of the bank's own entries, with any nameless answers that were kept for it. */
export interface SchemeRecord {
  is: 'scheme';
  entry: BankEntry;
  examples?: Example[];
}

export type BackupRecord = ClassRecord | QuizRecord | FilesRecord | SchemeRecord | ({ is: 'library' } & LibraryItem);

const text = v.string();
const rows = <Entries extends v.ObjectEntries>(entries: Entries): v.GenericSchema => {
  const row = v.object(entries);
  // Checked row by row, since a schema of the whole list would copy it.
  return v.custom((list) => Array.isArray(list) && list.every((each) => v.is(row, each)));
};

export const SCHOOL_CLASS = { id: text, name: text, revision: text, changedAt: v.number() };
export const ASSESSMENT = { id: text, classId: text, title: text, date: v.number(), revision: text };
export const DECISION = { owner: text, kind: text, key: text, value: v.unknown() };
export const LIBRARY_ITEM = { kind: text, key: text, value: v.unknown() };
export const READING = v.object({
  source: v.object({ roster: rows({ student: text }) }),
  gradebook: v.object({
    students: rows({ id: text, name: text }),
    questions: rows({ id: text, text, kind: v.picklist(['written', 'choice', 'marks']), max: v.number() }),
    answers: rows({
      student: text,
      question: text,
      text,
      score: v.nullable(v.number()),
      idea: v.optional(text),
      ideas: v.optional(v.array(text)),
    }),
  }),
});

const texts = v.array(text);
const BANK_ENTRY = {
  assessmentId: text,
  question: text,
  text,
  key: text,
  tag: text,
  lineage: text,
  around: texts,
  repeats: v.number(),
  since: v.number(),
  stated: v.optional(text),
  goesWith: v.optional(text),
  title: v.optional(text),
  parts: rows({ part: SCHEME_PART.schema, at: v.number() }),
  names: v.optional(rows({ id: text, name: text })),
  named: v.optional(texts),
};
const EXAMPLE = {
  text,
  choice: v.optional(text),
  ideas: v.optional(texts),
  refused: v.optional(texts),
  share: v.optional(v.pipe(v.number(), v.minValue(0), v.maxValue(1))),
};

const RECORD = v.variant('is', [
  v.object({
    is: v.literal('class'),
    schoolClass: v.object(SCHOOL_CLASS),
    assessments: rows({ ...ASSESSMENT, decisionsRevision: text }),
    decisions: rows(DECISION),
    ideas: rows({ id: text, value: v.unknown() }),
    bank: rows(BANK_ENTRY),
  }),
  v.object({
    is: v.literal('quiz'),
    assessmentId: text,
    reading: READING,
  }),
  v.object({ is: v.literal('files'), assessmentId: text, files: rows({ name: text, bytes: v.instance(Uint8Array) }) }),
  v.object({
    is: v.literal('scheme'),
    entry: v.object({ ...BANK_ENTRY, assessmentId: v.literal(NO_QUIZ) }),
    examples: v.optional(rows(EXAMPLE)),
  }),
  v.object({ is: v.literal('library'), ...LIBRARY_ITEM }),
]);

const passes = (row: { value: unknown }): boolean => isReadable({ kind: IDEAS.name, ...row });

export function flagged<Row extends { value: unknown }>(list: Row[]): Flagged<Row>[] {
  return list.map((row) => (passes(row) ? row : { ...row, unreadable: true }));
}

export function unflagged<Row>(list: Flagged<Row>[]): Row[] {
  return list.map(({ unreadable, ...row }) => row as Row);
}

function isWhole({ schoolClass, assessments, decisions, ideas, bank }: ClassRecord): boolean {
  const quizzes = new Set(assessments.map(({ id }) => id));
  return (
    assessments.length > 0 &&
    assessments.every(({ classId }) => classId === schoolClass.id) &&
    decisions.every(({ owner }) => owner === schoolClass.id || quizzes.has(owner)) &&
    bank.every(({ assessmentId }) => quizzes.has(assessmentId)) &&
    [...decisions, ...ideas].every((row) => row.unreadable || passes(row))
  );
}

export function isRecord(value: unknown): value is BackupRecord {
  return v.is(RECORD, value) && (value.is !== 'class' || isWhole(value as ClassRecord));
}
