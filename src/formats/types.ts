import type { Gradebook, Student } from '../core/gradebook';
import type { Correction } from './layout/roles';
import type { System } from './systems/system';

export type { System };

/** The sections of a file that joins a quiz as another period, for the students to whom no column gives one. */
export interface AddedPeriod {
  section: string;
  /** That of the students who were in the quiz before. */
  earlier?: string;
}

export interface InputFile {
  name: string;
  bytes: Uint8Array;
  /** The teacher's correction of its columns. */
  correction?: Correction;
  /** The teacher's replies, by doubt key, and under `turned` whether the students run across the top. */
  replies?: Record<string, boolean>;
  /** Its students whose work went to another class. */
  elsewhere?: Pick<Student, 'id' | 'name'>[];
  period?: AddedPeriod;
  /** Its bytes were left out of a backup of one class, since they held another's students. */
  withheld?: true;
}

/** One attempt by one student. */
export interface Sitting {
  /** As in its answers' `sitting`: `FIRST_SITTING` where they have none. */
  id: string;
  /** The system's number for it. */
  attempt?: number;
  /** When it was made, as written. */
  stamp?: string;
  /** The file that brought it. */
  file?: string;
  /** The total that the file states for it, and that total's maximum. */
  total?: number;
  outOf?: number;
}

/** What a file says about one student, beyond the gradebook. */
export interface RosterEntry {
  /** The student's id in the gradebook: the first of `id`, `email`, `login` and `sisId` that is filled. */
  student: string;
  /** The system's own: Canvas's ID, Moodle's ID number, D2L's Org Defined ID, Gradescope's SID. */
  id?: string;
  email?: string;
  /** Blackboard's and D2L's Username, Canvas's SIS Login ID. */
  login?: string;
  sisId?: string;
  /** What further columns call the student, such as a preferred name. It is kept to be hidden from the class. */
  otherNames?: string[];
  section?: string;
  /** When the attempt that counts was made, as written. */
  stamp?: string;
  /** The earliest first. Unset where there is only one, of which nothing more is known. */
  sittings?: Sitting[];
  /** The total of the best earlier attempt, which the system's gradebook may hold. */
  earlierTotal?: number;
  /** Neither an id nor a name of their own tells this student apart, so `student` means nothing in another file. */
  unidentified?: boolean;
}

export type LeftOutReason =
  | 'earlier attempt'
  | 'unfinished attempt'
  | 'no attempt'
  | 'preview'
  | 'summary'
  | 'title'
  | 'no student'
  | 'no question';

export interface LeftOut {
  reason: LeftOutReason;
  /** Of attempts or students where the reason speaks of them, else of rows. */
  count: number;
  /** Each, by name or first cell. */
  examples: string[];
}

/** A column that holds nothing of the gradebook. */
export interface UnreadColumn {
  title: string;
  /** What it was taken for. */
  why?: string;
}

/** Something that the file leaves open, and that only the teacher can settle. */
export interface Doubt {
  key: string;
  kind: 'zeros' | 'row' | 'above' | 'repeats' | 'respelt' | 'retake' | 'older';
  /** The question, column or name that it is about. */
  subject: string;
  /** For a retake: the id of the stored student. */
  student?: string;
  examples: string[];
  /** The reply in force. `DOUBTS` says what false and true mean for each kind. */
  reply: boolean;
}

/** What the latest export changed. */
export interface Update {
  newStudents: number;
  newQuestions: number;
  newAnswers: number;
  changedAnswers: number;
  changedMarks: number;
  /** Sittings added for students who had one. */
  newSittings?: number;
  /** Students whom it does not list. */
  keptStudents: number;
}

/** All that is known of a reading besides its gradebook. */
export interface Source {
  system: System;
  /** The export in the teacher's words: "Canvas quiz". */
  format: string;
  files: string[];
  /** The quiz's name, where the file holds one. */
  title?: string;
  /** Set where the file is only one of the two reports that make up a quiz. */
  half?: 'answers' | 'marks';
  roster: RosterEntry[];
  leftOut: LeftOut[];
  unread?: UnreadColumn[];
  notes: string[];
  doubts: Doubt[];
  update?: Update;
}

export interface Reading {
  gradebook: Gradebook;
  source: Source;
}
