import type { Quiz, Retest, Student } from '../gradebook';
import type { Holdings } from '../ideas';

/** A quiz with its holdings, for every period. */
export interface ReadQuiz extends Quiz {
  holdings: Holdings;
}

/** Who showed an idea, or left out a point, in one quiz. */
export interface Sighting {
  assessment: Quiz['assessment'];
  held: Student[];
  /** Others, for whom it is only suggested. */
  suggested: Student[];
  /** Who answered the questions that show it or retest it. */
  answered: Student[];
  /** A question where it is held as a wrong idea or left out as a point, with its card's key there. */
  wrongAt?: { question: string; card?: string };
}

/**
 * `fixed`: held it before, and is right now. `other`: held it before, and is wrong in another way. `absent`: held it before,
 * and gave no answer. `open`: nothing settles the answer yet, and the student held it before or may hold it now.
 */
export type Outcome = 'fixed' | 'still' | 'new' | 'other' | 'open' | 'absent';

/** What an answer to a retest is. For a point, `holds` is to leave it out. */
export type Ruling = 'right' | 'holds' | 'other';

/** One student, before and after. */
export interface Progress {
  student: Student;
  outcome: Outcome;
  /** `perhaps`: it was only suggested. `absent`: they did not answer the first time. */
  before: 'held' | 'perhaps' | 'clear' | 'absent';
  /** The earlier answer: the latest that showed it, if any did. It has no words on paper. */
  then?: { quiz: string; words: string };
  now?: { question: string; words: string };
  /** For an open answer: what it seems to be. Only a `sure` guess may be ticked for the teacher. */
  guess?: { is: Ruling; sure: boolean };
}

/** Why a question retests an idea: the teacher linked it, it is the starter's, it was asked again, or its scheme has the idea. */
export type Basis = 'linked' | 'starter' | 'again' | 'scheme';

/** What a link, or a placement in the later quiz, names an idea by. */
export interface Target extends Pick<Retest, 'group'> {
  idea: string;
  /** Every id that answers are placed under for it. A group that was named, or an idea merged, after its retest has more. */
  ids: string[];
  name: string;
  /** The name is a student's words. */
  quoted: boolean;
  /** It is a point of a mark scheme, and to hold it is to leave it out. */
  isPoint: boolean;
  /** Its place in the palette. */
  colour?: number;
}

/** One idea in one quiz that retests it. */
export interface FollowUp extends Target {
  assessment: Quiz['assessment'];
  /** `allFull`: everybody has full marks, which may then be for taking part. */
  questions: { id: string; basis: Basis; allFull?: boolean }[];
  /** The quizzes in which it was held before, the earliest first. */
  since: Quiz['assessment'][];
  /** Who answered the questions that showed it then, and who answered those that retest it. */
  answeredBefore: Student[];
  answered: Student[];
  /** The ids of those among `answered` whose papers nobody has read yet. */
  inPile?: string[];
  /** Everyone who held it before, or may hold it now. */
  students: Progress[];
}

/** An idea, a wrong group that nobody has named, or a missed point, through a class's term. */
export interface Trend extends Target {
  /** Unique in the class. */
  key: string;
  /** The wording of the question under which it was first seen. */
  asked: string;
  /** The quizzes that show it or retest it, the earliest first. */
  sightings: Sighting[];
  followUps: FollowUp[];
}

/** A question that looks like a retest, and is not linked. */
export interface LinkOffer {
  question: string;
  /** The trend's. */
  key: string;
}
