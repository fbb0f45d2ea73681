import Dexie, { type Table } from 'dexie';
import type { InputFile, Reading } from '../formats/types';

export interface SchoolClass {
  id: string;
  name: string;
  /** The sample class, whose students and answers are made up. */
  invented?: boolean;
  /** New after every change to the class, its assessments or its decisions. */
  revision: string;
  changedAt: number;
  /** The revision that the latest backup holds. */
  backedUp?: string;
}

/** What is listed about an assessment. Its contents are a `StoredReading`, loaded only when needed. */
export interface Assessment {
  id: string;
  classId: string;
  title: string;
  /** When the class took it; orders the term. */
  date: number;
  /** New whenever its reading is replaced. */
  revision: string;
}

export interface StoredReading {
  assessmentId: string;
  reading: Reading;
}

/** The files as they were dropped, so that they can be read again another way. */
export interface StoredSource {
  assessmentId: string;
  files: InputFile[];
}

export interface StoredDecision {
  /** The id of the class or the assessment, by the scope of the decision's kind. */
  owner: string;
  kind: string;
  key: string;
  value: unknown;
}

/** A computed result, kept only to save time. It holds while its stamp matches. */
export interface StoredResult {
  assessmentId: string;
  name: string;
  stamp: string;
  value: unknown;
}

/** Something that serves every class on this device: a scorer, word vectors, a remembered file shape. */
export interface LibraryItem<Value = unknown> {
  kind: string;
  key: string;
  value: Value;
}

// Strict durability: a write is on the disk before the screen calls it saved.
export const db = new Dexie('reteach', { chromeTransactionDurability: 'strict', cache: 'disabled' }) as Dexie & {
  classes: Table<SchoolClass, string>;
  assessments: Table<Assessment, string>;
  readings: Table<StoredReading, string>;
  sources: Table<StoredSource, string>;
  decisions: Table<StoredDecision, [string, string, string]>;
  results: Table<StoredResult, [string, string]>;
  library: Table<LibraryItem, [string, string]>;
};

db.version(1).stores({
  classes: 'id',
  assessments: 'id, classId',
  readings: 'assessmentId',
  sources: 'assessmentId',
  decisions: '[owner+kind+key], owner',
  results: '[assessmentId+name], assessmentId',
  library: '[kind+key], kind',
});

/** Works on plain HTTP too, where `crypto.randomUUID` is missing. */
export function newId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(2)), (part) => part.toString(36)).join('');
}
