import { fromStarters } from '../core/followup';
import { partsOf, SCHEME_IDEAS, type Gradebook, type SchemeIdea } from '../core/gradebook';
import { decidedElsewhere, loadOwnDecisions, writeChanges } from './decisions';
import type { Assessment } from './types';

/** Gives a quiz what the starters of the class's other quizzes say of its questions. Call it in the import's transaction. */
export async function takeStarters(quiz: Pick<Assessment, 'id' | 'classId'>, filed: Gradebook): Promise<void> {
  const entries = (await decidedElsewhere(quiz, SCHEME_IDEAS)).flatMap(([key, entry]): [string, SchemeIdea][] =>
    entry.starter?.question ? [[partsOf(key)[1], entry]] : [],
  );
  if (entries.length > 0) await writeChanges(quiz, fromStarters(filed, await loadOwnDecisions(quiz.id), entries));
}
