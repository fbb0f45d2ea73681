import { expect, test } from 'vitest';
import { findingIn } from '../../../../src/features/question/shares/together';

const items = [
  'Yeast ferments the sugar',
  'Gluten traps the <bubbles> of gas, so that they cannot get out',
  'Heat makes it swell',
].map((name, at) => ({ number: at + 1, name }));
const pairs = [
  { first: 0, second: 2, both: 4, expected: 30, tie: 'apart' },
  { first: 0, second: 1, both: 61, expected: 40.4, tie: 'together' },
  { first: 1, second: 2, both: 22, expected: 24 },
];

test('the title of the chart of pairs states a pair that goes together, else one that keeps apart, and never chance', () => {
  const titleOf = (...places) => findingIn({ ideas: items, pairs: places.map((at) => pairs[at]) });
  expect(titleOf(0, 1, 2)).toMatch(
    /^‘Yeast.*’ goes with ‘Gluten.*’: 61 answers have both, where chance would give 40$/,
  );
  expect(titleOf(0, 2)).toMatch(/seldom goes with ‘Heat/);
  expect(titleOf(2)).toMatch(/^No two ideas/);
});
