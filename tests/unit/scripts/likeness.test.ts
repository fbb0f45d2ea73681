import { expect, it } from 'vitest';
import { likenessAuc, neighbourAgreement, pairAuc } from '../../../scripts/measure/likeness';

// Around a common direction, which the measures take away: four to the left and four to the right.
const VECTORS = [-1, -1, -1, -1, 1, 1, 1, 1].map((side, row) => [side, 50, row / 100]);

it('counts the three nearest that are as right or wrong', () => {
  expect(neighbourAgreement(VECTORS, [true, true, true, true, false, false, false, false])).toBe(1);
  // The stray disagrees with its three, and each of those with it.
  expect(neighbourAgreement(VECTORS, [true, true, true, false, false, false, false, false])).toBe(18 / 24);
});

it('ranks right above wrong by likeness to the model answer', () => {
  expect(likenessAuc([[0.9], [0.5], [0.6], [0.1]], [true, true, false, false], [1])).toBe(3 / 4);
});

it('compares pairs among the answers with a named idea, where there are both kinds of pair', () => {
  const none = undefined;
  expect(pairAuc(VECTORS, ['a', 'a', none, none, 'b', 'b', none, none])).toBe(1);
  expect(pairAuc(VECTORS, ['a', 'a', none, none, 'a', none, none, none])).toBeUndefined();
});
