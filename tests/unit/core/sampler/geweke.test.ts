// Geweke (2004): drawing data from the parameters and then parameters by one sweep, again and again, leaves the prior
// in place only if every conditional is right.
import { deviation, mean, range, sum } from 'd3-array';
import { Matrix } from 'ml-matrix';
import { describe, expect, it } from 'vitest';
import { Draws } from '../../../../src/core/math/draws';
import { seededRandom } from '../../../../src/core/math/random';
import { createChain } from '../../../../src/core/sampler/chain';
import { labelledRows, trainingOf } from '../../../../src/core/sampler/training';
import { normals, simulate } from './simulate';

const [STUDENTS, QUESTIONS, DIMENSION, PRIOR_DEGREES] = [3, 2, 2, 10];
const ROUNDS = 20_000;
const BATCHES = 40;

function fromPrior(k, random) {
  const factor = Matrix.from1DArray(DIMENSION, PRIOR_DEGREES, normals(random, DIMENSION * PRIOR_DEGREES));
  return {
    k,
    dimension: DIMENSION,
    rightAnswers: normals(random, QUESTIONS * DIMENSION),
    signatures: normals(random, k * DIMENSION),
    precision: Float64Array.from(factor.mmul(factor.transpose()).to1DArray()),
    studentTendency: normals(random, STUDENTS * k),
    questionConfusion: normals(random, QUESTIONS * k),
  };
}

/** Functions of the unknowns and the data together, each with a mean known from the model. */
function moments(parameters, { vectors, student, question }, patterns) {
  const { k, rightAnswers, signatures, precision, studentTendency, questionConfusion } = parameters;
  const square = (values) => mean(values, (value) => value ** 2);
  const overAnswers = (of) => mean(range(patterns.length), of);
  const has = (row, m) => (patterns[row] >> m) & 1;
  const residual = (row, axis) =>
    vectors.values[row * DIMENSION + axis] -
    rightAnswers[question[row] * DIMENSION + axis] -
    sum(range(k), (m) => has(row, m) * signatures[m * DIMENSION + axis]);
  const distance = (row) => sum(precision, (cell, at) => cell * residual(row, at >> 1) * residual(row, at & 1));
  // By Stein's lemma, E[c P] is the density at zero of c + d + noise, which has variance 3.
  const lean = 1 / Math.sqrt(6 * Math.PI);
  return {
    'γ²': [square(rightAnswers), 1],
    θ: [mean(signatures), 0],
    'θ²': [square(signatures), 1],
    'c²': [square(studentTendency), 1],
    'd²': [square(questionConfusion), 1],
    'c d': [studentTendency[0] * questionConfusion[0], 0],
    'first precision': [precision[0], PRIOR_DEGREES],
    'last precision': [precision[3], PRIOR_DEGREES],
    'off-diagonal precision²': [precision[1] ** 2, PRIOR_DEGREES],
    'first P': [overAnswers((row) => has(row, 0)), 0.5],
    'last P': [overAnswers((row) => has(row, k - 1)), 0.5],
    'first and last P': [overAnswers((row) => has(row, 0) * has(row, k - 1)), k === 1 ? 0.5 : 0.25],
    'c P': [overAnswers((row) => has(row, 0) * studentTendency[student[row] * k]), lean],
    'd P': [overAnswers((row) => has(row, k - 1) * questionConfusion[question[row] * k + k - 1]), lean],
    'Mahalanobis distance': [overAnswers(distance), DIMENSION],
  };
}

/** For each moment, how many standard errors (by batch means) the chain's mean lies from the model's. */
function zScores(k, { rounds = ROUNDS, afterSweep } = {}) {
  const random = seededRandom(k);
  const draws = new Draws(k);
  const parameters = fromPrior(k, random);
  const unscaled = { centre: new Float64Array(DIMENSION), scale: 1 };
  const seen = range(rounds).map(() => {
    const { observations, patterns } = simulate(parameters, random);
    const { labels } = observations;
    const training = trainingOf(observations, labels, labelledRows(observations, labels), unscaled);
    const chain = createChain(training, parameters, patterns, { free: training.flagged, closed: 0 }, draws);
    chain.sweep();
    afterSweep?.(parameters);
    return moments(parameters, observations, chain.indicators.patterns);
  });
  const size = rounds / BATCHES;
  return Object.entries(seen[0]).map(([name, [, expected]]) => {
    const batches = range(BATCHES).map((b) => mean(seen.slice(b * size, (b + 1) * size), (round) => round[name][0]));
    return { name, z: ((mean(batches) - expected) / deviation(batches)) * Math.sqrt(BATCHES) };
  });
}

const outliers = (scores) => scores.filter(({ z }) => !(Math.abs(z) < 3.5));

describe("Geweke's joint-distribution test", { timeout: 60_000 }, () => {
  it('passes where whole patterns are drawn (K = 2)', () => expect(outliers(zScores(2))).toEqual([]));

  it('passes where patterns flip and swap (K = 4)', () => expect(outliers(zScores(4))).toEqual([]));

  it('fails a sampler whose c is 5 % too small', () => {
    const afterSweep = ({ studentTendency }) => studentTendency.set(studentTendency.map((c) => 0.95 * c));
    expect(outliers(zScores(2, { rounds: 4000, afterSweep })).map(({ name }) => name)).toContain('c²');
  });
});
