import { range, sum } from 'd3-array';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { markByPoints } from '../../../../src/core/gradebook';
import { markOdds } from '../../../../src/core/reader';

const point = (id, marks, anyOf) => ({ id, wrong: false, marks, anyOf });

test('points add up as far as their list and the maximum allow', () => {
  const anyTwo = { list: 0, most: 2 };
  const ideas = [
    point('a', 2),
    point('b', 0.5, anyTwo),
    point('c', 1, anyTwo),
    point('d', 1, anyTwo),
    { id: 'w', wrong: true, marks: 1 },
  ];
  const markOf = (shown, max = 5) => markByPoints({ ideas, max }, [...shown]);
  expect([markOf(''), markOf('w'), markOf('ab'), markOf('bcd'), markOf('abcd'), markOf('abcd', 3)]).toEqual([
    0, 0, 2.5, 2, 4, 3,
  ]);
});

test('the chances of the marks are those of going through every set of points', () => {
  const lists = [undefined, { list: 0, most: 1 }, { list: 1, most: 2 }];
  const drawn = fc.tuple(fc.constantFrom(0.5, 1, 2), fc.constantFrom(...lists), fc.integer({ min: 0, max: 10 }));
  fc.assert(
    fc.property(fc.array(drawn, { minLength: 1, maxLength: 7 }), fc.integer({ min: 1, max: 6 }), (rows, max) => {
      const question = { max, ideas: rows.map(([marks, anyOf], at) => point(`${at}`, marks, anyOf)) };
      const shown = rows.map(([, , tenths]) => tenths / 10);
      const sets = range(2 ** rows.length).map((bits) => ({
        mark: markByPoints(
          question,
          range(rows.length)
            .filter((at) => (bits >> at) & 1)
            .map(String),
        ),
        chance: shown.reduce((product, chance, at) => product * ((bits >> at) & 1 ? chance : 1 - chance), 1),
      }));
      const { marks, chancesOf } = markOdds(question);
      expect(new Set(marks)).toEqual(new Set(sets.map(({ mark }) => mark)));
      chancesOf(shown).forEach((chance, at) =>
        expect(chance).toBeCloseTo(sum(sets, (set) => (set.mark === marks[at] ? set.chance : 0))),
      );
    }),
    { seed: 17 },
  );
});
