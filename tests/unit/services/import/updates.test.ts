import { readFileSync } from 'node:fs';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { bring, choosing, csv, fault, gradebookOf, mark, resaved, workOf } from '../../../support/importing';
import { outdatedMarks } from '../../../../src/core/gradebook';
import { openAssessment } from '../../../../src/db/load';
import { db } from '../../../../src/db/schema';
import { applyFix, tryFix } from '../../../../src/services/import/fix';
import { addAssessment } from '../../../../src/db/imports';
import { read } from '../../../support/files';

beforeEach(() => Promise.all(db.tables.map((table) => table.clear())));

const CLOSER = 'The Earth is closer to the Sun in summer';
const HEAVY = 'The heavy one because gravity pulls harder';
const RETAKEN = ['Now I know it is the tilt of the axis (0)=3', 'They land together, same acceleration (0)=2'];
const kindsOf = ({ asked }) => asked.flatMap(({ about, doubts }) => doubts?.map(({ kind }) => kind) ?? about);
const readingOf = async (id) => (await openAssessment(id)).reading;
const classOf = async (id) => (await openAssessment(id)).schoolClass.id;
const sizeOf = async (id) => (await gradebookOf(id)).students.length;
const fixAsItIs = async (id) => applyFix(id, []);

describe('a retake by a few students', () => {
  test.each([
    ['retake-canvas', [], RETAKEN, 0.5],
    ['retake-google', [], RETAKEN, 0],
    ['retake-typed-names', Array(4).fill('retake'), RETAKEN, 0],
    ['retake-sheet', [], ['Now I know it is the tilt 0=3', `${HEAVY}=0`], 0],
  ])('%s keeps both sittings and their marks, through another download and Fix', async (name, asked, now, filed) => {
    const { id } = await bring(fault(`${name}.1`));
    await mark(id, CLOSER, 1.5);
    const second = await bring(fault(`${name}.2`));
    expect([second.id, kindsOf(second), await sizeOf(id)]).toEqual([id, asked, 12]);
    expect((await readingOf(id)).source.update).toMatchObject({
      newStudents: 0,
      newSittings: name === 'retake-sheet' ? 3 : 4,
    });
    const expected = [now, [`${CLOSER}=1.5`, `${HEAVY}=${filed}`]];
    expect(await workOf(id, 'Ann Lee')).toEqual(expected);

    const { gradebook } = await readingOf(id);
    const flagged = outdatedMarks(gradebook, (await openAssessment(id)).decisions);
    expect(flagged).toHaveLength(name === 'retake-sheet' ? 1 : 0);
    expect(kindsOf(await bring(await resaved(fault(`${name}.2`))))).toEqual([]);
    expect((await readingOf(id)).gradebook).toEqual(gradebook);
    await fixAsItIs(id);
    expect((await readingOf(id)).gradebook).toEqual(gradebook);
    expect(await workOf(id, 'Ann Lee')).toEqual(expected);
  });

  test('in a file of their own is offered as an update first', async () => {
    const { id } = await bring(fault('retake-canvas.1'));
    const lines = (await fault('retake-canvas.2').text()).split('\n');
    const { asked } = await bring(csv(lines.slice(0, 5).join('\n')));
    expect(asked[0].options.map(({ label }) => label)).toEqual([
      expect.stringMatching(/^Update/),
      expect.stringMatching(/^Add/),
    ]);
    expect(await workOf(id, 'Ann Lee')).toEqual([RETAKEN, [`${CLOSER}=1`, `${HEAVY}=0.5`]]);
    const [ann] = (await readingOf(id)).source.roster;
    expect(ann).toMatchObject({ earlierTotal: 1.5, sittings: [{ id: '', attempt: 1, total: 4 }, { attempt: 2 }] });
  });

  test('with typed names is four more students if the teacher says so, and Fix can take that back', async () => {
    const { id } = await bring(fault('retake-typed-names.1'));
    await mark(id, CLOSER, 1.5);
    await bring(fault('retake-typed-names.2'), { reply: () => [0, 0, 0, 0] });
    expect(await sizeOf(id)).toBe(16);
    await mark(id, 'They land together, same acceleration (0)', 1);
    const [first, second] = (await tryFix(id, [])).files;
    const replies = Object.fromEntries(Object.keys(second.replies).map((key) => [key, true]));
    await applyFix(id, [first, { ...second, replies }]);
    expect(await sizeOf(id)).toBe(12);
    expect(await workOf(id, 'Ann Lee')).toEqual([
      [RETAKEN[0], 'They land together, same acceleration (0)=1'],
      [`${CLOSER}=1.5`, `${HEAVY}=0`],
    ]);
  });

  test('that 0.1.0 stored over the first sitting has both after Fix, each with its own marks', async () => {
    const files = ['1', '2'].map((part) => ({
      name: 'quiz.csv',
      bytes: new Uint8Array(readFileSync(`tests/fixtures/faults/retake-sheet.${part}.csv`)),
    }));
    const id = await addAssessment(
      { name: '9B' },
      { title: 'Quiz', date: 1, reading: await read(files[1].bytes), files },
    );
    await mark(id, 'Now I know it is the tilt 0', 2);
    await fixAsItIs(id);
    expect(await workOf(id, 'Ann Lee')).toEqual([
      ['Now I know it is the tilt 0=2', `${HEAVY}=0`],
      [`${CLOSER}=0`, `${HEAVY}=0`],
    ]);
  });
});

describe('another download of the same attempts', () => {
  const OTHERS =
    '2,Bo,2026-10-12 9:01,2,because of the tilt\n3,Cy,2026-10-12 9:02,0,the sun is hotter\n4,Di,2026-10-12 9:03,0,there are fewer clouds\n';
  const sheet = (ann) =>
    csv(`ID,Name,Timestamp,Score,Why?\n${ann}\n${OTHERS}`.replace(/^(.*),(.*),(.*)$/gm, '$1,$3,$2'));

  test.each([
    ['a new mark', '1,Ann,2026-10-12 9:00,2,we are closer', ['we are closer=2'], []],
    ['no mark', '1,Ann,2026-10-12 9:00,,we are closer', ['we are closer=1'], []],
    ['other spacing, in another time zone', '1,Ann,2026-10-12 4:00,1,we  are closer', ['we are closer=1'], []],
    ['a blank attempt', '1,Ann,2026-10-12 9:00,1,we are closer\n1,Ann,2026-10-19 9:00,0,', ['we are closer=1'], ['=0']],
    ['an earlier attempt', '1,Ann,2026-10-05 9:00,0,no idea', ['we are closer=1'], ['no idea=0']],
  ])('with %s', async (_, row, counted, others) => {
    const { id } = await bring(sheet('1,Ann,2026-10-12 9:00,1,we are closer'));
    expect((await bring(sheet(row))).id).toBe(id);
    expect(await workOf(id, 'Ann')).toEqual([counted, others]);
  });

  test('with one answer edited keeps the teacher’s mark for the other', async () => {
    const { id } = await bring(fault('older.1'));
    await mark(id, HEAVY, 0.5);
    await bring(fault('older.2'));
    expect(await workOf(id, 'Ann Lee')).toEqual([
      ['Actually the axis is tilted by 23 degrees=null', `${HEAVY}=0.5`],
      [`${CLOSER}=null`, `${HEAVY}=0.5`],
    ]);
  });

  test('with another name and other work under an id is another student', async () => {
    const { id } = await bring(sheet('1,Ann,2026-10-12 9:00,1,we are closer'));
    await bring(sheet('1,Zed,2026-10-12 9:30,2,the axis leans'));
    expect([await workOf(id, 'Ann'), await workOf(id, 'Zed')]).toEqual([
      [['we are closer=1'], []],
      [['the axis leans=2'], []],
    ]);
  });
});

describe('an older file', () => {
  const NEWER = 'Actually the axis is tilted by 23 degrees=null';
  const annsFirst = async (id) => (await workOf(id, 'Ann Lee'))[0][0];

  test('that is dropped again changes nothing', async () => {
    const { id } = await bring([fault('older.1'), fault('older.2')]);
    expect(await bring(fault('older.1'))).toMatchObject({ id, changed: false, asked: [] });
    expect(await annsFirst(id)).toBe(NEWER);
  });

  test.each([[['older.1', 'older.2']], [['older.2']]])('after %j goes back only if the teacher says', async (names) => {
    const { id } = await bring(names.map(fault));
    const again = await resaved(fault('older.1'));
    expect(kindsOf(await bring(again))).toEqual(['older']);
    expect(await annsFirst(id)).toBe(NEWER);
    await bring(await resaved(again), { reply: () => [1] });
    expect((await workOf(id, 'Ann Lee')).map(([first]) => first)).toEqual([`${CLOSER}=null`, NEWER]);
  });
});

describe('replies', () => {
  const opposite = ({ doubts }) => doubts.map(({ reply }) => Number(!reply));

  const asMarks = () => ({ correction: { 1: 'marks' }, replies: {} });

  test('hold for a newer download', async () => {
    const first = await bring(fault('replies.1'), { reply: asMarks });
    const before = await workOf(first.id, 'Cara Diaz');
    expect(kindsOf(first)).toEqual(['preview']);
    expect(await bring(fault('replies.2'))).toMatchObject({ id: first.id, asked: [] });
    expect([await sizeOf(first.id), await workOf(first.id, 'Cara Diaz')]).toEqual([13, before]);
  });

  test('about zeros hold too', async () => {
    const file = csv(readFileSync('tests/fixtures/files/canvas-classic.csv'));
    const first = await bring(file, { reply: opposite });
    const before = await gradebookOf(first.id);
    expect(kindsOf(first)).toContain('zeros');
    expect(await bring(await resaved(file))).toMatchObject({ id: first.id, asked: [] });
    expect(await gradebookOf(first.id)).toEqual(before);
  });

  test('are preselected for another class', async () => {
    const text = readFileSync('tests/fixtures/files/canvas-classic.csv', 'utf8');
    const first = await bring(csv(text), { reply: opposite });
    const { asked } = await bring(csv(text.replace(/^(.+),51(\d\d),00/gm, 'Jo$2,61$2,11')));
    expect(asked[0].doubts[0].reply).toBe(!first.asked[0].doubts[0].reply);
  });
});

test('a namesake who changes an answer is not a third', async () => {
  const { id } = await bring(fault('namesakes.1'));
  await mark(id, 'Because we are closer to the Sun then', 0);
  await bring(fault('namesakes.2'));
  const [counted, others] = await workOf(id, 'Sam Taylor');
  expect(counted.sort()).toEqual(['Actually the axis is tilted=null', 'Because we are closer to the Sun then=0']);
  expect([others, await sizeOf(id)]).toEqual([[`${CLOSER}=null`], 13]);
});

test.each([
  ['among others', (text) => text],
  ['alone', (text) => text.replace(/^([^,]*,[^,]*),.*$/gm, '$1')],
])('a question whose typo was mended, %s, keeps its place and marks', async (_, cut) => {
  const [first, second] = await Promise.all(
    ['typo.1', 'typo.2'].map(async (name) => csv(cut(await fault(name).text()))),
  );
  const { id } = await bring(first);
  const { questions } = await gradebookOf(id);
  await mark(id, CLOSER, 0);
  expect(await bring(second)).toMatchObject({ id, asked: [] });
  expect((await gradebookOf(id)).questions.map(({ text }) => text)).toEqual([
    'Why is it warmer in summer?',
    ...questions.slice(1).map(({ text }) => text),
  ]);
  expect((await workOf(id, 'Ann Lee'))[0][0]).toBe(`${CLOSER}=0`);
});

describe('two periods', () => {
  const apart = { reply: choosing(/new class/) };
  const periods = async () => [
    (await bring(fault('retake-google.1'))).id,
    (await bring(fault('periods-google.2'), apart)).id,
  ];
  const both = async (change) => csv(change(await fault('periods-google.both').text()));

  test('in one file each update their own class, also after Fix', async () => {
    const ids = await periods();
    expect((await bring(fault('periods-google.both'))).asked).toEqual([]);
    await fixAsItIs(ids[0]);
    expect(await Promise.all(ids.map(sizeOf))).toEqual([12, 12]);
    expect(await workOf(ids[0], 'Mia Holt')).toEqual([[], []]);
    expect(await db.assessments.count()).toBe(2);
  });

  test('share out a newcomer as the teacher says', async () => {
    const ids = await periods();
    const late = (text) =>
      `${text.trim()}\n${text.split('\n')[1].replace('ann.lee', 'zed').replace('Ann Lee', 'Zed Roy')}\n`;
    const { asked } = await bring(await both(late), { reply: choosing(/periods/) });
    expect(asked.map(({ summary }) => summary)).toEqual(['Zed Roy is in none of your classes yet']);
    expect(await Promise.all(ids.map(sizeOf))).toEqual([12, 13]);
  });

  test('each get their share of a new quiz', async () => {
    await periods();
    await bring(
      await both((text) =>
        text
          .replaceAll('Why is it warmer in summer', 'What are seasons')
          .replaceAll('Which ball lands first', 'What falls'),
      ),
    );
    const quizzes = await db.assessments.toArray();
    expect(await Promise.all(quizzes.map(({ id }) => sizeOf(id)))).toEqual([12, 12, 12, 12]);
    expect(await db.classes.count()).toBe(2);
  });

  test('that share three first names can be two classes', async () => {
    const on = await classOf((await bring(fault('first-names.1'))).id);
    const { id } = await bring(fault('first-names.2'), { on, ...apart });
    expect(await classOf(id)).not.toBe(on);
  });

  test('put in one quiz have two Emmas, download after download', async () => {
    const { id } = await bring(fault('first-names.1'));
    const joining = { on: await classOf(id), reply: choosing(/^Add latecomers/) };
    expect(kindsOf(await bring(fault('first-names.2'), joining))).toEqual([
      'destination',
      'retake',
      'retake',
      'retake',
    ]);
    await bring(await resaved(fault('first-names.2')));
    const { students, otherSittings } = await gradebookOf(id);
    expect([students.length, otherSittings]).toEqual([24, undefined]);
  });

  test('put in one class do not share an Emma', async () => {
    const first = await bring(fault('first-names.1'));
    const second = await bring(fault('first-names.2'), {
      on: await classOf(first.id),
      reply: choosing(/quiz of its own/),
    });
    const ids = await Promise.all([first, second].map(async ({ id }) => (await gradebookOf(id)).students));
    expect(new Set(ids.flat().map(({ id }) => id)).size).toBe(24);
  });
});

test('an import loads only the quiz that it may update, among many with the same numbered questions', async () => {
  const week = (number, late = '') => {
    const rows = ['Ann Lee', 'Bo Chen', 'Cy Diaz', 'Di Eze'].map(
      (name) => `${name},${name} says ${number},so ${number}`,
    );
    return csv(`Name,Q1,Q2\n${rows.join('\n')}\n${late}`);
  };
  const ids = [];
  for (const number of [1, 2, 3, 4]) ids.push((await bring(week(number))).id);
  const loading = vi.spyOn(db.readings, 'get');
  await bring(week(5));
  const loaded = () => [...new Set(loading.mock.calls.flat())].filter((id) => ids.includes(id));
  expect(loaded()).toEqual([]);
  expect((await bring(week(2, 'Ed Fox,late,later'))).id).toBe(ids[1]);
  expect(loaded()).toEqual([ids[1]]);
  loading.mockRestore();
});

test('a quiz without an outline, as from a backup, is still found, and gets one', async () => {
  const { id } = await bring(fault('older.1'));
  await db.outlines.clear();
  await bring(fault('first-names.1'));
  expect(await db.outlines.count()).toBe(2);
  await db.outlines.clear();
  expect((await bring(fault('older.2'))).id).toBe(id);
});
