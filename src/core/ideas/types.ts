import type { Answer, SchemeIdea, Verdict } from '../gradebook';
import type { Group } from '../groups';

export type AnswerId = Pick<Answer, 'student' | 'question'>;

/** An idea under one question, or a group there that nobody has made an idea yet. */
export interface Card extends Group {
  question: string;
  /** Those whom the teacher placed or, in an unnamed group, those who say the same. The most typical first. */
  students: string[];
  /** Those whose answers only resemble its examples, the likeliest first. They are never counted with `students`. */
  suggested: string[];
  /** Those of `suggested` whom only the idea's answers to other questions suggest. */
  borrowed?: string[];
  /** Where its idea came from, unless the teacher made it in this quiz. */
  source?: SchemeIdea['source'];
  /** The name is a student's words, which the teacher has not chosen. */
  quoted: boolean;
  /** Its place in the palette. */
  colour: number;
  feedback?: string;
  /** Set for a point of the mark scheme, which is always right: the share of full marks that it earns. */
  worth?: number;
  /** Where one period is shown: the card with every period's students. */
  whole?: Card;
}

export interface QuestionHoldings {
  question: string;
  cards: Card[];
  /** Students whose answer is like no other, or was set apart by the teacher. */
  ungrouped: string[];
  /** Students who wrote nothing, or that they do not know. */
  blank: string[];
}

/** Who holds which idea in one quiz, by question id. */
export type Holdings = ReadonlyMap<string, QuestionHoldings>;

/** Answers that have something in common, under any number of questions. */
export interface Pattern {
  /** Stays the same for as long as the pattern rests on the same wording or idea. */
  key: string;
  name: string;
  /** What its answers share, as `tokenize` finds it in them. */
  words: string[];
  /** The most typical first. */
  answers: AnswerId[];
  /** Its place in the palette. */
  colour?: number;
  verdict?: Verdict;
  /** Where one period is shown: the pattern with every period's answers. */
  whole?: Pattern;
}

/** An idea through a whole quiz: its cards under every question where it is not right. */
export interface Finding extends Pattern {
  idea?: string;
  colour: number;
  /** Wrong once it is wrong under any of its questions. */
  verdict: 'wrong' | 'unknown';
  /** The largest first. */
  cards: Card[];
  students: string[];
  /** The students for whom it is only suggested. */
  perhaps: string[];
}

/** An answer that resembles those that the teacher put under an idea elsewhere. */
export interface Suggestion extends AnswerId {
  idea: string;
  /** 0 for nothing in common, and about 1 for the same words. */
  likeness: number;
  /** The words that it shares with them. */
  words: string[];
}
