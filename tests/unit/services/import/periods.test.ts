import { readFileSync } from 'node:fs';
import { beforeEach, describe, expect, test } from 'vitest';
import { bring, choosing, fault, gradebookOf, mark, resaved } from '../../../support/importing';
import { periodsOf } from '../../../../src/core/gradebook';
import { renameClass } from '../../../../src/db/classes';
import { loadLastImport } from '../../../../src/db/last-import';
import { openAssessment } from '../../../../src/db/load';
import { db } from '../../../../src/db/schema';
import { undoImport } from '../../../../src/db/undo-import';
import { sectionNameFor } from '../../../../src/formats/combine/section-names';
import { gradesOf } from '../../../../src/formats/export/grades';
import { applyFix } from '../../../../src/services/import/fix';

beforeEach(() => Promise.all(db.tables.map((table) => table.clear())));

const WARM = 'Why is it warmer in summer?';
const FIRST = ['Emma', 'Liam', 'Noor', 'Otto', 'Pia', 'Raj'];
const SECOND = ['Emma', 'Sol', 'Tom', 'Una', 'Vik', 'Wen'];
const WHO = {
  names: ['Name', (name) => name],
  'roll numbers and names': ['Roll No,Name', (name, at) => `${at + 1},${name}`],
  'roll numbers': ['Roll No', (_, at) => at + 1],
};

/** Each answer says which period it is from, so a student who is mixed up shows. */
function ticket(file, names, says, { who = 'names', question = WARM } = {}) {
  const [heading, cells] = WHO[who];
  const rows = names.map((name, at) => `${cells(name, at)},${says} is what ${name} would say about it`);
  return new File([`${heading},${question}\n${rows.join('\n')}\n`], file);
}
const first = (options) => ticket('Seasons P1.csv', FIRST, 'one', options);
const second = (options) => ticket('Seasons P2.csv', SECOND, 'two', options);
const classOf = async (id) => (await openAssessment(id)).schoolClass;

/** By period: the first word of each answer. */
async function sorted(id) {
  const [{ students, answers, otherSittings }, { decisions }] = [await gradebookOf(id), await openAssessment(id)];
  expect(otherSittings).toBeUndefined();
  return Object.fromEntries(
    periodsOf(students, decisions).map((period) => [
      period.name,
      answers.flatMap(({ student, text }) => (period.students.has(student) ? text.split(' ')[0] : [])),
    ]),
  );
}
const BOTH = { P1: Array(6).fill('one'), P2: Array(6).fill('two') };
const sizes = async (id) => Object.entries(await sorted(id)).map(([name, { length }]) => `${name} ${length}`);

describe.each(Object.keys(WHO))('periods with %s', (who) => {
  test('dropped together are one quiz, unasked', async () => {
    const { id, asked } = await bring([first({ who }), second({ who })]);
    const { assessment, schoolClass, reading } = await openAssessment(id);
    expect([asked, await sorted(id), assessment.title, schoolClass.name]).toEqual([[], BOTH, 'Seasons', 'Seasons']);
    expect(reading.source.update).toBeUndefined();
  });

  test.each(['on its quiz', 'on Start'])('take one reply %s, and last through a download and Fix', async (where) => {
    const { id } = await bring(first({ who }));
    await mark(id, 'one is what Emma would say about it', 1);
    const on = where === 'on Start' ? undefined : (await classOf(id)).id;
    const joined = await bring(second({ who }), { on });
    expect([joined.id, joined.asked.length, await sorted(id)]).toEqual([id, 1, BOTH]);

    // The latecomer has a namesake in the other period.
    const again = await bring(ticket('Seasons P2 (1).csv', [...SECOND, 'Raj'], 'two', { who }));
    await applyFix(id, []);
    expect([again.id, again.asked, await sorted(id)]).toEqual([id, [], { ...BOTH, P2: Array(7).fill('two') }]);
    const marked = (await gradebookOf(id)).answers.filter(({ score }) => score !== null);
    expect(marked.map(({ text }) => text)).toEqual(['one is what Emma would say about it']);
  });
});

test('equal roll numbers with the same long option are two students, and both get a grade', async () => {
  const marked = (file, names) =>
    new File(
      [
        `Roll No,Name,${WARM},Score (/1)\n${names.map((name, at) => `${at + 1},${name},The axis of the Earth is tilted,1\n`).join('')}`,
      ],
      file,
    );
  const { id } = await bring([marked('a P1.csv', FIRST), marked('a P2.csv', SECOND)]);
  const { reading, decisions } = await openAssessment(id);
  expect([await sizes(id), gradesOf(reading, decisions).grades.length]).toEqual([['P1 6', 'P2 6'], 12]);
});

test('nameless students who give the same answer in two periods are all kept', async () => {
  const nameless = (file, ...more) =>
    new File([[WARM, 'we are closer', 'the tilt', ...more].map((text) => `${text},${text} today?`).join('\n')], file);
  const { id } = await bring([
    nameless('a P1.csv', ...FIRST.flatMap((name) => [`one ${name}`, `one more ${name}`])),
    nameless('a P2.csv', ...SECOND.flatMap((name) => [`two ${name}`, `two more ${name}`])),
  ]);
  expect(await sizes(id)).toEqual(['P1 28', 'P2 28']);
});

test.each(['names', 'roll numbers and names'])(
  'next week, students known by %s keep their period and id',
  async (who) => {
    const before = await bring([first({ who }), second({ who })]);
    const next = { who, question: 'Why does ice float?' };
    const { id } = await bring(ticket('download.csv', SECOND, 'two', next));
    const joined = await bring(ticket('download (1).csv', FIRST, 'one', next));
    expect([joined.id, joined.asked, await sorted(id), await db.classes.count()]).toEqual([id, [], BOTH, 1]);
    const said = async (quiz) => new Map((await gradebookOf(quiz)).answers.map(({ student, text }) => [student, text]));
    expect(await said(id)).toEqual(await said(before.id));
    await applyFix(id, []);
    expect(await said(id)).toEqual(await said(before.id));
  },
);

test('undoing a period leaves the quiz as it was', async () => {
  const { id } = await bring(first());
  const before = await gradebookOf(id);
  expect((await bring(second())).message).toMatch(/^P2 was added to ‘Seasons’/);
  await undoImport((await loadLastImport()).id, { marks: 0, others: 0 });
  expect([await gradebookOf(id), (await openAssessment(id)).assessment.title]).toEqual([before, 'Seasons P1']);
});

test('a period may be kept as a class of its own, and next year’s class is one unasked', async () => {
  await bring(fault('retake-google.1'));
  const nextYear = new File([(await fault('periods-google.2').text()).replaceAll('2026/', '2027/')], 'later.csv');
  expect((await bring(nextYear)).asked).toEqual([]);
  await bring(ticket('a.csv', FIRST, 'one'), { reply: choosing(/new class/) });
  await bring(ticket('b.csv', SECOND, 'two'), { reply: choosing(/new class/) });
  expect(await db.classes.count()).toBe(4);
});

test('another system’s students are no period, since their grades go back elsewhere', async () => {
  await bring(fault('retake-google.1'));
  const { asked } = await bring(ticket('sheet.csv', SECOND, 'two'));
  expect([asked, await db.classes.count()]).toEqual([[], 2]);
});

test('a download of both periods updates the one quiz that they are in', async () => {
  const { id } = await bring([fault('retake-google.1'), fault('periods-google.2')]);
  const before = await sorted(id);
  expect(await bring(await resaved(fault('periods-google.both')))).toMatchObject({ id, asked: [] });
  expect([await sorted(id), Object.keys(before).length]).toEqual([before, 2]);
});

test('a column or a tab gives periods, however it spells them', async () => {
  const rows = ['10', 'P2', 'period 2', 'P2', '', '1st'].map((period, at) => `${FIRST[at]},${period},it is so ${at}`);
  const { id } = await bring(new File([`Name,Period,${WARM}\n${rows.join('\n')}`], 'quiz.csv'));
  expect(await sizes(id)).toEqual(['1st 1', 'P2 3', 'P10 1', 'No period 1']);
  const book = new File([readFileSync('tests/fixtures/faults/tab-per-period.xlsx')], 'tabs.xlsx');
  expect((await sizes((await bring(book, { reply: choosing(/new class/) })).id)).length).toBeGreaterThan(1);
});

test.each([
  ['Exit ticket - Period 2 (Responses).csv', 'Exit ticket - Period 1 (Responses).csv', 'Period 2'],
  ['unit_3b_P4_2027-01-05.csv', 'unit_3b_P1_2027-01-04.csv', 'P4'],
  ['Forces 9B.xlsx', 'Forces 9A.xlsx', '9B'],
  ['Forces afternoon.csv', 'Forces morning.csv', 'afternoon'],
  ['Forces (1).csv', 'Forces.csv', 'File 2'],
])('the period in %s, beside %s, is %s', (file, other, name) => {
  expect(sectionNameFor(file, other, ['P1'])).toBe(name);
});

test('a class asks for its name until it is given one, or keeps its own', async () => {
  const { id } = await bring(first());
  const { id: classId, name, asksName } = await classOf(id);
  await renameClass(classId, name);
  await bring(second());
  expect([asksName, (await classOf(id)).asksName]).toEqual([true, false]);
});

test('the sample’s second period joins its ticket with one reply', async () => {
  const file = (name) => new File([readFileSync(`public/sample/${name}`)], name);
  const ticketed = await bring(file('exit-ticket-P1.csv'));
  const { id, asked } = await bring(file('exit-ticket-P2.csv'));
  const { students, questions, answers } = await gradebookOf(id);
  expect([ticketed.asked, asked.map(({ about }) => about), students.length]).toEqual([[], ['destination'], 54]);
  expect(questions.filter(({ kind, reference }) => kind === 'marks' || reference)).toEqual([]);
  expect(answers.filter(({ score }) => score !== null)).toEqual([]);
});
