import type { Identity } from '../export/targets';
import type { RosterEntry, System } from '../types';

/** One student on a paper quiz's list. */
export interface Listed extends Identity, Pick<RosterEntry, 'otherNames' | 'unidentified'> {
  /** Their id in the class, once they have one. */
  student?: string;
}

export interface ClassList {
  students: Listed[];
  /** The system that the class's files come from, to which its grades are likeliest to go. */
  system: System;
}

export interface PaperQuestion {
  /** Unset until it is stored. */
  id?: string;
  /** May be empty, since the wording is on the paper. */
  text: string;
  max: number;
  /** The bank's question that it is. */
  lineage?: string;
}

export interface PaperQuiz extends ClassList {
  questions: PaperQuestion[];
}
