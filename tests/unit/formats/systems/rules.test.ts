import { describe, expect, test } from 'vitest';
import { readFiles } from '../../../../src/formats/read';
import { cellsOf, leftOutOf, linesOf, read, sample, withoutColumns } from '../../../support/files';

describe('Canvas', () => {
  const quiz = (...rows) =>
    `name,id,section,section_id,submitted,11: Pick,1.0,12: Why?,3.0,n correct,n incorrect,score\n${rows.join('\n')}\n`;
  const row = (id, pick, why, correct) =>
    `N${id},${id},9B,7,2026-10-12 09:00:00 UTC,B,${pick},tilt,${why},${correct},0,0`;
  const scores = ({ gradebook }) => gradebook.answers.map(({ score }) => score);

  test('zeros stand in a question that was auto-marked and missed by all', async () => {
    const reading = await read(quiz(row(1, 1, 0, 1), row(2, 0, 0, 0)));
    expect([scores(reading), reading.source.doubts]).toEqual([[1, 0, 0, 0], []]);
  });

  test('an essay that nobody has marked is unmarked, without a question', async () => {
    const reading = await read(quiz(row(1, 1, 0, 2), row(2, 0, 0, 1)));
    expect([scores(reading), reading.source.doubts]).toEqual([[1, null, 0, null], []]);
  });

  test('a half-marked essay is asked about', async () => {
    const text = quiz(row(1, 1, 2, 2), row(2, 0, 0, 1));
    const reading = await read(text);
    expect([scores(reading), reading.source.doubts.map(({ key }) => key)]).toEqual([[1, 2, 0, 0], ['zeros:12']]);
    expect(scores(await read(text, { replies: { 'zeros:12': true } }))).toEqual([1, 2, 0, null]);
  });

  test('the roster keeps the other ids', async () => {
    const { source } = await readFiles([sample('canvas-gradebook.csv')]);
    expect(source.roster[0]).toEqual({
      student: '5101',
      id: '5101',
      sisId: '004217',
      login: 'znunez',
      section: 'Science 9B',
    });
  });
});

describe('Moodle', () => {
  test('wording loses its options, and the right answer becomes the model answer', async () => {
    const { gradebook } = await readFiles([sample('moodle-responses.csv')]);
    expect(gradebook.questions[0]).toMatchObject({
      text: 'Which gas do plants take in to make sugar?',
      kind: 'choice',
      reference: 'Carbon dioxide',
    });
    expect(gradebook.questions[1].reference).toBeUndefined();
  });

  test('a negative mark loses its apostrophe, and an earlier total is kept', async () => {
    const rows = cellsOf('moodle-grades.csv');
    rows[1][9] = "'-0.25";
    const reading = await read(rows);
    expect(linesOf(reading)[0]).toBe('004217|Q1||-0.25');
    expect(reading.source.roster.at(-1).earlierTotal).toBe(10);
    expect(leftOutOf(reading)).toEqual({ summary: 1, 'no attempt': 1, 'unfinished attempt': 1, 'earlier attempt': 1 });
  });

  test('shuffled options on one line are no random question', async () => {
    const rows = cellsOf('moodle-responses.csv');
    rows
      .slice(1)
      .forEach((row, at) => (row[9] = at % 2 ? 'Which gas?: Oxygen; Nitrogen' : 'Which gas?: Nitrogen; Oxygen'));
    expect((await read(rows)).gradebook.questions[0]).toMatchObject({ text: 'Which gas?', kind: 'choice' });
  });

  test('a random question is pointed out', async () => {
    const rows = cellsOf('moodle-responses.csv');
    rows[1][12] = 'Why is it cold in winter?';
    expect((await read(rows)).source.notes).toEqual([expect.stringContaining('Question 2 was drawn at random')]);
  });
});

describe('forms', () => {
  test('an item without points is a question unless it asks who the student is', async () => {
    const item = (title) => `${title},${title} [Score],${title} [Feedback]`;
    const titles = ['Student ID', 'Prénom', 'Nom', 'How sure are you?', 'Name'].map(item);
    const reading = await read(
      `Timestamp,Total score,${titles}\n2026/10/12 9:20:07,1 / 2,007,-- / 0,,Léa,-- / 0,,Roy,-- / 0,,4,-- / 0,,Newton,1.00 / 2,\n`,
    );
    expect(reading.gradebook.students).toEqual([{ id: '007', name: 'Léa Roy' }]);
    expect(linesOf(reading)).toEqual(['007|How sure are you?|4|null', '007|Name|Newton|1']);
  });

  test.each(['Score', 'Score (/1)', 'Score （/1）'])(
    'a form’s Sheet keeps the marks that were added under ‘%s’',
    async (title) => {
      const reading = await read(
        `Timestamp,Name,Why is it warm?,${title},Why is it dark?,${title}\n2026/10/12 9:20:07,Ann,the tilt,1,no moon,0\n2026/10/12 9:21:07,Bo,the sun,0,we turn,1\n`,
      );
      expect(reading.gradebook.answers.map(({ text, score }) => `${text}=${score}`).sort()).toEqual([
        'no moon=0',
        'the sun=0',
        'the tilt=1',
        'we turn=1',
      ]);
    },
  );

  test('repeats are options only where nothing looks typed', async () => {
    const rows = cellsOf('google-forms-quiz.csv');
    const kinds = async () => (await read(rows)).gradebook.questions.map(({ kind }) => kind);
    expect(await kinds()).toEqual(['choice', 'written', 'written', 'written']);
    rows[6][6] = 'oxygen';
    expect((await kinds())[0]).toBe('written');
  });

  test('Qualtrics’s legacy layout has two header rows', async () => {
    const reading = await read(
      '\ufeffV1,V2,V3,V4,V5,V7,SC0_0,Q1,Q2,\nResponseID,ResponseSet,Name,ExternalDataReference,EmailAddress,Status,Score,Why?,How many?,\n' +
        'R_1,Default,"Roy, Léa",007,l@x.y,0,1,tilt,-99,\nR_2,Default,,,,1,0,test,1,\n',
    );
    expect(reading.gradebook.students).toEqual([{ id: '007', name: 'Roy, Léa' }]);
    expect(linesOf(reading)).toEqual(['007|Q1|tilt|null', '007|Q2||null']);
  });
});

describe('Blackboard', () => {
  const HEADER = 'Username,Last Name,First Name,Question ID,Question,Answer,Possible Points,Auto Score,Manual Score';

  test('repeated wording is a new question, and a manual 0 wins', async () => {
    const reading = await read(
      `${HEADER}\nu,A,B,Question ID 1,Explain.,a<b and c>d,2,2,0\nu,A,B,Question ID 2,Explain.,<p>x&nbsp;&lt;p&gt;<br>y</p>,2,1,\nu,A,B,Question ID 3,Why?,<Unanswered>,2,,\n`,
    );
    expect(linesOf(reading)).toEqual(['u|Explain.|a<b and c>d|0', 'u|Explain. (2)|x <p>\ny|1', 'u|Why?||null']);
  });

  test('only a later attempt counts, and an earlier draw is kept', async () => {
    const reading = await read(`${HEADER}\nu,A,B,Question ID 1,Why?,old,2,2,\nu,A,B,Question ID 1,How?,new,2,1,\n`);
    expect([linesOf(reading), reading.gradebook.questions.length]).toEqual([['u|How?|new|1'], 2]);
    expect(reading.gradebook.otherSittings).toMatchObject([{ question: 'Why?', text: 'old' }]);
  });
});

describe('D2L', () => {
  test('ticks and blanks join into one answer, whose score counts once', async () => {
    const rows = [
      '1,M-S,Pick,Red,Checked,2,2',
      '1,M-S,Pick,Tan,UnChecked,2,2',
      '1,M-S,Pick,Blue,Checked,2,2',
      '2,FIB,Fill,Answer for blank # 1,a<b,1,2',
      '2,FIB,Fill,Answer for blank # 2,c,1,2',
    ];
    const reading = await read(
      `Username,Attempt #,Q #,Q Type,Q Text,Answer,Answer Match,Score,Out Of\n${rows.map((row) => `u,1,${row}`).join('\n')}`,
    );
    expect(linesOf(reading)).toEqual(['u|Pick|Red, Blue|2', 'u|Fill|a<b, c|1']);
    expect(reading.gradebook.questions.map(({ kind }) => kind)).toEqual(['choice', 'written']);
  });

  test.each([/^(Org|User)/, /^(Org|User|First|Last)/])('without the columns %s, nobody is merged', async (columns) => {
    const rows = cellsOf('d2l-attempt-details.csv').filter((row) => row[4] !== '2');
    const { students, questions, answers } = (await read(withoutColumns(rows, columns))).gradebook;
    expect([students.length, questions.length, answers.length]).toEqual([8, 4, 32]);
  });
});

test('ZipGrade: sheets with no id stay apart, and mixed key versions are pointed out', async () => {
  const rows = cellsOf('zipgrade.csv');
  [rows[1][4], rows[2][4], rows[2][11]] = ['0', '0', 'B'];
  const { gradebook, source } = await read(rows);
  expect(gradebook.students).toHaveLength(8);
  expect(source.notes[0]).toContain('key versions');
});
