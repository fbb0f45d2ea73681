import { range } from 'd3-array';
import { Matrix, solve } from 'ml-matrix';
import { expect, test } from 'vitest';
import { fitLogistic } from '../../../../src/core/math/logistic';
import { seededRandom } from '../../../../src/core/math/random';
import { ridgeWeights } from '../../../../src/core/math/ridge';
import { buildRows, joinColumns } from '../../../../src/core/math/sparse';

test('ridge weights solve the normal equations', () => {
  const random = seededRandom(1);
  const X = Matrix.rand(30, 100, { random: () => (random() < 0.8 ? random() / 3 : 0) });
  const y = range(30).map(() => 100 * random());
  const variances = Float64Array.from(range(100), () => 0.5 + random());
  const block = (from, to) =>
    buildRows(30, (row, put) => range(from, to).forEach((at) => put(at - from, X.get(row, at))));

  const weights = ridgeWeights(
    joinColumns([block(0, 90), block(90, 100)]),
    y.map((target, row) => ({ row, target, noise: 0.5 })),
    variances,
  );
  const penalty = Matrix.diag([...variances].map((variance) => 0.5 / variance));
  const exact = solve(X.transpose().mmul(X).add(penalty), X.transpose().mmul(Matrix.columnVector(y)));
  exact.to1DArray().forEach((weight, column) => expect(weights[column]).toBeCloseTo(weight, 1));
});

test('a logistic fit finds the observed odds, from a prior far away', () => {
  const line = fitLogistic(
    [0, 0, 0, 0, 1, 1],
    [1, 0, 0, 0, 1, 0],
    { intercept: 3, slope: 6 },
    { intercept: 1e3, slope: 1e3 },
  );
  expect(line.intercept).toBeCloseTo(-Math.log(3), 3);
  expect(line.slope).toBeCloseTo(Math.log(3), 3);
});

test('a logistic fit to nothing is its prior', () => {
  const prior = { intercept: 1, slope: 2 };
  expect(fitLogistic([], [], prior, prior)).toMatchObject(prior);
});
