export interface Student {
  /** As written in the file. The same id in another assessment of the class is the same student. */
  id: string;
  /** The id, where the file gives no name. */
  name: string;
  /** Their period, where the file gives one. */
  section?: string;
}

export type QuestionKind = 'written' | 'choice' | 'marks';

/** An idea as one question's scheme has it. */
export interface KnownIdea {
  id: string;
  /** Unset: not judged yet. */
  wrong?: boolean;
  /** What it earns, if it is a point of a mark scheme. */
  marks?: number;
  /** Unset while its name is only a student's words. */
  name?: string;
  /** As `SCHEME_IDEAS` describes these. */
  place?: number;
  anyOf?: { list: number; most: number };
  accept?: string[];
  reject?: string[];
}

/** A text that goes with a question, and is no answer of this quiz's. It is learnt from, and never shown. */
export interface Example {
  text: string;
  choice?: string;
  /** The ids of the ideas that it shows. Empty: none of them. Unset: nobody has said. */
  ideas?: string[];
  refused?: string[];
  /** Its mark, as a share of full marks. */
  share?: number;
  /** The teacher picked it as the model answer, in another class. */
  model?: boolean;
}

export interface Question {
  id: string;
  /** The wording, or the id where the file has none. */
  text: string;
  kind: QuestionKind;
  /** It was answered on paper. Its kind is `marks`, as there is no text to read, but it has a scheme to tick. */
  onPaper?: boolean;
  /** Full marks; always above 0. */
  max: number;
  /** The file states no maximum, so it was taken from the marks given. */
  maxIsGuess?: boolean;
  /** The file gives it 0 points, so it adds nothing to a total and waits for no mark. `max` then only tells right from wrong. */
  worthNothing?: boolean;
  /** A model answer. */
  reference?: string;
  /** The model answer is a student's, which the teacher picked. */
  referenceQuoted?: boolean;
  /** The ideas of its scheme. A reading has none. */
  ideas?: KnownIdea[];
  /** What a pack, a draft or another quiz has taught about it. A reading has none. */
  examples?: Example[];
  /** The id of the choice that it asks the reason for, and that question's wording and place. A reading has neither. */
  explains?: string;
  stem?: Pick<Question, 'text' | 'number'>;

  /** Its place in the quiz, from 1. Set for the screens, since several questions may be worded alike. */
  number?: number;
}

/** An answer's place in the reading. */
export type Origin = Pick<Answer, 'student' | 'question' | 'sitting'>;

/** One student's work on one question. A question that a student was not given has no answer. */
export interface Answer {
  student: string;
  question: string;
  /** Empty for a blank, on paper, and where the file holds marks only. */
  text: string;
  /** Null where nobody has marked it, which is never the same as 0. */
  score: number | null;
  /** The mark is what its ticks come to, and no total that somebody gave. */
  byPoints?: boolean;
  /** The file excuses the student from it, so it is no answer and waits for no mark. Only a reading holds these. */
  excused?: boolean;
  /** Which of the student's attempts at the quiz it belongs to. Unset for the first that was stored. */
  sitting?: string;
  /** Where the reading has it, if a merge has moved it to another student or question. */
  movedFrom?: Origin;
  /** Where else the reading has the same work, if a merge has made them one. */
  copies?: Origin[];
  /** The option chosen, when the text explains it. */
  choice?: string;
  /** The teacher's word on whether it shows a misconception; overrides "below full marks". */
  misconception?: boolean;
  /** The ideas that the teacher put it under, at least one: as read, a file's names for them; with decisions, their ids. */
  ideas?: string[];
  /** The ideas that the teacher says it does not show. */
  refused?: string[];
  /** Where each sentence starts that the teacher took out of its unnamed group. */
  loose?: number[];
  /** The teacher took it out of every group. */
  apart?: boolean;
  /** Its ideas are suggestions that were accepted in bulk. They count, but nothing is learnt from them. */
  unread?: boolean;
  /** It has been given full marks since it was placed. */
  rightSince?: boolean;
  /** It was placed or refused for one sentence of a paragraph. */
  bySentence?: boolean;
  /** As `PLACEMENTS` describes these. */
  starts?: { idea: string; start: number }[];
}

/** One assessment. It holds at most one answer per student and question, and each refers to a listed pair. */
export interface Gradebook {
  students: Student[];
  questions: Question[];
  /** Of the sitting that counts for each student. */
  answers: Answer[];
  /** The answers of the sittings that do not count. */
  otherSittings?: Answer[];
}
