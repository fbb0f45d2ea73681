import { contents, decide, QUIZ, storeQuiz } from '../../support/store';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { answersByQuestion, IDEAS, keyOf, PLACEMENTS, SCHEME_IDEAS, set } from '../../../src/core/gradebook';
import { deleteScheme } from '../../../src/db/bank/own';
import {
  deleteAssessment,
  deleteClass,
  deleteEverything,
  editAssessment,
  loadClass,
  renameClass,
} from '../../../src/db/classes';
import { db } from '../../../src/db/schema';
import { deleteKeepingSchemes } from '../../../src/services/bank/delete';
import { summaryOf } from '../../../src/services/department/summary';
import { groupsIn } from '../../../src/services/groups';
import { trendsIn } from '../../../src/services/ideas';
import { loadTerm } from '../../../src/services/term';

vi.mock('../../../src/services/ideas', { spy: true });
afterEach(deleteEverything);

const ASKED = 'Where does the mass of a growing oak tree come from?';
const quizOf = (asked, ...answers) => ({
  text: [
    'student,question,question_text,answer,score,max',
    ...answers.map((answer, at) => `${['Priya', 'Tobias', 'Cleo', 'Kofi'][at]},Q1,${asked},${answer},1`),
  ].join('\n'),
});
const [DIRT, WATER, AIR] = ['the roots suck up dirt', 'it drinks a lot of rain water', 'carbon dioxide from the air'];
const place = (student, text) => set(PLACEMENTS, keyOf('Q1', student), { text, ideas: ['soil'] });
const idsIn = async ({ classId }) => (await loadTerm(classId))[0].gradebook.students.map(({ id }) => id);

/** 9B has two quizzes. 9A has the same question, and lends it examples; 9C has nothing to do with either. */
let first, later, lender, stranger;
beforeEach(async () => {
  lender = await storeQuiz({ name: '9A' }, quizOf(ASKED, `${DIRT},0`, `${WATER},0`, `${AIR},1`));
  const [priya] = await idsIn(lender);
  const scheme = set(SCHEME_IDEAS, keyOf('Q1', 'soil'), { wrong: true });
  await decide(lender, set(IDEAS, 'soil', { name: 'From the soil' }), scheme, place(priya, DIRT));
  first = await storeQuiz({ name: '9B' }, quizOf(ASKED, `${DIRT},0`, `${DIRT},0`, `${WATER},0`, `${AIR},1`));
  await decide(first, place(priya, DIRT));
  later = await storeQuiz(first.classId, { ...quizOf(ASKED, `${AIR},1`, `${DIRT},0`), date: 2 });
  stranger = await storeQuiz({ name: '9C' }, { text: QUIZ });
});

async function open(onProgress = undefined) {
  vi.mocked(trendsIn).mockClear();
  const summary = await summaryOf(await loadClass(first.classId), onProgress);
  return { summary, isKept: vi.mocked(trendsIn).mock.calls.length === 0 };
}

test('a class is not read again while nothing that it rests on has changed', async () => {
  const { summary } = await open();
  await decide(stranger, set(IDEAS, 'other', { name: 'Another idea' }));
  await deleteClass(stranger.classId);
  expect(await open()).toEqual({ summary, isKept: true });
});

const placeWater = async (quiz, at) => decide(quiz, place((await idsIn(quiz))[at], WATER));
test.each(
  Object.entries({
    'a placement': () => placeWater(first, 2),
    'a placement in a class that lends examples': () => placeWater(lender, 1),
    'a rename of the idea in another class': () => decide(lender, set(IDEAS, 'soil', { name: 'From the ground' })),
    'a rename of the class': () => renameClass(first.classId, '9Z'),
    'a new date': () => editAssessment(later, { date: 3 }),
    'a new quiz': () => storeQuiz(first.classId, { ...quizOf(ASKED, `${DIRT},0`), date: 3 }),
    'a new lender': () => storeQuiz({ name: '9D' }, quizOf(ASKED, `${WATER},0`)),
    'a deleted quiz': () => deleteAssessment(later),
    'a deleted lender': () => deleteClass(lender.classId),
  }),
)('%s is taken in', async (_, change) => {
  await open();
  await change();
  const opened = await open();
  await db.results.clear();
  expect(opened).toEqual({ summary: (await open()).summary, isKept: false });
});

test('the deleting of answers that the bank had kept is taken in', async () => {
  await deleteKeepingSchemes({ classId: lender.classId, keepAnswers: true });
  const [{ lineage }] = await db.keptAnswers.toArray();
  await open();
  await deleteScheme(lineage);
  expect((await open()).isKept).toBe(false);
});

test('groups that meanings give later are taken in', async () => {
  await open();
  const [{ gradebook }] = await loadTerm(first.classId);
  const meanings = new Map(
    [ASKED, DIRT, WATER, AIR].map((text, at) => [text, new Float32Array(384).fill(1, at, at + 1)]),
  );
  await groupsIn(first.id, answersByQuestion(gradebook), meanings);
  expect((await open()).isKept).toBe(false);
});

test('a summary goes with any quiz of its class, even one that is deleted while it is made', async () => {
  const kept = async () => (await contents()).results.filter(({ name }) => name === 'department');
  await open();
  expect(await kept()).toHaveLength(1);
  await deleteAssessment(later);
  expect(await kept()).toEqual([]);

  const last = await storeQuiz(first.classId, { ...quizOf(ASKED, `${DIRT},0`), date: 3 });
  let deleting;
  await open(() => (deleting ??= deleteAssessment(last)));
  await deleting;
  expect(await kept()).toEqual([]);
});
