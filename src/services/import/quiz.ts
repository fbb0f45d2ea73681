import { loadListedQuizzes, loadReading } from '../../db/imports';
import type { Assessment } from '../../db/types';
import type { Identified } from '../../formats/combine/classmates';
import { worthComparing, type KnownQuiz } from '../../formats/combine/destination';
import type { InputFile, Reading } from '../../formats/types';

/** A quiz as the import would leave it. */
export interface Quiz extends KnownQuiz {
  title: string;
  className: string;
  /** Unset for one that this import adds. */
  stored?: Assessment;
  /** Its students as stored, since `outline` follows the import. */
  membersBefore?: Identified[];
  /** The files that this import brings to it. */
  added: InputFile[];
  /** The teacher has kept a period of this import apart from another, so the next is asked about too. */
  keptApart?: boolean;
  /** The periods that this import adds to it. */
  periods?: string[];
}

/** The stored quizzes that a file may join, without their readings. */
export async function knownQuizzes(openClass: string | undefined): Promise<Quiz[]> {
  return (await loadListedQuizzes())
    .filter(({ schoolClass }) => !schoolClass.invented || schoolClass.id === openClass)
    .map(({ assessment, schoolClass, outline }) => ({
      ...assessment,
      className: schoolClass.name,
      stored: assessment,
      outline,
      membersBefore: outline.members,
      added: [],
    }));
}

/** The quizzes, with a reading only in those that `reading` may update. */
export async function forComparing(reading: Reading, quizzes: Quiz[], openClass: string | undefined): Promise<Quiz[]> {
  const wanted = new Set(worthComparing(reading, quizzes, openClass));
  for (const quiz of wanted) quiz.reading ??= await loadReading(quiz.id);
  return quizzes.map((quiz) => (wanted.has(quiz) ? quiz : { ...quiz, reading: undefined }));
}
