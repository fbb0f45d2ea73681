import { group, range, sum } from 'd3-array';
import { Matrix, solve } from 'ml-matrix';
import { addScaled, dot, dotRow, ridgeWeights, rowCount, sigmoid } from '../../math';
import { interleavedFolds } from '../../metrics';
import type { Features } from '../representation/describe';
import type { Observation } from './observations';

/** What a spread more of a promising trait is taken to add to the share of full marks. */
const PROMISE = 0.045;
/** Of the priors on the traits' weights, in marked answers. */
const PRECISION = { within: 200, between: 800 };
const FOLDS = 5;
/** Of more marks than this, the shared wording is learnt from an even sample. */
const MOST_SHARED = 6000;
const SHARED_NOISE = 2;
/** The prior on how far shared wording carries to another question. */
const TRUST = { mean: 0.7, precision: 3 };
/** Of the curve that keeps an expectation between no marks and full marks. */
const STEEPNESS = 4.5;

export interface SchemeView {
  /** By variant: the reader's chance that it is right. */
  chances: Float64Array;
  /** From 0 to 1. */
  trust: number;
}

/** By question, where it has a scheme. */
type SchemeViews = readonly (SchemeView | undefined)[];

/** Each variant's share of full marks before any mark is given: by the reader, or else by its promising traits. */
function atFirstSight({ questions, traits, shared }: Features, views: SchemeViews): Float64Array {
  const shares = new Float64Array(rowCount(shared)).fill(0.5);
  for (const { promising, within } of traits) if (promising) addScaled(shares, 0, PROMISE, within, 0, shares.length);
  questions.forEach(({ start }, question) => {
    const { chances, trust = 0 } = views[question] ?? {};
    chances?.forEach((chance, row) => {
      const read = 0.5 + Math.log(chance / (1 - chance)) / STEEPNESS;
      shares[start + row] += trust * (read - shares[start + row]);
    });
  });
  return shares;
}

/** Bayesian linear regression, on the traits, of how far the marks of all questions are from the `first` estimates. */
function fromTraits(
  { questions, traits }: Features,
  observed: readonly Observation[][],
  first: Float64Array,
): Float64Array {
  const size = 1 + 2 * traits.length;

  const precision = [1, ...traits.flatMap(() => [PRECISION.within, PRECISION.between])];
  const x = new Float64Array(size).fill(1);
  const load = (question: number, row: number): void =>
    traits.forEach(({ within, between }, trait) => {
      x[1 + 2 * trait] = within[questions[question].start + row];
      x[2 + 2 * trait] = between[question];
    });

  const gram = new Float64Array(size * size);
  const moments = new Float64Array(size);
  precision.forEach((value, i) => (gram[i * (size + 1)] = value));
  observed.forEach((observations, question) => {
    for (const { row, share } of observations) {
      load(question, row);
      addScaled(moments, 0, share - first[questions[question].start + row], x, 0, size);
      for (let i = 0; i < size; i++) addScaled(gram, i * size, x[i], x, 0, size);
    }
  });
  const solution = solve(Matrix.from1DArray(size, size, gram), Matrix.columnVector(moments));
  const weights = Float64Array.from(solution.to1DArray());

  const estimates = first.slice();
  questions.forEach(({ start, variants }, question) => {
    for (const row of range(variants.length)) {
      load(question, row);
      estimates[start + row] += dot(x, 0, weights, 0, size);
    }
  });
  return estimates;
}

/**
 * What each variant's share of full marks would be expected to be if its own question had no marks: from its scheme and traits,
 * and from its wording as far as that predicts the marks of other questions than those it was learnt on.
 */
export function expectFromClass(
  features: Features,
  observed: readonly Observation[][],
  views: SchemeViews,
): Float64Array {
  const base = fromTraits(features, observed, atFirstSight(features, views));
  const folds = interleavedFolds(observed.length, FOLDS).map((fold, question) =>
    observed[question].length ? fold : undefined,
  );
  const stride = Math.ceil(sum(observed, ({ length }) => length) / MOST_SHARED);
  const examples = features.questions.flatMap(({ start }, question) =>
    observed[question]
      .filter((_, at) => at % stride === 0)
      .map(({ row, share }) => ({
        row: start + row,
        target: share - base[start + row],
        noise: SHARED_NOISE,
        fold: folds[question],
      })),
  );
  const carried = new Float64Array(base.length);
  for (const [fold, questions] of group(features.questions, (_, question) => folds[question])) {
    const weights = ridgeWeights(
      features.shared,
      examples.filter((example) => example.fold !== fold),
    );
    for (const { start, variants } of questions) {
      for (let row = start; row < start + variants.length; row++) carried[row] = dotRow(features.shared, row, weights);
    }
  }
  const trust =
    (TRUST.precision * TRUST.mean + sum(examples, ({ row, target }) => carried[row] * target)) /
    (TRUST.precision + sum(examples, ({ row }) => carried[row] ** 2));
  return base.map((value, row) => sigmoid(STEEPNESS * (value + Math.max(0, trust) * carried[row] - 0.5)));
}
