import type { LentExamples } from '../../core/bank';
import { keepSchemes, schemesToKeep } from '../../db/bank/own';
import { assessmentsOf, deleteAssessment, deleteClass } from '../../db/classes';
import { unlessFull } from '../../db/full';
import { bankedQuestions } from '../../db/bank/upkeep';
import { readLessons } from './lent';

export interface Deletion {
  classId: string;
  /** Unset: the whole class. */
  assessmentId?: string;
  /** The bank keeps what was decided on the answers, with the names hidden. */
  keepAnswers?: boolean;
}

/** Deletes a class or one of its quizzes, and keeps its schemes in the bank. It runs in a worker. */
export async function deleteKeepingSchemes({ classId, assessmentId, keepAnswers }: Deletion): Promise<void> {
  const quizzes = (await assessmentsOf(classId)).filter(({ id }) => (assessmentId ?? id) === id);
  if (quizzes.length === 0) return;
  const ids = quizzes.map(({ id }) => id);
  const lessons = new Map<string, LentExamples>();
  for (const id of keepAnswers ? ids : []) {
    const questions = await bankedQuestions(id);
    const taught = await readLessons(id, questions);
    lessons.set(id, new Map(questions.map((question, at) => [question, taught[at]])));
  }
  const kept = await schemesToKeep(classId, ids, lessons);
  // They are stored first, in case the tab closes. On a full disk that has to wait until the deleting has made room.
  let isKept = false;
  await unlessFull(keepSchemes(kept).then(() => (isKept = true)));
  await (assessmentId ? deleteAssessment(quizzes[0]) : deleteClass(classId));
  if (!isKept) await unlessFull(keepSchemes(kept));
}
