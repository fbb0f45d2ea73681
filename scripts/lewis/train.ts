import { DEFAULT_SEED } from '../../src/core/math/random';
import { SCORER_FORMAT, SCORER_VERSION, type SavedScorer } from '../../src/core/scoring/saved/file';
import { lewisFeatures } from '../../src/core/scoring/saved/lewis/features';
import { fitModel } from '../../src/core/scoring/saved/model';
import { lewisExamples } from './examples';

/**
 * The features were designed with these answers in view, so cross-validation on them is too kind. Shrinking the log
 * odds brings the usual confidence down to the accuracy on answers that were written afterwards, about 9 in 10.
 */
const SHRINKAGE = 0.55;

const shrunk = (logOdds: number): number => Math.round(1000 * SHRINKAGE * logOdds) / 1000 || 0;

export function trainLewisScorer(): SavedScorer {
  const examples = lewisExamples('training');
  const model = fitModel(examples, lewisFeatures, DEFAULT_SEED);
  const levels = model.levels.map(({ share, bias, weights }) => ({
    share,
    bias: shrunk(bias),
    weights: weights.map(shrunk),
  }));
  return {
    format: SCORER_FORMAT,
    version: SCORER_VERSION,
    name: 'Lewis acids and bases',
    reads: 'lewis',
    trainedOn: { answers: examples.length, questions: new Set(examples.map(({ prompt }) => prompt)).size },
    model: { ...model, levels },
  };
}
