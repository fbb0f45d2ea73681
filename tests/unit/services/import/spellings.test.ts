import { beforeEach, expect, test } from 'vitest';
import { bring, choosing, fault, gradebookOf, mark, workOf } from '../../../support/importing';
import { decide } from '../../../support/store';
import { countsOf } from '../../../../src/core/followup';
import { KNOWN_AS, set, unset } from '../../../../src/core/gradebook';
import { deleteEverything, loadAssessment } from '../../../../src/db/classes';
import { trendsIn } from '../../../../src/services/ideas';
import { applyFix } from '../../../../src/services/import/fix';
import { loadClassList } from '../../../../src/services/paper/class-list';

beforeEach(deleteEverything);

const REGULARS = ['Ann Lee', 'Bo Chen', 'Cy Diaz', 'Di Eze', 'Ed Fox'];
const OTHERS = ['Gus Hall', 'Ivy Kay', 'Jo Lund', 'Kit Moss', 'Lou Nash'];
const sheet = (title, names, heading = 'Name', file = title) =>
  new File(
    [[`${heading},Why is ${title} so?`, ...names.map((name, at) => `${name},${file} reason ${at}`)].join('\n')],
    `${file}.csv`,
  );
const withIds = (names, first = 50001) => names.map((name, at) => `${first + at},${name}`);
const idsOf = async (id) => Object.fromEntries((await gradebookOf(id)).students.map(({ id, name }) => [name, id]));
const classOf = async ({ id }) => (await loadAssessment(id)).classId;

async function secondWeek(before, after) {
  const on = await classOf(await bring(sheet('summer', [...REGULARS, ...before])));
  return bring(sheet('winter', [...REGULARS, ...after]), { on });
}

test.each([
  ['José Núñez', 'Jose Nunez'],
  ['Maya Patel', 'maya p'],
  ['Maya Patel', 'Maya'],
  ['Maya', 'Maya Patel'],
  ['Maya Patel', 'Maya Patle'],
  ['Maya Patel', 'mayapatel'],
  ['Maya Rose Patel', 'Patel Maya'],
])('%s is followed as %s, also after Fix', async (known, typed) => {
  const { id, message } = await secondWeek([known], [typed]);
  expect((await idsOf(id))[typed]).toBe(known);
  expect(message).toContain(`Matched by name: ‘${typed}’ to ${known}.`);
  await applyFix(id, []);
  expect((await idsOf(id))[typed]).toBe(known);
});

test.each([
  ['either of two', ['Maya Patel', 'Maya Jones'], ['Maya']],
  ['either of two, of whom one is there', ['Maya Patel', 'Maya Jones'], ['Maya', 'Maya Jones']],
  ['somebody who is there too', ['Maya Patel'], ['Maya P', 'Maya Patel']],
  ['the same one as another', ['Maya Patel'], ['Maya P', 'Maya']],
  ['one with another surname', ['Maya Patel'], ['Maya Jones']],
  ['a short name', ['Tim Ng'], ['Tom Ng']],
  ['a numbered one', ['Student 1'], ['Student 12']],
])('a name that is like %s is a new student', async (_, before, after) => {
  const { id, message } = await secondWeek(before, after);
  expect(Object.values(await idsOf(id)).slice(REGULARS.length)).toEqual(after);
  expect(message).not.toContain('Matched');
});

test('a period that is new to the class takes no absentee’s place, and nor does a student with another id', async () => {
  const inPeriod = (period, names) => names.map((name) => `${name},${period}`);
  const on = await classOf(await bring(sheet('summer', [...REGULARS, 'Maya Patel'])));
  const both = [...inPeriod('P1', REGULARS), ...inPeriod('P2', ['Maya', 'Gus Hall', 'Ivy Kay'])];
  expect((await idsOf((await bring(sheet('winter', both, 'Name,Section'), { on })).id)).Maya).toBe('Maya');

  await deleteEverything();
  const numbered = (last) => [...REGULARS.map((name, at) => `${50001 + at},${name}`), last];
  await bring(sheet('summer', numbered('60001,Maya Patel'), 'ID,Name'));
  const { id } = await bring(sheet('winter', numbered('60002,Maya Patel'), 'ID,Name'));
  expect((await idsOf(id))['Maya Patel']).toBe('60002');
});

test('students are followed between a file with ids and one with names alone, either way', async () => {
  const numbered = (title) =>
    sheet(
      title,
      REGULARS.map((name, at) => `${50001 + at},${name}`),
      'ID,Name',
    );
  const first = await bring(numbered('summer'));
  const second = await bring(sheet('winter', REGULARS));
  expect([await classOf(second), await idsOf(second.id)]).toEqual([await classOf(first), await idsOf(first.id)]);

  await deleteEverything();
  const named = await bring(sheet('summer', REGULARS));
  const later = await bring(numbered('winter'));
  expect([await classOf(later), await idsOf(later.id)]).toEqual([await classOf(named), await idsOf(named.id)]);
});

test('two quizzes that come together agree on one id', async () => {
  const files = [sheet('summer', [...REGULARS, 'Maya Patel']), sheet('winter', [...REGULARS, 'Maya P'])];
  const on = await classOf(await bring(files));
  const third = await bring(sheet('spring', [...REGULARS, 'Maya P']), { on });
  expect((await idsOf(third.id))['Maya P']).toBe('Maya Patel');
});

test('a mark stays with its writer when the student whom they were taken for comes late', async () => {
  const { id } = await secondWeek(['Maya Patel'], ['Maya P']);
  await mark(id, 'winter reason 5', 1);
  expect((await bring(sheet('winter', [...REGULARS, 'Maya P', 'Maya Patel']))).id).toBe(id);
  for (const step of [() => {}, () => applyFix(id, [])]) {
    await step();
    expect(await idsOf(id)).toMatchObject({ 'Maya P': 'Maya P', 'Maya Patel': 'Maya Patel' });
    expect(await workOf(id, 'Maya P')).toEqual([['winter reason 5=1'], []]);
    expect(await workOf(id, 'Maya Patel')).toEqual([['winter reason 6=null'], []]);
  }
});

test.each(['spring', 'winter'])('another class with the same roll numbers is other students in %s', async (title) => {
  await bring(sheet('summer', REGULARS));
  await bring(sheet('winter', withIds(REGULARS, 1), 'ID,Name'));
  const { id } = await bring(sheet(title, withIds(OTHERS, 1), 'ID,Name', 'others'));
  const ids = await idsOf(id);
  expect(OTHERS.filter((name) => REGULARS.includes(ids[name]))).toEqual([]);
  expect(await workOf(id, 'Gus Hall')).toEqual([['others reason 0=null'], []]);
});

test.each([
  ['another spelling', 'Name', [...REGULARS, 'Maya P'], 'Name', ['Ann Lee', 'Maya Patel'], 7],
  ['another id', 'ID,Name', withIds([...REGULARS, 'Maya Patel']), 'ID,Name', ['50001,Ann Lee', '60001,Maya Patel'], 7],
  ['no id', 'ID,Name', withIds([...REGULARS, 'Maya Patel']), 'Name', ['Ann Lee', 'Maya Patel'], 6],
])('Fix finds the students and marks that a retake with %s left', async (_, heading, names, later, retakers, count) => {
  const on = await classOf(await bring(sheet('summer', [...REGULARS, 'Maya Patel'])));
  const { id } = await bring(sheet('winter', names, heading));
  await mark(id, 'winter reason 5', 1);
  await bring(sheet('winter', retakers, later, 'retake'), { on });
  const everything = async () => {
    const { students } = await gradebookOf(id);
    return Promise.all(students.map(async ({ name }) => [name, await workOf(id, name)]));
  };
  const before = await everything();
  expect(before).toHaveLength(count);
  await applyFix(id, []);
  expect(await everything()).toEqual(before);
});

test('a student with a long id may change period, though the class knows them by name', async () => {
  await bring(sheet('summer', [...REGULARS, 'Maya Patel']));
  const rows = withIds(REGULARS).map((row) => `${row},P1`);
  const { id } = await bring(sheet('winter', [...rows, '60001,Maya Patel,P1'], 'ID,Name,Section'));
  await bring(sheet('winter', ['60001,Maya Patel,P2'], 'ID,Name,Section', 'retake'), { on: await classOf({ id }) });
  expect((await gradebookOf(id)).students).toHaveLength(6);
});

test('a first name that was matched leads to nobody with another surname', async () => {
  const on = await classOf(await secondWeek(['Maya Patel'], ['Maya']));
  const { id } = await bring(sheet('spring', [...REGULARS, 'Maya Jones']), { on });
  expect((await idsOf(id))['Maya Jones']).toBe('Maya Jones');
});

test('nobody is taken for a student of a period whose file is still to come', async () => {
  const first = (title) => sheet(title, [...REGULARS, 'Maya Patel'], 'Name', `${title} P1`);
  const on = await classOf(await bring([first('summer'), sheet('summer', OTHERS, 'Name', 'summer P2')]));
  const { id } = await bring(sheet('winter', [...OTHERS, 'Maya'], 'Name', 'winter P2'), { on });
  expect((await idsOf(id)).Maya).toBe('Maya');
  await bring(first('winter'), { on });
  expect(await idsOf(id)).toMatchObject({ Maya: 'Maya', 'Maya Patel': 'Maya Patel' });
});

test('a spelling that was matched before yields to the student who has the name in full', async () => {
  await bring(sheet('summer', withIds([...REGULARS, 'Maya Patel']), 'ID,Name'));
  await bring(sheet('winter', [...REGULARS, 'Maya']));
  const { id } = await bring(sheet('spring', [...REGULARS, 'Maya', 'Maya Patel']));
  expect(await idsOf(id)).toMatchObject({ Maya: 'Maya', 'Maya Patel': '50006' });
});

test('a few first names do not make a file with ids a retake of one without', async () => {
  const { id } = await bring(sheet('summer', ['Ann', 'Bo', 'Cy', 'Di', 'Ed']));
  await bring(sheet('summer', withIds(['Ann', 'Bo', 'Gus', 'Ivy', 'Jo']), 'ID,Name', 'others'));
  expect((await gradebookOf(id)).students).toHaveLength(10);
});

test('a first name that was matched before is nobody’s once it could be either of two', async () => {
  await secondWeek(['Maya Patel'], ['Maya']);
  await bring(sheet('spring', [...REGULARS, 'Maya Patel', 'Maya Jones']));
  const { id } = await bring(sheet('autumn', [...REGULARS, 'Maya']));
  expect((await idsOf(id)).Maya).toBe('Maya');
});

test('the follow-up is the same when names are typed another way', async () => {
  async function countsWith(retype) {
    await deleteEverything();
    const on = await classOf(await bring(fault('weeks.1')));
    const fixed = (await fault('weeks.1').text()).replace(/"?,[^,"]+,0,1$/gm, '",They land together,1,1');
    await bring(new File([retype(fixed)], 'again.csv'), { on, reply: choosing(/a quiz of its own/) });
    return (await trendsIn(on)).flatMap(({ followUps }) => followUps.map(countsOf));
  }
  const clean = await countsWith((text) => text);
  expect(clean[0]).toMatchObject({ before: 8, fixed: 8, absent: 0 });
  expect(await countsWith((text) => text.replaceAll('Ada Ames', 'ada a').replaceAll('Cy Cole', 'Cy'))).toEqual(clean);
});

const stamped = (title, rows, file = title) =>
  new File([[`Timestamp,Name,Why is ${title} so?`, ...rows].join('\n')], `${file}.csv`);
const rowsOn = (day, names) => names.map((name, at) => `12/${day}/2026 9:1${at}:05,${name},reason ${day} ${at}`);
const knownAs = (id, typed, name) => set(KNOWN_AS, id, { typed, classmate: { id: name, name } });
const namesIn = async (id) => (await gradebookOf(id)).students.map(({ name }) => name);

test.each([
  ['a longer download', ['winter']],
  ['two longer downloads', ['winter', 'again']],
  ['a longer download, and one with the name corrected', ['winter', 'corrected']],
  ['a make-up file, and then a longer download', ['make-up', 'winter']],
])('a retake under the full name is the same student’s, in %s', async (_, files) => {
  const on = await classOf(await bring(stamped('summer', rowsOn(14, [...REGULARS, 'Maya Patel']))));
  const [first, retake] = [rowsOn(18, [...REGULARS, 'Maya P']), rowsOn(21, ['Maya Patel'])];
  const { id } = await bring(stamped('winter', first));
  await mark(id, 'reason 18 5', 0);
  const asked = [];
  for (const file of files) {
    const corrected = first.map((row) => row.replace('Maya P,', 'Maya Patel,'));
    const rows = {
      winter: [...first, ...retake],
      again: [...first, ...retake, ''],
      corrected: [...corrected, ...retake],
    };
    asked.push(
      ...(await bring(stamped('winter', rows[file] ?? retake, file), { on, reply: choosing(/^Update/) })).asked,
    );
  }
  expect(asked.flatMap(({ doubts = [] }) => doubts)).toMatchObject([{ subject: 'Maya P and Maya Patel', reply: true }]);
  for (const step of [() => {}, () => applyFix(id, [])]) {
    await step();
    const { students } = await gradebookOf(id);
    expect(students.map(({ id }) => id)).toEqual([...REGULARS, 'Maya Patel']);
    expect(await workOf(id, 'Maya Patel')).toEqual([['reason 21 0=null'], ['reason 18 5=0']]);
  }
});

test('a latecomer whose name is like a classmate’s is asked about, and taken for another student', async () => {
  const first = rowsOn(18, [...REGULARS, 'Daniel Lee']);
  const { id } = await bring(stamped('winter', first));
  const { asked } = await bring(stamped('winter', [...first, ...rowsOn(21, ['Danielle Lee'])]));
  expect(asked).toMatchObject([{ doubts: [{ subject: 'Daniel Lee and Danielle Lee', reply: false }] }]);
  expect(await namesIn(id)).toHaveLength(7);
});

test('a retake among those who were away is a retake', async () => {
  const on = await classOf(await bring(stamped('summer', rowsOn(14, [...REGULARS, ...OTHERS]))));
  const { id } = await bring(stamped('winter', rowsOn(18, [...REGULARS, ...OTHERS.slice(2)])));
  const makeUp = stamped('winter', rowsOn(21, ['Ann Lee', ...OTHERS.slice(0, 2)]), 'make-up');
  await bring(makeUp, { on, reply: choosing(/^Update/) });
  expect(await namesIn(id)).toHaveLength(10);
  expect(await workOf(id, 'Ann Lee')).toEqual([['reason 21 0=null'], ['reason 18 0=null']]);
});

test('a name that is corrected in the sheet is the same student’s, by its time', async () => {
  await bring(stamped('summer', rowsOn(14, [...REGULARS, 'Samuel Obi'])));
  const { id, message } = await bring(stamped('winter', rowsOn(18, [...REGULARS, 'Sam'])));
  expect(message).toContain('New to the class: Sam.');
  await mark(id, 'reason 18 5', 1);
  const again = await bring(stamped('winter', rowsOn(18, [...REGULARS, 'Samuel Obi'])));
  expect(again.message).not.toContain('New to');
  expect(Object.values(await idsOf(id))).toEqual([...REGULARS, 'Samuel Obi']);
  expect(await workOf(id, 'Samuel Obi')).toEqual([['reason 18 5=1'], []]);
});

test('a match in a period that is added later is told', async () => {
  const inPeriod = (title, names, period) => sheet(title, names, 'Name', `${title} ${period}`);
  const on = await classOf(
    await bring([inPeriod('summer', OTHERS, 'P1'), inPeriod('summer', [...REGULARS, 'Maya Patel'], 'P2')]),
  );
  await bring(inPeriod('winter', OTHERS, 'P1'), { on });
  const { message } = await bring(inPeriod('winter', [...REGULARS, 'Maya P'], 'P2'), { on });
  expect(message).toContain('Matched by name: ‘Maya P’ to Maya Patel.');
});

test('the teacher says who a name is, and takes it back', async () => {
  const { id } = await secondWeek(['Samuel Obi'], ['Sam']);
  const quiz = await loadAssessment(id);
  await mark(id, 'winter reason 5', 1);
  await decide(quiz, knownAs('Sam', 'Sam', 'Samuel Obi'));
  const later = sheet('winter', [...REGULARS, 'Sam', 'Gus Hall']);
  for (const step of [() => {}, () => applyFix(id, []), () => bring(later)]) {
    await step();
    expect(await namesIn(id)).not.toContain('Sam');
    expect(await workOf(id, 'Samuel Obi')).toEqual([['winter reason 5=1'], []]);
    expect((await loadClassList(quiz.classId)).students.filter(({ name }) => /Sam/.test(name))).toMatchObject([
      { student: 'Samuel Obi' },
    ]);
  }
  await decide(quiz, unset(KNOWN_AS, 'Sam'));
  expect(await namesIn(id)).not.toContain('Samuel Obi');
  expect(await workOf(id, 'Sam')).toEqual([['winter reason 5=1'], []]);
});

test('a name that the teacher has explained is known in a later quiz, unless its bearer is there too', async () => {
  const { id } = await secondWeek(['Samuel Obi'], ['Sam']);
  await decide(await loadAssessment(id), knownAs('Sam', 'Sam', 'Samuel Obi'));
  const third = await bring(sheet('spring', [...REGULARS, 'Sam']));
  expect(await namesIn(third.id)).toEqual([...REGULARS, 'Samuel Obi']);
  await decide(await loadAssessment(third.id), unset(KNOWN_AS, 'Sam'));
  await applyFix(third.id, []);
  expect(await namesIn(third.id)).toEqual([...REGULARS, 'Sam']);
  const fourth = await bring(sheet('autumn', [...REGULARS, 'Sam', 'Samuel Obi']));
  expect(await namesIn(fourth.id)).toHaveLength(7);
});

test('after a wrong match is mended, the real student stays in the class and keeps her own work', async () => {
  await bring(stamped('summer', rowsOn(14, [...REGULARS, 'Maya Patel', 'Amaya Jones'])));
  const first = rowsOn(18, [...REGULARS, 'Maya']);
  const { id } = await bring(stamped('winter', first));
  const quiz = await loadAssessment(id);
  await decide(quiz, knownAs('Maya Patel', 'Maya', 'Amaya Jones'));
  expect((await loadClassList(quiz.classId)).students).toHaveLength(7);
  const next = await bring(stamped('spring', rowsOn(19, [...REGULARS, 'Maya Patel'])));
  expect(await namesIn(next.id)).toContain('Maya Patel');

  await bring(stamped('winter', [...first, ...rowsOn(21, ['Maya Patel'])]));
  expect(await workOf(id, 'Amaya Jones')).toEqual([['reason 18 5=null'], []]);
  expect(await workOf(id, 'Maya Patel')).toEqual([['reason 21 0=null'], []]);
});

test('a wrong match ends when the name is corrected in the sheet', async () => {
  await bring(stamped('summer', rowsOn(14, [...REGULARS, 'Maya Patel'])));
  const { id } = await bring(stamped('winter', rowsOn(18, [...REGULARS, 'Maya'])));
  await mark(id, 'reason 18 5', 1);
  await bring(stamped('winter', rowsOn(18, [...REGULARS, 'Maya Jones'])));
  expect((await idsOf(id))['Maya Jones']).toBe('Maya Jones');
  expect(await workOf(id, 'Maya Jones')).toEqual([['reason 18 5=1'], []]);
});

test('a file that has usernames for names keeps the ids that they stand for', async () => {
  const logins = REGULARS.map((_, at) => `pupil${'abcde'[at]}`);
  const rows = withIds(REGULARS).map((row, at) => `${row},${logins[at]}`);
  const first = await bring(sheet('summer', rows, 'ID,Name,Username'));
  const { id } = await bring(sheet('winter', logins), { on: await classOf(first) });
  expect(Object.values(await idsOf(id))).toEqual(Object.values(await idsOf(first.id)));
});
