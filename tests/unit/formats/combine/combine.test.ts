import { describe, expect, test } from 'vitest';
import { identified, withClassIds } from '../../../../src/formats/combine/classmates';
import { dateOf, datesOf, titleOf } from '../../../../src/formats/combine/describe';
import { destinationsOf } from '../../../../src/formats/combine/destination';
import { outlineOf } from '../../../../src/formats/combine/outline';
import { updated } from '../../../../src/formats/combine/update';
import { readFiles } from '../../../../src/formats/read';
import { cellsOf, fileOf, linesOf, read, sample, totalsOf, withoutColumns } from '../../../support/files';

const NAMES = ['Ann Lee', 'Bo Chen', 'Cy Diaz', 'Di Eze', 'Ed Fox', 'Flo Gil'];
const quiz = ({ names = NAMES, firstId = 5001, question = 'Why is it warm?', says = 'closer' } = {}) =>
  read([
    ['ID', 'Name', question, 'Score'],
    ...names.map((name, at) => [firstId + at, name, `${says}, I think (${name})`, at % 2]),
  ]);
const marks = (shift) =>
  read([
    ['Name', 'Q1', 'Q2', 'Q3', 'Q4'],
    ...NAMES.map((name, at) => [name, ...[0, 1, 2, 3].map((q) => (at + q + shift) % 3)]),
  ]);
const places = (reading, stored, open) =>
  destinationsOf(reading, [{ id: 'quiz', classId: '9B', reading: stored, outline: outlineOf(stored, []) }], open).map(
    ({ to }) => to,
  );

describe('Moodle’s two reports', () => {
  const [grades, responses] = ['grades', 'responses'].map((half) => sample(`moodle-${half}.csv`));

  test('join in either order', async () => {
    const joined = await readFiles([grades, responses]);
    expect(totalsOf(joined)).toEqual({
      students: 8,
      questions: 4,
      written_answers: 31,
      graded_cells: 29,
      points_sum: 40,
    });
    expect(joined.gradebook.questions[1]).toEqual({
      id: 'Q2',
      text: 'Why is it warmer in summer than in winter?',
      kind: 'written',
      max: 3,
    });
    expect((await readFiles([responses, grades])).gradebook).toEqual(joined.gradebook);
  });

  test('join by e-mail where only one has ID numbers', async () => {
    const joined = await readFiles([fileOf(withoutColumns(cellsOf(grades.name), /^ID/)), responses]);
    expect(totalsOf(joined)).toMatchObject({ students: 8, written_answers: 31, points_sum: 40 });
  });

  test('never give one attempt’s marks to another’s answers', async () => {
    const rows = cellsOf(grades.name);
    rows[1][5] = '14 October 2026  9:00 AM';
    for (const files of [
      [fileOf(rows), responses],
      [responses, fileOf(rows)],
    ]) {
      const joined = await readFiles(files);
      expect(totalsOf(joined)).toMatchObject({ written_answers: 31, points_sum: 30 });
      expect(joined.source.notes.join()).toContain('different attempts for one student');
    }
  });

  test('of different quizzes stay apart', async () => {
    const other = await read(cellsOf(grades.name).map((row) => row.map((text) => text.replace('October', 'November'))));
    expect(places(other, await readFiles([responses]))).toEqual(['class']);
  });
});

describe('where a file belongs', () => {
  test.each([
    ['a newer export', { names: [...NAMES, 'Gus Ho'] }, undefined, ['update']],
    ['another quiz', { question: 'Why do plants need light?' }, undefined, ['class']],
    ['a retake', { says: 'the tilt' }, undefined, ['class', 'update']],
    ['another period', { firstId: 7001, names: ['Gus Ho', 'Ida Jo'] }, undefined, ['period', 'new class']],
    ['another period with the same numbers', { names: ['Gus Ho', 'Ida Jo'] }, undefined, ['period', 'new class']],
    [
      'another period, dropped on this class',
      { firstId: 7001, names: ['Gus Ho'] },
      '9B',
      ['period', 'new class', 'class', 'update'],
    ],
  ])('%s', async (_, differences, open, expected) => {
    expect(places(await quiz(differences), await quiz(), open)).toEqual(expected);
  });

  test('next week’s Q1 to Q4 is another quiz, and the same marks are the same quiz', async () => {
    expect(places(await marks(1), await marks(0))).toEqual(['class']);
    expect(places(await marks(0), await marks(0))).toEqual(['update']);
  });

  test('anonymous classes that happen to pick alike are not merged unasked', async () => {
    const picks = (rows) => read(`Q1?,Q2?\n${rows.join('\n')}`);
    expect(places(await picks(['A,B', 'A,C', 'D,D']), await picks(['A,B', 'A,C', 'B,B']))[0]).toBe('new class');
  });

  test('bare row numbers do not show a class', async () => {
    const numbered = (question) => read(`ID,${question}\n1,because of the tilt\n2,we are closer`);
    expect(places(await numbered('How?'), await numbered('Why?'))).toEqual(['new class', 'class']);
  });

  test('a quiz from another system takes the ids that the class has', async () => {
    const [canvas, sheet] = await Promise.all(
      ['canvas-gradebook.csv', 'teacher-title-rows.xlsx'].map((name) => readFiles([sample(name)])),
    );
    expect(withClassIds(sheet, identified(canvas)).gradebook.students[0]).toEqual({ id: '5101', name: 'Zoë Núñez' });
  });
});

describe('an update', () => {
  test('removes nobody and says what changed', async () => {
    const reading = updated(
      await read('ID,Why?,Score\n1,tilt,\n2,sun,0\n3,heat,1\n'),
      await read('ID,Why?,Score\n4,axis,\n2,light,\n1,tilt,1\n'),
    );
    expect(linesOf(reading)).toEqual(['1|Why?|tilt|1', '2|Why?|light|null', '3|Why?|heat|1', '4|Why?|axis|null']);
    expect(reading.source.update).toEqual({
      newStudents: 1,
      newQuestions: 0,
      newAnswers: 1,
      changedAnswers: 1,
      changedMarks: 1,
      newSittings: 1,
      keptStudents: 1,
    });
  });

  test('follows namesakes and anonymous students by their work', async () => {
    const sheet = (...rows) => read(`Name,Why?\n${rows.join('\n')}`);
    const reading = updated(
      await sheet('Sam,tilt', 'Sam,sun', 'Ann,heat'),
      await sheet('Sam,axis', 'Sam,tilt', 'Sam,sun', 'Ann,air', 'Ann,heat'),
    );
    expect(linesOf(reading).slice(0, 3)).toEqual([
      'Sam #2|Why?|tilt|null',
      'Sam #1|Why?|sun|null',
      'Ann|Why?|heat|null',
    ]);
    expect(reading.source.update).toMatchObject({ newStudents: 2, changedAnswers: 0 });
  });
});

test('a quiz is named and dated from its file', async () => {
  const names = [
    'Forces Quiz Student Analysis Report (2).csv',
    'Forces (Responses) - Form Responses 1.csv',
    'Forces-grades.csv',
    'Forces(1-30).xlsx',
  ];
  expect(names.map((name) => titleOf({ files: [name] }))).toEqual(Array(4).fill('Forces'));
  expect(titleOf({ files: ['Quiz 2_ Forces.csv'] })).toBe('Quiz 2 Forces');
  const { source } = await readFiles([sample('moodle-grades-german.csv')]);
  expect(new Date(dateOf(source)).toISOString()).toMatch(/^2026-10-12/);
  expect(dateOf({ roster: [{ stamp: '10/12/2026 9:00' }] })).toBeUndefined();
});

test.each([
  ['month first', ['1/15/2027 9:03:11', '12/4/2026 9:00:00', '1/11/2027 2:10 PM'], [2, 0, 1]],
  ['day first', ['15.01.2027 09:03', '04.12.2026 09:00', '11.01.2027 14:10'], [2, 0, 1]],
  ['the same either way', ['11/5/26 9:00', '11/3/26 9:00'], [1, 0]],
  ['in the future, if day first', ['1/8/2027 9:00', '1/4/2027 9:00', '12/9/2026 9:00'], [2, 1, 0]],
  ['open', ['11/3/2026 9:00', '10/5/2026 9:00'], [0, 1]],
  ['beside a file with none', ['1/15/2027 9:00', undefined, '1/14/2027 9:00'], [2, 1, 0]],
])('quizzes that come together are ordered by dates with the year last: %s', (_, stamps, ranks) => {
  const now = Date.UTC(2027, 0, 20);
  const sources = stamps.map((stamp) => ({ roster: [{ stamp }] }));
  expect(datesOf(sources, now)).toEqual(ranks.map((rank) => now + rank));
});

describe('names with no id', () => {
  const sheet = (names, says = 'closer') =>
    read([['Name', 'Why?'], ...names.map((name, at) => [name, `${says} ${at}`])]);
  const idsOf = ({ gradebook }) => gradebook.students.map(({ id }) => id);

  test('match whatever their order, case and spacing', async () => {
    const [first, second] = [await sheet(['Jo Park', 'Kim Lee']), await sheet(['Park, Jo', 'kim  lee'], 'tilt')];
    expect(idsOf(second)[0]).toBe('Park, Jo');
    expect(idsOf(withClassIds(second, identified(first)))).toEqual(['Jo Park', 'Kim Lee']);
    expect(idsOf(updated(first, second))).toEqual(['Jo Park', 'Kim Lee']);
  });

  test.each([
    [['Jo Park', 'Park Jo'], ['Park, Jo']],
    [['Jo Park', 'Jo Park', 'Park Jo'], ['Park, Jo']],
    [['Jo Park'], ['Park, Jo', 'jo park']],
  ])('%j and %j stay apart', async (before, after) => {
    const [first, second] = [await sheet(before), await sheet(after, 'tilt')];
    expect(idsOf(withClassIds(second, identified(first)))).toEqual(after);
    expect(idsOf(updated(first, second))).toHaveLength(before.length + after.length);
  });

  test.each([
    ['a near name with the same answer', 'Amy Hill,tilt', 'Amy Hil,tilt', 1],
    ['another answer', 'Amy Hill,tilt', 'Amy Hil,spin', 0],
    ['a far name', 'Amy Hill,tilt', 'Ben Cole,tilt', 0],
    ['a name that is still there', 'Amy Hill,tilt', 'Amy Hill,tilt\nAmy Hil,tilt', 0],
    ['two who vanished', 'Amy Hill,tilt\nAmy Hall,tilt', 'Amy Hil,tilt', 0],
    ['two who are new', 'Amy Hill,tilt', 'Amy Hil,tilt\nAmy Hall,tilt', 0],
  ])('a correction is suspected or not: %s', async (_, before, after, count) => {
    const [first, second] = await Promise.all([before, after].map((rows) => read(`Name,Why?\n${rows}\n`)));
    expect(updated(first, second).source.doubts).toHaveLength(count);
  });
});

test('a file from another system is asked about, and kept apart by default', async () => {
  const moodle = await readFiles([sample('moodle-grades.csv'), sample('moodle-responses.csv')]);
  const forms = await readFiles([sample('google-forms-quiz.csv')]);
  expect(places(forms, moodle)).toEqual(['class', 'update']);
  // Moodle breaks one question's wording over two lines.
  expect(updated(moodle, forms).gradebook.questions).toHaveLength(4);
});

test('answers to a question that only an earlier attempt drew are kept', async () => {
  const { gradebook } =
    await read(`name,id,section,section_id,submitted,attempt,11: Why is it warm?,3.0,12: What falls first?,3.0,n correct,n incorrect,score
Zoë,5101,9B,731,2026-10-13 09:50:07 UTC,2,The tilt,3.0,,,1,0,3.0
Zoë,5101,9B,731,2026-10-12 09:50:07 UTC,1,,,The heavy one,1.0,0,1,1.0`);
  expect(gradebook.questions.map(({ text, max }) => [text, max])).toEqual([
    ['Why is it warm?', 3],
    ['What falls first?', 3],
  ]);
  expect(gradebook.otherSittings).toMatchObject([{ text: 'The heavy one', score: 1 }]);
});

test.each([
  ['times', 0],
  ['times in another zone', 5],
  ['no times', undefined],
])('a student’s many sittings with %s are each found again, and new ones put in order', async (_, shift) => {
  const download = (numbers, hours = 0) =>
    read([
      ['ID', 'Name', ...(shift === undefined ? [] : ['Timestamp']), 'Why?', 'Score'],
      ...numbers.map((at) => {
        const time = new Date(Date.UTC(2026, 0, 1 + 2 * at, hours)).toISOString().slice(0, 16).replace('T', ' ');
        return [7, 'Ann Lee', ...(shift === undefined ? [] : [time]), `it is try number ${at}`, at % 2];
      }),
    ]);
  const all = Array.from({ length: 150 }, (_, at) => at);
  const { gradebook, source } = updated(await download(all.filter((at) => at % 3 === 0)), await download(all, shift));
  const texts = new Map([...gradebook.answers, ...gradebook.otherSittings].map((one) => [one.sitting ?? '', one.text]));
  expect(source.roster[0].sittings.map(({ id }) => texts.get(id))).toEqual(all.map((at) => `it is try number ${at}`));
});
