import { contents, decide, QUIZ, rowCount, storeQuiz, tampered } from '../../support/store';
import { serialize } from 'node:v8';
import { gunzipSync } from 'node:zlib';
import { bring, choosing, fault } from '../../support/importing';
import { beforeEach, expect, test, vi } from 'vitest';
import { decided, keyOf, set } from '../../../src/core/gradebook/decisions';
import {
  FILE_IDEAS,
  IDEAS,
  MARKS,
  PLACEMENTS,
  POINT_RULINGS,
  RETAUGHT,
  SCHEME_IDEAS,
} from '../../../src/core/gradebook/kinds';
import { makeBackup } from '../../../src/db/backup/make';
import { restoreBackup } from '../../../src/db/backup/restore';
import { deleteAssessment, deleteClass, deleteEverything, listClasses } from '../../../src/db/classes';
import { newId } from '../../../src/db/ids';
import { openAssessment } from '../../../src/db/load';
import { db } from '../../../src/db/schema';
import { applyFix } from '../../../src/services/import/fix';
import { loadTerm } from '../../../src/services/term';

async function storeClass(idea = newId()) {
  // Each class has a question of its own, so that none takes another's scheme.
  const quiz = await storeQuiz(undefined, { text: QUIZ.replaceAll('tree', `tree ${newId()}`) });
  await decide(
    quiz,
    set(IDEAS, idea, { name: 'Roots eat' }),
    set(RETAUGHT, idea, quiz.id),
    set(SCHEME_IDEAS, keyOf('Q2', idea), { wrong: true }),
    set(PLACEMENTS, keyOf('Q2', 'Ann'), { text: 'roots eat', ideas: [idea] }),
    set(PLACEMENTS, keyOf('Q2', 'Bo'), { text: 'leaves breathe', refused: [idea] }),
    set(POINT_RULINGS, keyOf('Q1', 'Bo'), { text: '', points: [{ idea, made: true }] }),
    set(MARKS, keyOf('Q2', 'Bo'), { text: 'leaves breathe', score: 0.5 }),
  );
  return { quiz, idea };
}

beforeEach(deleteEverything);

test('a backup brings back every row, binary values included', async () => {
  await storeClass();
  await db.library.put({ kind: 'vectors', key: 'own', value: new Float32Array([9, 0.25, -1]).subarray(1) });
  const before = await contents();
  const { file, classes } = await makeBackup();
  await deleteEverything();
  expect(await rowCount()).toBe(0);

  expect(await restoreBackup(file)).toEqual({ added: ['9B'], copied: [], unchanged: [] });
  expect(await contents()).toEqual({
    ...before,
    outlines: [],
    classes2: [{ ...classes[0], backedUp: classes[0].revision }],
  });
  expect(before.bank).toHaveLength(2);
  expect(await restoreBackup(file)).toEqual({ added: [], copied: [], unchanged: ['9B'] });
});

test('each copy of a class says which backup it came from', async () => {
  const { quiz, idea } = await storeClass();
  const times = [new Date(2027, 0, 4, 9, 15), new Date(2027, 1, 8, 10, 30), new Date(2027, 1, 8, 10, 30, 20)];
  const files = [];
  for (const time of times) {
    const clock = vi.spyOn(Date, 'now').mockReturnValue(time.getTime());
    files.push((await makeBackup()).file);
    clock.mockRestore();
    await decide(quiz, set(IDEAS, idea, { name: `Renamed ${files.length}` }));
  }
  for (const file of files) await restoreBackup(file);
  const [first, second] = times.map((time) =>
    time.toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' }),
  );
  expect(new Set((await listClasses()).map(({ name }) => name))).toEqual(
    new Set(['9B', ...[first, second, `${second}, copy 2`].map((when) => `9B (from backup of ${when})`)]),
  );
});

test('restoring over later work keeps both, and the copy has ideas of its own', async () => {
  const { quiz, idea } = await storeClass();
  const { file } = await makeBackup();
  await decide(quiz, set(IDEAS, idea, { name: 'Renamed since' }));
  await restoreBackup(file);
  expect((await restoreBackup(file)).unchanged).toEqual(['9B']);

  const classes = (await listClasses()).sort((a, b) => a.name.length - b.name.length);
  expect(classes.map(({ name }) => name)).toEqual(['9B', expect.stringMatching(/^9B \(from backup of .+\)$/)]);
  const [[own], [copy]] = await Promise.all(classes.map(({ id }) => loadTerm(id)));
  const [soil, , roots, refusing] = copy.gradebook.answers;
  const [twin] = roots.ideas;
  expect(decided(own.decisions, IDEAS).get(idea).name).toBe('Renamed since');
  expect(decided(copy.decisions, IDEAS)).toEqual(
    new Map([
      [twin, { name: 'Roots eat' }],
      [soil.ideas[0], { name: 'soil' }],
    ]),
  );
  expect([roots.misconception, refusing.refused]).toEqual([true, [twin]]);
  expect([...decided(copy.decisions, POINT_RULINGS).values()]).toMatchObject([{ points: [{ idea: twin }] }]);
  expect([...decided(copy.decisions, RETAUGHT)]).toEqual([[twin, copy.assessment.id]]);
  expect((await db.bank.get([copy.assessment.id, 'Q2'])).parts.map(({ part }) => part)).toEqual([
    { is: 'idea', id: twin, entry: { wrong: true } },
  ]);
  expect((await db.ideas.toArray()).map(({ classes }) => classes.length)).toEqual([1, 1, 1, 1]);
});

test('a class that comes back shares its idea again, under the name that it has now', async () => {
  const [{ quiz: kept }, { quiz: gone }] = [await storeClass('shared'), await storeClass('shared')];
  const { file } = await makeBackup();
  await deleteClass(gone.classId);
  await decide(kept, set(IDEAS, 'shared', { name: 'Renamed since' }));
  await restoreBackup(file);
  expect(await db.ideas.get('shared')).toEqual({
    id: 'shared',
    classes: [kept.classId, gone.classId],
    value: { name: 'Renamed since' },
  });
});

test('long lists and large files come back whole, and no line of the backup is long', async () => {
  const rows = Array.from({ length: 1700 }, (_, at) => `Zoë ${at},Q1,Why?,"${'é 🌳 '.repeat(60)}\n${at}",1`);
  await storeQuiz(undefined, { text: ['student,question,question_text,answer,score', ...rows].join('\n') });
  const value = Array.from({ length: 501 }, (_, at) => new Float32Array(at === 500 ? 70_000 : 2).fill(at));
  await db.library.put({ kind: 'vectors', key: 'own', value });
  const stored = async () => {
    const { readings, sources, library2 } = await contents();
    return serialize([JSON.stringify(readings), sources[0].files[0].bytes, library2]);
  };
  const before = await stored();
  const { file } = await makeBackup();
  const lines = gunzipSync(await file.arrayBuffer())
    .toString()
    .split('\n');
  expect(Math.max(...lines.map(({ length }) => length))).toBeLessThan(400_000);
  await deleteEverything();
  await restoreBackup(file);
  expect((await stored()).equals(before)).toBe(true);
});

test('a backup that is cut off or has a byte changed, wherever, changes nothing', async () => {
  await storeClass();
  const { quiz } = await storeClass();
  const bytes = new Uint8Array(await (await makeBackup()).file.arrayBuffer());
  await deleteClass(quiz.classId);
  const before = await contents();
  // The last eight bytes are the checksum and the length.
  for (const at of [0, 20, bytes.length >> 1, bytes.length - 20, bytes.length - 6, bytes.length - 1]) {
    for (const damaged of [bytes.slice(0, at), bytes.with(at, bytes[at] ^ 0x55)])
      await expect(restoreBackup(new Blob([damaged]))).rejects.toThrow('damaged or cut off');
  }
  expect(await contents()).toEqual(before);
});

test('a quiz that could not be restored is named, and no backup is made', async () => {
  const { quiz } = await storeClass();
  await db.readings.delete(quiz.id);
  await expect(makeBackup()).rejects.toThrow('‘Quiz’ is damaged');
});

test('a backup of one class holds no student or word of another, though they shared a file and an idea', async () => {
  const first = await bring(fault('retake-google.1'));
  const second = await bring(fault('periods-google.2'), { reply: choosing(/new class/) });
  await bring(fault('periods-google.both'));
  const [own, other] = await Promise.all([first, second].map(({ id }) => openAssessment(id)));
  await decide(other.assessment, set(IDEAS, 'shared', { name: 'their own words', quoted: true }));
  await decide(own.assessment, set(IDEAS, 'shared', { name: '', quoted: true }));
  await db.library.put({ kind: 'scorer', key: 'own', value: { words: ['their own words'] } });
  const { file } = await makeBackup(own.schoolClass.id);
  await deleteEverything();
  expect((await restoreBackup(file)).added).toEqual([own.schoolClass.name]);

  const text = JSON.stringify(await contents(), (_, part) =>
    ArrayBuffer.isView(part) ? Buffer.from(part).toString() : part,
  );
  const traces = ({ reading, schoolClass }) => [
    schoolClass.id,
    ...reading.gradebook.students.flatMap(({ id, name }) => [id, name]),
  ];
  expect(traces(own).filter((trace) => !text.includes(trace))).toEqual([]);
  expect([...traces(other), 'their own words'].filter((trace) => text.includes(trace))).toEqual([]);
  expect((await openAssessment(first.id)).reading.gradebook).toEqual(own.reading.gradebook);
  await expect(applyFix(first.id, [])).rejects.toThrow('was left out');
});

test('a quiz that was deleted on a full disk, which kept its class’s revision, comes back', async () => {
  const { quiz } = await storeClass();
  const second = await storeQuiz(quiz.classId);
  const { file, classes } = await makeBackup();
  await deleteAssessment(second);
  await db.classes.put(classes[0]);
  expect((await restoreBackup(file)).copied).toEqual(['9B']);
  expect((await restoreBackup(file)).unchanged).toEqual(['9B']);
});

const rowOf = (backup, { name }) => backup.records[0].decisions.find(({ kind }) => kind === name);

test.each([
  ['a later version', (backup) => (backup.version = 3), /newer Reteach/],
  ['a mark that is text', (backup) => (backup.records[2].reading.gradebook.answers[0].score = '1'), /damaged/],
  ['a teacher’s mark that is text', (backup) => (rowOf(backup, MARKS).value.score = '1'), /damaged/],
  ['a decision of no known kind', (backup) => (rowOf(backup, FILE_IDEAS).kind = 'other'), /damaged/],
  ['an idea without a name', (backup) => (backup.records[0].ideas[0].value = {}), /damaged/],
  [
    'a verdict in the bank that is text',
    (backup) => (backup.records[0].bank[1].parts[0].part.entry.wrong = 'yes'),
    /damaged/,
  ],
  ['a quiz without its contents', (backup) => backup.records.splice(2, 1), /damaged/],
  ['a quiz twice', (backup) => backup.records.splice(2, 0, backup.records[2]), /damaged/],
  ['a list that stops short', (backup) => (backup.records[2].reading.gradebook.answers = { $list: 900 }), /damaged/],
  ['another format', (backup) => delete backup.format, /not a Reteach backup/],
])('a backup with %s is refused, and nothing is written', async (_, change, message) => {
  await storeClass();
  const file = await tampered((await makeBackup()).file, change);
  await deleteEverything();
  await expect(restoreBackup(file)).rejects.toThrow(message);
  expect(await rowCount()).toBe(0);
});

test('a stored row that fails the gate spoils neither the quiz nor its backup, and is kept', async () => {
  const { quiz } = await storeClass();
  const damaged = { owner: quiz.id, kind: MARKS.name, key: keyOf('Q1', 'Ann'), value: { score: 'two' } };
  await db.decisions.put(damaged);
  await db.ideas.put({ id: 'nameless', classes: [quiz.classId], value: null });
  const { file } = await makeBackup();
  await deleteEverything();
  await restoreBackup(file);

  const { decisions } = await openAssessment(quiz.id);
  expect([...decided(decisions, MARKS).keys()]).toEqual([keyOf('Q2', 'Bo')]);
  expect(decided(decisions, IDEAS).size).toBe(2);
  expect(await db.decisions.get([quiz.id, damaged.kind, damaged.key])).toEqual(damaged);
  expect(await db.ideas.count()).toBe(3);
});

test('deleting a class, or its last quiz, leaves none of its rows and all of another’s', async () => {
  await storeClass();
  const before = await contents();
  await deleteClass((await storeClass()).quiz.classId);
  await deleteAssessment((await storeClass()).quiz);
  expect(await contents()).toEqual(before);
});
