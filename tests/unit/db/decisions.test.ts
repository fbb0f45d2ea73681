import { contents, decide, QUIZ, storeQuiz } from '../../support/store';
import { beforeEach, describe, expect, test } from 'vitest';
import { decided, keyOf, set } from '../../../src/core/gradebook/decisions';
import { FILE_IDEAS, IDEAS, MARKS, QUESTION_EDITS, SCHEME_IDEAS } from '../../../src/core/gradebook/kinds';
import { deleteAssessment, deleteClass, deleteEverything, loadClass } from '../../../src/db/classes';
import { OvertakenError, saveDecisions } from '../../../src/db/decisions';
import { openAssessment } from '../../../src/db/load';
import { db } from '../../../src/db/schema';
import { loadTerm } from '../../../src/services/term';

const mark = (score) => set(MARKS, keyOf('Q1', 'Ann'), { text: 'from the soil', score });
const modelAnswer = (reference) => set(QUESTION_EDITS, 'Q1', { reference });
const storedIn = async ({ id }, kind) => decided((await openAssessment(id)).decisions, kind);

beforeEach(deleteEverything);

describe('ideas', () => {
  test('a file’s name is one idea within a class, and another in the next class', async () => {
    const first = await storeQuiz();
    const quizzes = [
      first,
      await storeQuiz(first.classId, { text: QUIZ.replace(',soil', ',Soil') }),
      await storeQuiz(),
    ];
    const [one, same, other] = await Promise.all(quizzes.map((quiz) => storedIn(quiz, FILE_IDEAS)));
    expect(same.get('Soil')).toBe(one.get('soil'));
    expect(other.get('soil')).not.toBe(one.get('soil'));
    expect([...(await storedIn(first, IDEAS))]).toEqual([[one.get('soil'), { name: 'soil' }]]);
  });

  test('a change reaches every class that uses the idea, which goes with the last of them', async () => {
    const [one, two, bystander] = [await storeQuiz(), await storeQuiz(), await storeQuiz()];
    for (const quiz of [one, two]) await decide(quiz, set(IDEAS, 'shared', { name: 'Roots eat' }));
    const revisions = () =>
      Promise.all([two, bystander].map(async ({ classId }) => (await loadClass(classId)).revision));
    const before = await revisions();
    await decide(one, set(IDEAS, 'shared', { name: 'Renamed' }));
    expect((await revisions()).map((revision, at) => revision === before[at])).toEqual([false, true]);
    expect((await storedIn(bystander, IDEAS)).has('shared')).toBe(false);

    await deleteClass(one.classId);
    expect((await storedIn(two, IDEAS)).get('shared')).toEqual({ name: 'Renamed' });
    await deleteClass(two.classId);
    expect(await db.ideas.get('shared')).toBeUndefined();
  });
});

describe('saving', () => {
  test.each([
    ['a mark', mark(1), mark(0.5), mark(0)],
    ['a name', ...['Mine', 'Theirs', 'Before'].map((name) => set(IDEAS, 'idea', { name }))],
  ])('stores nothing where %s that it expects has been changed', async (_, mine, theirs, back) => {
    const quiz = await storeQuiz();
    await decide(quiz, theirs);
    const before = await contents();
    const save = (expected) => saveDecisions(quiz, [modelAnswer('The air'), back], 'next', { expected });
    await expect(save([mine])).rejects.toThrow(OvertakenError);
    expect(await contents()).toEqual(before);
    await save([theirs]);
    expect((await storedIn(quiz, back.kind)).get(back.key)).toEqual(back.value);
  });

  test('refuses a value that would not load again, and a quiz that has gone', async () => {
    const quiz = await storeQuiz();
    await storeQuiz(quiz.classId);
    await expect(decide(quiz, modelAnswer('The air'), mark(NaN))).rejects.toThrow('cannot store');
    expect(JSON.stringify(await contents())).not.toContain('The air');
    await deleteAssessment(quiz);
    await expect(decide(quiz, mark(1))).rejects.toThrow('deleted');
  });
});

describe('a term', () => {
  /** Their questions differ, or the second would learn from the first. */
  async function twoQuizzes() {
    const first = await storeQuiz();
    return [
      first,
      await storeQuiz(first.classId, { text: QUIZ.replaceAll('tree', 'fern'), date: 2 }),
      await loadTerm(first.classId),
    ];
  }
  const kept = (after, before) => after.map(({ gradebook }, at) => gradebook === before[at].gradebook);

  test('is worked out again only for the quiz that was marked', async () => {
    const [first, , before] = await twoQuizzes();
    await decide(first, mark(0.5));
    const [after, meanwhile] = await Promise.all([loadTerm(first.classId), loadTerm(first.classId)]);
    expect([kept(after, before), kept(meanwhile, after)]).toEqual([
      [false, true],
      [true, true],
    ]);
    expect(after.map(({ gradebook }) => gradebook.answers[0].score)).toEqual([0.5, 0]);
    expect(decided(after[1].decisions, MARKS).size).toBe(0);
  });

  test('keeps its gradebooks when an idea is renamed, or another quiz brings a new one', async () => {
    const [first, , before] = await twoQuizzes();
    const [idea] = before[0].gradebook.answers[0].ideas;
    await decide(first, set(IDEAS, idea, { name: 'Trees eat soil' }));
    await storeQuiz(first.classId, { text: QUIZ.replace(',soil', ',earth'), date: 3 });
    const after = (await loadTerm(first.classId)).slice(0, 2);
    expect(kept(after, before)).toEqual([true, true]);
    expect(decided(after[1].decisions, IDEAS).get(idea).name).toBe('Trees eat soil');

    await decide(first, set(FILE_IDEAS, 'soil', 'another'));
    expect((await loadTerm(first.classId))[1].gradebook.answers[0].ideas).toEqual(['another']);
  });

  test('has the open quiz as the page has it, and no quiz that has been deleted', async () => {
    const [first, second, [, stored]] = await twoQuizzes();
    const open = { ...stored };
    expect((await loadTerm(first.classId, { open }))[1]).toBe(open);
    await deleteAssessment(first);
    expect((await loadTerm(first.classId)).map(({ assessment }) => assessment.id)).toEqual([second.id]);
  });
});

test('a deleted quiz takes along the ideas that only it had named in its students’ words', async () => {
  const one = await storeQuiz();
  const other = await storeQuiz(one.classId);
  const quoting = (id) => [set(IDEAS, id, { name: id, quoted: true }), set(SCHEME_IDEAS, keyOf('Q1', id), {})];
  await decide(one, ...quoting('own'), ...quoting('shared'), set(IDEAS, 'named', { name: 'Soil' }));
  await decide(other, ...quoting('shared'));
  await deleteAssessment(one);
  const left = await storedIn(other, IDEAS);
  expect(['own', 'named', 'shared'].filter((id) => left.has(id))).toEqual(['named', 'shared']);
});
