import { expect, test } from 'vitest';
import { groupAnswers } from '../../../../src/core/groups/group';
import { gradebookOf } from '../../../support/gradebook';

/** The groups of answers given as `text` or `[text, score, more]`, each with its `texts`. */
function grouped(given, question = {}) {
  const rows = given.map((each, at) => [`s${at}`, 'q', ...[each].flat()]);
  const { questions, answers } = gradebookOf(rows, { q: question });
  const textsOf = (students) =>
    students
      .map((student) => rows[student.slice(1)][2])
      .sort()
      .join(' | ');
  const found = groupAnswers(questions[0], answers);
  const groups = found.groups.map((group) => ({ ...group, texts: textsOf(group.students) }));
  return {
    groups,
    alone: textsOf(found.ungrouped),
    verdicts: Object.fromEntries(groups.map((each) => [each.texts, each.verdict])),
  };
}
const twice = (...texts) => [...texts, ...texts];
const latex = (over, under) => String.raw`\( \frac{${over}}{${under}} \)`;

test('equal numbers are one answer, and different ones never are', () => {
  const { verdicts, alone } = grouped([
    '5 2/3',
    '17/3',
    '2/15',
    '4/30',
    '12',
    '12.0',
    '21',
    '1/3',
    '0.33',
    '4 cm',
    '4cm',
    '4 m',
  ]);
  expect(Object.keys(verdicts).sort()).toEqual(['12 | 12.0', '17/3 | 5 2/3', '2/15 | 4/30', '4 cm | 4cm']);
  expect(alone).toBe('0.33 | 1/3 | 21 | 4 m');
});

test('x = 4 is 4 where x is asked for, and y = 4 is wrong', () => {
  expect(grouped(['4', 'x=4', 'y = 4', 'y=4'], { reference: 'x = 4' }).verdicts).toEqual({
    '4 | x=4': 'right',
    'y = 4 | y=4': 'wrong',
  });
});

test.each([
  ['1/3', '2/6', 'right'],
  ['1/3', '0.33', 'unknown'],
  ['1/3', '3/6', 'wrong'],
  ['72', '70', 'wrong'],
  ['98 N', '100 N', 'unknown'],
  ['4 cm', '4', 'unknown'],
  ['4 cm', '40 mm', 'unknown'],
  ['4 cm', '5', 'wrong'],
  ['50%', '50', 'unknown'],
  ['2 | -2', '−2', 'right'],
  ['1/2 (simplest form)', '2/4', 'wrong'],
  ['1/2 (simplest form)', '½', 'right'],
  ['0.5 as a decimal', '.50', 'right'],
  ['0.5 as a decimal', '1/2', 'wrong'],
  ['3.50 to 2 d.p.', '3.5', 'wrong'],
])('by the model answer %s, %s is %s', (reference, text, verdict) => {
  expect(grouped(twice(text), { reference }).groups[0].verdict).toBe(verdict);
});

test('forms part where the question asks for one, or where they are marked differently', () => {
  const parted = ['1/3 | 1/3', '3/9 | 3/9'];
  expect(Object.keys(grouped(twice('1/3', '3/9'), { text: 'Simplify 6/18' }).verdicts)).toEqual(parted);
  const marked = grouped([['1/3', 1], '1/3', ['3/9', 0], '3/9', ['1/2', 0], ['0.5', 0]]);
  expect(Object.keys(marked.verdicts).sort()).toEqual(['0.5 | 1/2', ...parted]);
});

test('equal options stay two, are named readably, and the key may be typed plainly', () => {
  const options = [latex(1, 3), latex(3, 9), latex(3, 6)];
  const named = (reference) =>
    grouped(options, { kind: 'choice', reference }).groups.map(({ name, verdict }) => `${name} ${verdict}`);
  expect(named('1/3')).toEqual(['3/6 wrong', '3/9 wrong', '1/3 right']);
  expect(named('0.5')).toEqual(['1/3 wrong', '3/9 wrong', '3/6 right']);
});

test('a placed number takes its equals with it, but for one that refused, and shares a group with words', () => {
  const placed = { ideas: ['halves'] };
  const { groups, alone } = grouped([
    ['0.5', null, placed],
    '1/2',
    ['2/4', null, { refused: ['halves'] }],
    ['you halve it', null, placed],
  ]);
  expect(groups).toMatchObject([{ idea: 'halves', texts: '0.5 | 1/2 | you halve it' }]);
  expect(alone).toBe('2/4');
});

test('an example gives its option or number an idea, or a leaning', () => {
  const examples = [
    { text: '0.4', ideas: ['adds'] },
    { text: '5/6', share: 1 },
    { text: '7', ideas: ['unused'] },
  ];
  for (const kind of ['written', 'choice']) {
    expect(
      grouped(['2/5', ...twice('10/12')], { kind, examples, ideas: [{ id: 'adds', wrong: true }] }).groups,
    ).toMatchObject([
      { idea: 'adds', texts: '2/5', verdict: 'wrong' },
      { idea: undefined, verdict: 'unknown', likely: 'right' },
    ]);
  }
});
