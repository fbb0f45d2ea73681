import { expect, test } from 'vitest';
import { dodged, thinned } from '../../../src/charts/curves/series';

test('labels keep their order, a line apart, above the axis', () => {
  expect(dodged([100, 10, 98, 99], 100)).toEqual([100, 10, 68, 84]);
});

test('a thinned line keeps both ends', () => {
  expect(thinned([0, 1, 2, 3, 4, 5, 6], 3)).toEqual([0, 3, 6]);
});
