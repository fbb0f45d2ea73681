import { expect, test } from 'vitest';
import { pairwise } from '../../../../src/core/reader/rows';
import { pairCosines, unitRows, weighByRarity } from '../../../../src/core/text/cosine';

test('both routes give the worked cosines, and an empty text is like no other', () => {
  const texts = [[0, 1], [0, 1, 2], [0], []];
  const weights = weighByRarity(texts, 3, (holders) => 6 / holders);
  expect([...weights]).toEqual([2, 3, 6]);
  // The lengths are √13, 7, 2 and 0.
  const [ab, ac, bc] = [Math.sqrt(13) / 7, 2 / Math.sqrt(13), 2 / 7];
  const worked = [
    [0, ab, ac, 0],
    [ab, 0, bc, 0],
    [ac, bc, 0, 0],
    [0, 0, 0, 0],
  ]
    .flat()
    .map((cosine) => expect.closeTo(cosine, 6));
  expect([...pairCosines(texts, weights)]).toEqual(worked);
  expect([
    ...pairwise(
      unitRows(texts, () => weights),
      [0, 1, 2, 3],
    ),
  ]).toEqual(worked);
});
