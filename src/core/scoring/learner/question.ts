import { mean, sum } from 'd3-array';
import { dotRow, ridgeWeights, type Example } from '../../math';
import { interleavedFolds, splitsOf } from '../../metrics';
import type { QuestionFeatures } from '../representation/describe';
import type { Observation } from './observations';
import type { Trial } from './scale';

export interface QuestionFit {
  /** By column of the question's matrix. */
  weights: Float64Array;
  /** By variant: its expected share of full marks. */
  estimates: Float64Array;
  trials: Trial[];
}

const FOLDS = 5;
const ENOUGH_TRIALS = 350;
const NOISE = 0.5;
/** A model answer counts as half a marked answer that did a little better than expected. */
const MODEL_ANSWER = { target: 0.2, noise: 2 * NOISE };

/**
 * A prior variance for each column. A few grams decide most marks, so a gram's grows with z², the squared and
 * standardised gap between the marks of the answers that hold it and of all.
 */
function relevance({ matrix, views }: QuestionFeatures, observations: readonly Observation[]): Float64Array {
  const { width, starts, columns } = matrix;
  const count = observations.length;
  const average = mean(observations, ({ share }) => share) ?? 0;
  const variance = (sum(observations, ({ share }) => (share - average) ** 2) + 0.1) / (count + 1);
  const gaps = new Float64Array(width);
  const holders = new Float64Array(width);
  for (const { row, share } of observations) {
    for (let at = starts[row]; at < starts[row + 1]; at++) {
      gaps[columns[at]] += share - average;
      holders[columns[at]]++;
    }
  }
  const variances = new Float64Array(width).fill(1);
  for (let column = sum(views, ({ grams }) => grams.length) - 1; column >= 0; column--) {
    const balance = holders[column] && holders[column] * (1 - holders[column] / count);
    variances[column] = 0.5 + (0.25 * gaps[column] ** 2) / (variance * (balance + 0.5));
  }
  return variances;
}

/** Learns where one question's marks depart from what was `expected` of its variants, in which the model answer may be `alreadyRead`. */
export function fitQuestion(
  features: QuestionFeatures,
  observations: readonly Observation[],
  expected: Float64Array,
  max: number,
  alreadyRead = 0,
): QuestionFit {
  const { matrix, variants, references } = features;
  const models: Example[] = references.map((_, index) => ({
    row: variants.length + index,
    target: (1 - alreadyRead) * MODEL_ANSWER.target,
    noise: MODEL_ANSWER.noise,
  }));
  function fitTo(used: readonly Observation[]): Float64Array {
    const marked = used.map(({ row, share }) => ({ row, target: share - expected[row], noise: NOISE }));
    return ridgeWeights(matrix, [...marked, ...models], relevance(features, used));
  }

  const weights = fitTo(observations);
  const estimates = expected.map((value, row) => value + dotRow(matrix, row, weights));
  const trials: Trial[] = [];
  for (const { train, test } of splitsOf(interleavedFolds(observations.length, FOLDS))) {
    if (trials.length >= ENOUGH_TRIALS) break;
    const blind = fitTo(train.map((index) => observations[index]));
    for (const index of test) {
      const { row, marks } = observations[index];
      const estimate = expected[row] + dotRow(matrix, row, blind);
      trials.push({ shares: marks.map((mark) => mark / max), expected: expected[row], estimate });
    }
  }
  return { weights, estimates, trials };
}
