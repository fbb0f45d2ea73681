import { fromStarters } from '../core/followup';
import { decided, parseDecisions, partsOf, SCHEME_IDEAS, type Gradebook, type SchemeIdea } from '../core/gradebook';
import { assessmentsOf } from './classes';
import { loadOwnDecisions, writeChanges } from './decisions';
import { db } from './schema';
import type { Assessment } from './types';

/** Gives a quiz what the starters of the class's other quizzes say of its questions. Call it in the import's transaction. */
export async function takeStarters(quiz: Pick<Assessment, 'id' | 'classId'>, filed: Gradebook): Promise<void> {
  const others = (await assessmentsOf(quiz.classId)).filter(({ id }) => id !== quiz.id);
  const rows = await Promise.all(
    others.map(({ id }) => db.decisions.where({ owner: id, kind: SCHEME_IDEAS.name }).toArray()),
  );
  const entries = rows
    .flatMap((own) => [...decided(parseDecisions(own), SCHEME_IDEAS)])
    .flatMap(([key, entry]): [string, SchemeIdea][] => (entry.starter?.question ? [[partsOf(key)[1], entry]] : []));
  if (entries.length > 0) await writeChanges(quiz, fromStarters(filed, await loadOwnDecisions(quiz.id), entries));
}
