import { predictUnmarked, verdictOf } from '../published/levels';
import type { Scorer } from '../types';
import type { SavedScorer } from './file';
import { lewisScorer } from './lewis/scorer';
import { evaluator } from './model';
import { phraseReader } from './phrases';

/** An answer with less than this share of familiar features is on another subject, or in another language. */
const FAMILIAR = 0.2;

/** Applies a saved scorer as it is. The gradebook's own marks only tell it which steps of credit the teacher uses. */
export function savedScorer({ reads, model }: SavedScorer): Scorer {
  if (reads === 'lewis') return lewisScorer(model);
  const evaluate = evaluator(model);
  const shares = model.levels.map(({ share }) => share);
  return async (gradebook) => {
    const featuresOf = phraseReader();
    return predictUnmarked(gradebook, (texts) =>
      texts.map((text) => {
        const { logOdds, known } = evaluate(featuresOf(text));
        return { ...verdictOf(shares, logOdds), heldBack: known < FAMILIAR };
      }),
    );
  };
}
