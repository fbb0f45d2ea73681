import { range } from 'd3-array';
import { expect, test } from 'vitest';
import { ideaShares, ideasTogether, standingShares } from '../../../../src/core/ideas';
import { overlapChance, seededRandom } from '../../../../src/core/math';
import { gradebookOf } from '../../../support/gradebook';

const card = (key, verdict, students, suggested = '') => ({
  key,
  idea: key,
  name: key,
  verdict,
  students: [...students],
  suggested: [...suggested],
});
const point = (id, more = {}) => ({ id, name: id, wrong: false, marks: 1, ...more });
const CARDS = [
  card('p', 'right', 'abc', 'h'),
  card('q', 'right', 'ah'),
  card('w', 'wrong', 'cd'),
  card('u', 'unknown', 'ae'),
];
const FOUND = { cards: CARDS, ungrouped: ['f'], blank: ['g'] };

function standingsUnder(question, text, whole = CARDS) {
  const { questions, answers } = gradebookOf(
    [...'abcdefghij'].map((student) => [student, 'q', text]),
    { q: question },
  );
  const shares = standingShares(questions[0], answers.slice(0, 8), FOUND, { answers, cards: whole });
  return Object.fromEntries(
    Object.entries(shares).map(([name, { students, perhaps }]) => [
      name,
      students.join('') + perhaps.join('').toUpperCase(),
    ]),
  );
}
const PARAGRAPH = 'A long answer. '.repeat(20);

test('each answer has one standing, and one that rests on a suggestion is only perhaps', () => {
  const expected = { complete: 'aH', partial: 'b', mixed: 'c', wrong: 'd', unjudged: 'e', none: 'f', blank: 'g' };
  expect(standingsUnder({ max: 2, ideas: [point('p'), point('q')] }, 'short')).toEqual(expected);
  expect(standingsUnder({}, PARAGRAPH)).toEqual(expected);
});

test('an answer with marks and no tick stands by its marks', () => {
  const { questions, answers } = gradebookOf(
    [...'abc'].map((student) => [student, 'q', 'short']),
    { q: { max: 2, ideas: [point('p'), point('q')] } },
  );
  const marked = answers.map((answer, at) => ({ ...answer, score: 2 - at }));
  const { complete, partial, none } = standingShares(questions[0], marked, { cards: [], ungrouped: [], blank: [] });
  expect([complete, partial, none].map(({ students }) => students)).toEqual([['a'], ['b'], ['c']]);
});

test('any right idea completes a short answer, as does enough of a list', () => {
  const anyOf = { list: 0, most: 1 };
  for (const question of [{}, { ideas: [point('p', { anyOf }), point('q', { anyOf })] }])
    expect(standingsUnder(question, 'short')).toMatchObject({ complete: 'abh', partial: '' });
});

test('a right idea that only another period shows is still needed', () => {
  expect(standingsUnder({}, PARAGRAPH, [...CARDS, card('r', 'right', 'i')])).toMatchObject({
    complete: '',
    partial: 'abh',
  });
});

test('a point that nobody made has a share too', () => {
  const shares = ideaShares({ ideas: [point('p'), point('r')] }, FOUND);
  expect(shares.map(({ name, students, perhaps }) => `${name}${students.length}${perhaps.length}`)).toEqual([
    'p31',
    'q20',
    'w20',
    'u20',
    'r00',
  ]);
});

test('Fisher’s test gives the tea-tasting figures', () => {
  expect(overlapChance(4, 4, 4, 8)).toBeCloseTo(2 / 70, 10);
  expect(overlapChance(3, 4, 4, 8)).toBeCloseTo(34 / 70, 10);
  expect(overlapChance(5, 5, 8, 8)).toBe(1);
  expect(overlapChance(5000, 10_000, 10_000, 20_000)).toBeCloseTo(1);
});

test('planted ties are found, and ideas held at random seldom make one', () => {
  const random = seededRandom(1);
  const drawn = (key, chanceOf: (at: number) => number = () => 0.3) =>
    card(
      key,
      'unknown',
      range(300).filter((at) => random() < chanceOf(at)),
    );
  const planted = [
    drawn('a', (at) => (at < 150 ? 0.9 : 0)),
    drawn('b', (at) => (at < 150 ? 0.6 : 0.1)),
    drawn('c', (at) => (at < 150 ? 0 : 0.3)),
  ];
  const { pairs } = ideasTogether(planted, 300);
  expect(
    pairs
      .map(({ first, second, tie }) => `${first}${second} ${tie}`)
      .sort()
      .slice(0, 2),
  ).toEqual(['01 together', '02 apart']);

  const alarms = range(200).filter(() =>
    ideasTogether(
      [...'abcdefgh'].map((key) => drawn(key)),
      300,
    ).pairs.some(({ tie }) => tie),
  );
  expect(alarms.length / 200).toBeLessThan(0.08);
});
