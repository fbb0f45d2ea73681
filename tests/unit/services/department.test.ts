import { decide, storeQuiz } from '../../support/store';
import { afterEach, expect, test } from 'vitest';
import { IDEAS, keyOf, NAME_RULINGS, PLACEMENTS, SCHEME_IDEAS, set } from '../../../src/core/gradebook';
import { deleteEverything, loadClass } from '../../../src/db/classes';
import { openAssessment } from '../../../src/db/load';
import { headlineOf, rowsOf, tablesOf } from '../../../src/features/department/tables';
import { withSharedNamesMasked } from '../../../src/services/department/shared-names';
import { summaryOf } from '../../../src/services/department/summary';

afterEach(deleteEverything);

const NAMES = 'Priya Tobias Cleo Devraj Esme Halima Ines Junko Kofi Lena'.split(' ');
/** A letter a student: holds it, is right, is wrong in another way, is unmarked, or (a dot) is away. */
const ANSWERS = {
  H: ['the roots suck up dirt', 0],
  r: ['carbon dioxide from the air', 1],
  o: ['sunbeams turn solid', 0],
  '?': ['photosynthesis happens', ''],
};
let day = 0;

/** Stores a quiz of one question. `periods` has the answers of each, and every H is placed under the idea. */
async function quizIn(
  target,
  periods,
  { id = 'soil', idea = { name: 'Mass comes from the soil' }, entry = { wrong: true } } = {},
) {
  const sat = Object.entries(periods)
    .flatMap(([period, letters]) => [...letters].map((letter) => ({ period, letter })))
    .flatMap((one, at) => (one.letter === '.' ? [] : { ...one, student: NAMES[at] }));
  const lines = sat.map(
    ({ student, period, letter }) =>
      `${student},${period},Q1,Where does the mass of a growing oak tree come from?,${ANSWERS[letter]},1`,
  );
  const text = ['student,period,question,question_text,answer,score,max', ...lines].join('\n');
  const quiz = await storeQuiz(target.classId ?? { name: target }, { text, date: ++day });
  const { gradebook } = (await openAssessment(quiz.id)).reading;
  const placements = gradebook.answers.flatMap(({ student, text: words, score }) => {
    const placement = words === ANSWERS.H[0] && entry.wrong ? { ideas: [id] } : { ideas: [], refused: [id] };
    return score === 0 ? set(PLACEMENTS, keyOf('Q1', student), { text: words, ...placement }) : [];
  });
  await decide(quiz, set(IDEAS, id, idea), set(SCHEME_IDEAS, keyOf('Q1', id), entry), ...placements);
  return quiz;
}
const summary = async ({ classId }) => summaryOf(await loadClass(classId));
const NONE = { fixed: 0, still: 0, new: 0, other: 0, open: 0, absent: 0 };

test('before and after count the same students, and neither absence nor an unmarked answer fixes anybody', async () => {
  const first = await quizIn('9B', { P1: 'HHHHHr.', P2: 'HHr' });
  await quizIn(first, { P1: 'rHo?.HH', P2: '...' });
  const { periods, ideas } = await summary(first);
  expect(periods).toEqual(['P1', 'P2']);
  expect(ideas.find(({ key }) => key === 'soil').tallies).toEqual([
    { outOf: 5, before: 4, perhapsBefore: 0, retest: { fixed: 1, still: 1, other: 1, open: 1, absent: 1, new: 1 } },
    { outOf: 3, before: 2, perhapsBefore: 0 },
  ]);
});

test('a period that sits the retest later keeps its own after, which may be nobody', async () => {
  const first = await quizIn('9B', { P1: 'HHr', P2: 'HHH' });
  await quizIn(first, { P1: 'rrr', P2: '...' });
  await quizIn(first, { P1: '...', P2: 'Hrr' });
  const rows = rowsOf([await summary(first)]);
  expect(rows[0].tallies.get(first.classId).map(({ retest }) => retest)).toEqual([
    { ...NONE, fixed: 2 },
    { ...NONE, fixed: 2, still: 1 },
  ]);
  expect(rows[0].total).toMatchObject({ outOf: 6, before: 5, retest: { fixed: 4, still: 1 } });
  expect(headlineOf(rows)).toBe('1 idea: less common now');
});

test('a retake by a few adds to the retest, and does not stand for the class', async () => {
  const first = await quizIn('9B', { '': 'HHHHrr' });
  await quizIn(first, { '': 'rHH.rr' });
  await quizIn(first, { '': '.r.H' });
  expect(rowsOf([await summary(first)])[0].total).toMatchObject({
    outOf: 6,
    before: 4,
    retest: { ...NONE, fixed: 2, still: 2 },
  });
});

test('classes join by an idea’s identity and never by its name, and the total is of those retested', async () => {
  const classes = [
    await quizIn('9A', { '': 'HHHr' }),
    await quizIn('9B', { '': 'HHr' }),
    await quizIn('9C', { '': 'HHrrr' }, { id: 'namesake' }),
  ];
  await quizIn(classes[1], { '': '??r' });
  const summaries = [];
  for (const each of classes) summaries.push(await summary(each));
  const rows = rowsOf(summaries);
  expect(rows.map(({ key, total }) => [key, total.before, total.outOf])).toEqual([
    ['soil', 2, 3],
    ['namesake', 2, 5],
  ]);
  expect(headlineOf(rows)).toBe('2 ideas: 1 to check, 1 not retested');
  expect(tablesOf(summaries, rows).map(({ columns }) => columns.map(({ schoolClass }) => schoolClass.name))).toEqual([
    ['9A', '9B'],
    ['9C'],
  ]);
});

test('a missed point is followed like a wrong idea', async () => {
  const point = { id: 'air', idea: { name: 'Names carbon dioxide' }, entry: { wrong: false, marks: 1 } };
  const first = await quizIn('9B', { '': 'HHHr' }, point);
  await quizIn(first, { '': 'Hrrr' }, point);
  expect((await summary(first)).ideas.find(({ isPoint }) => isPoint)).toMatchObject({
    name: 'Names carbon dioxide',
    tallies: [{ outOf: 4, before: 3, retest: { fixed: 2, still: 1 } }],
  });
});

test('no student’s name or words leave the class', async () => {
  const quoted = await quizIn(
    'Cleo’s set',
    { 'With Priya': 'HHoo', P2: 'Hr' },
    { idea: { name: ANSWERS.H[0], quoted: true } },
  );
  const named = await quizIn('9C', { '': 'HHr' }, { id: 'other', idea: { name: 'What Tobias thinks' } });
  const summaries = [await summary(quoted), await summary(named)];
  expect(summaries.map(({ name, ideas }) => [name, ideas[0].name])).toEqual([
    ['[name]’s set', undefined],
    ['9C', 'What [name] thinks'],
  ]);
  expect(JSON.stringify(summaries)).not.toMatch(new RegExp([...NAMES, 'dirt', 'sunbeams'].join('|'), 'i'));
});

test('an idea that classes share hides the names and nicknames of each', async () => {
  const idea = { name: 'What Esme and Bubbles think' };
  const [large, small] = [await quizIn('9B', { '': 'HHrrr' }, { idea }), await quizIn('9C', { '': 'HHr' }, { idea })];
  await decide(small, set(NAME_RULINGS, 'bubbles', { word: 'Bubbles', isName: true }));
  const summaries = [await summary(large), await summary(small)];
  expect(summaries.map(({ ideas }) => ideas[0].name)).toEqual([
    'What [name] and Bubbles think',
    'What Esme and [name] think',
  ]);
  expect(rowsOf(await withSharedNamesMasked(summaries))[0].name).toBe('What [name] and [name] think');
});

test('a table too wide for the paper goes on in another, and loses no period', () => {
  const periods = [...'1234567'];
  const tallies = periods.map(() => ({ outOf: 9, before: 2, perhapsBefore: 0 }));
  const classes = [{ id: 'a', name: '9B', periods, ideas: [{ key: 'soil', name: 'Soil', tallies }] }];
  const tables = tablesOf(classes, rowsOf(classes));
  expect(tables.map(({ columns }) => columns.map(({ period }) => periods[period]).join(''))).toEqual(['1234', '567']);
});
