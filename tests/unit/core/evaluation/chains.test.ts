import { expect, test } from 'vitest';
import { checkChains, splitRHat } from '../../../../src/core/evaluation/chains';
import { studyOf } from '../../../../src/core/evaluation/study';
import { seededRandom } from '../../../../src/core/math/random';
import { gradebookOf } from '../../../support/gradebook';
import { simulatedQuiz } from '../../../support/simulated-quiz';

const chainsOf = (...chains) => chains.map((chain) => Float64Array.from(chain));

test('split R̂ has its worked value', () => {
  // The halves have means 2, 4, 3 and 7, so B/n = 14/3; each has variance W = 2; n = 2.
  expect(splitRHat(chainsOf([1, 3, 3, 5], [2, 4, 6, 8]))).toBeCloseTo(Math.sqrt(1 / 2 + 7 / 3), 12);
  expect(splitRHat(chainsOf([5, 5, 5, 5], [5, 5, 5, 5]))).toBe(1);
});

test('split R̂ notices chains that drift together', () => {
  const drift = Array.from({ length: 100 }, (_, sweep) => sweep);
  expect(splitRHat(chainsOf(drift, drift))).toBeGreaterThan(1.5);
});

/** Each wrong answer lies `distance` along one of the first two axes. */
function checkPlanted(distance) {
  const { observations } = studyOf(gradebookOf(simulatedQuiz(40, 6)));
  const random = seededRandom(1);
  const values = Array.from(observations.labels).flatMap((label) => {
    const own = Math.floor(random() * 2);
    return [0, 1, 2].map((axis) => random() + random() + (axis === own ? label * distance : 0));
  });
  return checkChains(
    { ...observations, vectors: { count: 240, dimension: 3, values: Float32Array.from(values) } },
    2,
    1,
  );
}

test('chains agree on two planted misconceptions, and not on noise', () => {
  expect(checkPlanted(2).verdict).toBe('agree');
  expect(checkPlanted(0).verdict).not.toBe('agree');
});
