import type { Meanings } from '../vectors';
import type { Gradebook } from '../gradebook';
import { suggestMarks } from './by-points';
import { withEarlierMarks } from './earlier-marks';
import { featuresOf } from './representation/cache';
import { learn } from './learner/learn';
import type { Prediction, Scorer } from './types';

/** The scorer of docs/methods/marking.md. It has no random step. */
export function predictMarks(own: Gradebook, meanings?: Meanings): Prediction[] {
  const gradebook = withEarlierMarks(own);
  const { answers } = gradebook;
  const byPlace: Prediction[] = new Array(answers.length);
  const open = new Set(answers.flatMap(({ question, score }) => (score === null ? question : [])));
  for (const [id, model] of learn(gradebook, featuresOf(gradebook, meanings))) {
    if (!open.has(id)) continue;
    for (const { members, score, probability, heldBack } of suggestMarks(model(), answers, own, meanings)) {
      for (const place of members) {
        const { student, question } = answers[place];
        byPlace[place] = { student, question, score, probability, heldBack };
      }
    }
  }
  return byPlace.filter((_, place) => answers[place].score === null);
}

/** Without `meanings`, it works from words alone. */
export function defaultScorer(meanings?: Meanings): Scorer {
  return async (gradebook) => predictMarks(gradebook, meanings);
}
