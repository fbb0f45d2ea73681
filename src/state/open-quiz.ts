import { proxy } from 'comlink';
import type { Answer } from '../core/gradebook';
import { answerCountOf, openAssessment, type OpenAssessment } from '../db/load';
import { loadLent, readLessons, type LessonReader, type OpenQuiz } from '../services/bank/lent';
import { termWorkers } from '../workers/clients';

/** Taking more answers than this from the database at once holds the page for a tenth of a second. */
const MOST_AT_ONCE = 60_000;

const read: LessonReader = async (id, questions) =>
  (await answerCountOf(id)) <= MOST_AT_ONCE
    ? readLessons(id, questions)
    : termWorkers.run((api) => api.readLessons(id, questions));

/** Adds the examples that its known questions get from other quizzes. */
export async function withLent(open: OpenAssessment | undefined, previous?: OpenQuiz): Promise<OpenQuiz | undefined> {
  return open && { ...open, lent: await loadLent(open.assessment.id, open.decisions, { known: previous?.lent, read }) };
}

export async function openQuiz(id: string): Promise<OpenQuiz | undefined> {
  return withLent(await openOwn(id));
}

/** A worker reads a large quiz, and hands its answers over in parts. */
async function openOwn(id: string): Promise<OpenAssessment | undefined> {
  if ((await answerCountOf(id)) <= MOST_AT_ONCE) return openAssessment(id);
  const parts: Answer[][] = [];
  const take = proxy((part: Answer[]) => void parts.push(part));
  const open = await termWorkers.run((api) => api.openInParts(id, take));
  termWorkers.release();
  if (open) open.reading.gradebook.answers = ([] as Answer[]).concat(...parts);
  return open;
}
