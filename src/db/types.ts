import type { Asking } from '../core/bank';
import type { Example, MovedIds } from '../core/gradebook';
import type { Outline } from '../formats/combine/outline';
import type { InputFile, Reading } from '../formats/types';

export interface SchoolClass {
  id: string;
  name: string;
  /** The sample class, whose students and answers are made up. */
  invented?: boolean;
  /** Whether its name is still automatic, and the teacher has not said to keep it. Unset in format 1. */
  asksName?: boolean;
  /** New after every change to the class, its assessments, its decisions or an idea that it uses. */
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
  /** New whenever one of its own decisions changes. Its class's decisions and ideas do not count. */
  decisionsRevision: string;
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

/** It follows from the reading and the files, so one that is missing is made again. */
export interface StoredOutline {
  assessmentId: string;
  outline: Outline;
}

export interface StoredDecision {
  /** The id of the class or the assessment, by the scope of the decision's kind. */
  owner: string;
  kind: string;
  key: string;
  value: unknown;
}

/** An idea as one class has it. */
export interface IdeaInClass {
  classId: string;
  value: unknown;
  /** What another class's rename replaced. It comes back if that class returns to the state `until`, as by Undo. */
  former?: { value: unknown; until: string };
}

export interface StoredIdea {
  id: string;
  /** The ids of the classes that use it; at least one. */
  classes: string[];
  /** As the first of them has it, and any other that is not in `own`. */
  value: unknown;
  own?: IdeaInClass[];
}

/** The scheme of one question of one quiz. The bank's own entry of a lineage has `NO_QUIZ`, and the lineage for its question. */
export interface BankEntry extends Asking {
  assessmentId: string;
  question: string;
  text: string;
  /** Who has marked some of its answers. */
  marked?: 'file' | 'teacher';
  /** The teacher deleted the scheme from the bank, and has not changed it in this quiz since. */
  deleted?: boolean;
  /** Only in the bank's own entry: the title of the quiz that it came from, its ideas' names, and their ids for the index. */
  title?: string;
  names?: { id: string; name: string }[];
  named?: string[];
}

/** The answers of deleted quizzes that the teacher chose to keep, with the names hidden. */
export interface KeptAnswers {
  lineage: string;
  examples: Example[];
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

/** The file in which a backup is kept current. There is at most one. */
export interface KeptFile {
  id: string;
  handle: FileSystemFileHandle;
  /** Of the work that it holds. */
  stamp?: string;
  savedAt?: number;
}

/** What an import did to a class that was there before. */
export interface ImportedClass {
  before: SchoolClass;
  /** As the import left it. */
  revision: string;
  addedDecisions: StoredDecision[];
  addedIdeas: string[];
}

export interface LastImport {
  key: string;
  id: string;
  at: number;
  files: string[];
  /** As the import left them. */
  quizzes: (Assessment & { isNew: boolean; /** What a new quiz took from the bank. */ copied?: StoredDecision[] })[];
  classes: ImportedClass[];
}

/** A quiz as it was before the last import updated it. */
export interface ReplacedQuiz extends StoredReading, StoredSource {
  assessment: Assessment;
  decisions: StoredDecision[];
  bank: BankEntry[];
  /** Its decisions as the import left them, and the ids that the import changed. */
  decisionsAfter: StoredDecision[];
  moved?: MovedIds;
}

/** The rows of some whole classes, but for their files. */
export interface ClassRows {
  classes: SchoolClass[];
  assessments: Assessment[];
  readings: StoredReading[];
  decisions: StoredDecision[];
  ideas: StoredIdea[];
  bank: BankEntry[];
}
