import { range, rollup } from 'd3-array';
import { expect, test } from 'vitest';
import { chooseExamples } from '../../../../src/core/bank';

test('300 are chosen evenly across ideas and marks, whatever their order', () => {
  const some = (count, label, example) => range(count).map((at) => ({ text: `${label} ${at}`, ...example }));
  const all = [
    ...some(2000, 'common', { ideas: ['a'] }),
    ...some(6, 'rare', { ideas: ['b'] }),
    ...some(500, 'right', { share: 1 }),
    ...some(500, 'wrong', { share: 0 }),
  ];
  const chosen = chooseExamples(all);
  const counts = rollup(
    chosen,
    ({ length }) => length,
    ({ text }) => text.split(' ')[0],
  );
  expect(Object.fromEntries(counts)).toEqual({ common: 98, rare: 6, right: 98, wrong: 98 });
  expect(chooseExamples(all.toReversed())).toEqual(chosen);
});

test('of equal texts, the later word on ideas and on the mark wins, each by itself', () => {
  const first = { text: 'It is closer', ideas: ['a'], refused: ['b'], share: 0 };
  expect(chooseExamples([first, { text: 'it is  closer', ideas: ['b'] }])).toEqual([
    { text: 'it is  closer', ideas: ['b'], share: 0 },
  ]);
  expect(chooseExamples([first, { text: first.text, refused: ['a'], share: 0.5 }])).toEqual([
    { text: first.text, refused: ['a'], share: 0.5 },
  ]);
});
