import type { Answer, Question, Verdict } from '../gradebook';
import type { Span } from '../text';
import type { Meanings } from '../vectors';

/** Answers to one question that say the same. */
export interface Group {
  /** Unique within the question. The idea's key where the group is one of the teacher's ideas. */
  key: string;
  /** Set where the group is of the answers that were placed under one of the scheme's ideas, or that read as it. */
  idea?: string;
  /** From the students' own distinctive words. The screen prefers an idea's name. */
  name: string;
  /** Wrong or right only on the strength of marks, a model answer or the teacher's word. */
  verdict: Verdict;
  /** Where the verdict is unknown: what the reader takes it to be, if it leans either way. */
  likely?: 'wrong' | 'right';
  /** Where the verdict is unknown: most of its answers earned some of the marks. It then leans neither way. */
  partlyRight?: boolean;
  /** Its answers have little in common but that they are likely wrong. It is quick to mark, and no idea. */
  assorted?: boolean;
  /** Its answers are one option, or one number. */
  exact?: boolean;
  /** Its answers say much what the model answer says. */
  likeReference?: boolean;
  /** The key of another of the question's groups that may say the same. */
  sameAs?: string;
  /** The group shows no misconception, yet most of its marked answers lost marks. */
  fallsShort?: boolean;
  basis?: 'marks' | 'reference' | 'teacher';
  /** The most typical answer first. */
  students: string[];
  /** Up to three of the students, whose answers are typical and differ from each other. */
  quotes: string[];
  /** Where the question is read by sentence: by student, the part of the answer that shows it. Such groups overlap. */
  spans?: ReadonlyMap<string, Span>;
  /** Words that set the group apart, as `tokenize` finds them in its answers, every spelling included. */
  tellingWords: string[];
  /** Words of the right answers that this group leaves out. */
  missingWords: string[];
}

export interface QuestionGroups {
  question: string;
  /** Wrong ideas first, then unknown, then right; within each, the largest first. */
  groups: Group[];
  /** Students whose answer is like no other, or was set apart by the teacher. */
  ungrouped: string[];
  /** Students who wrote nothing, or that they do not know. */
  blank: string[];
}

/** Groups the answers to one question. Their order makes no difference. */
export type Grouper = (question: Question, answers: readonly Answer[], meanings?: Meanings) => QuestionGroups;
