import type { Answer } from '../gradebook/types';

export type AnswerId = Pick<Answer, 'student' | 'question'>;

/** Wrong answers to several questions that have something in common, and that nobody has named. */
export interface Pattern {
  /** Stays the same for as long as the pattern rests on the same wording. */
  key: string;
  /** From the students' own words. */
  name: string;
  /** What its answers share, as `tokenize` finds it in them. */
  words: string[];
  /** The most typical first. */
  answers: AnswerId[];
}

/** An answer that resembles those that the teacher put under an idea elsewhere. */
export interface Suggestion extends AnswerId {
  idea: string;
  /** 0 for nothing in common, and about 1 for the same words. */
  likeness: number;
  /** The words that it shares with them. */
  words: string[];
}
