import { contents, decide, rowCount, storeQuiz } from '../../support/store';
import { gunzipSync } from 'node:zlib';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { bring, choosing, csv } from '../../support/importing';
import { SEASONS, typeScheme } from '../../support/mark-scheme';
import { QuizSchemes, withLentExamples } from '../../../src/core/bank';
import {
  applyDecisions,
  decided,
  IDEAS,
  keyOf,
  markByPoints,
  MARKS,
  PLACEMENTS,
  pointsOf,
  QUESTION_EDITS,
  SCHEME_IDEAS,
  set,
  unset,
  withChanges,
} from '../../../src/core/gradebook';
import { typedScheme } from '../../../src/core/markscheme';
import { makeBackup } from '../../../src/db/backup/make';
import { restoreBackup } from '../../../src/db/backup/restore';
import { knownQuestions } from '../../../src/db/bank/known';
import { listSchemes } from '../../../src/db/bank/list';
import { deleteScheme, editScheme } from '../../../src/db/bank/own';
import { deleteEverything, loadAssessment } from '../../../src/db/classes';
import { newId } from '../../../src/db/ids';
import { loadLastImport } from '../../../src/db/last-import';
import { openAssessment } from '../../../src/db/load';
import { undoImport } from '../../../src/db/undo-import';
import { offersAmong } from '../../../src/features/shared/bank/offers';
import { searched } from '../../../src/features/shared/bank/search';
import { describeParts } from '../../../src/features/shared/bank/words';
import { deleteKeepingSchemes } from '../../../src/services/bank/delete';
import { loadLent } from '../../../src/services/bank/lent';
import { loadTerm } from '../../../src/services/term';

const SUMMER = 'Why is it warmer in summer?';
const FIRST = {
  'Priya Shah': 'we are nearer, Tobias said so',
  'Tobias Berg': 'the sun burns hotter then',
  'Cleo Park': 'our half leans to the sun',
  'Dev Rao': 'it is the holidays',
  'Esme Fox': 'a shorter way for the heat',
};
const SECOND = { 'Hal Ito': 'the earth gets close', 'Ines Gil': 'the tilt does it', 'Jun Oh': 'more fire up there' };

const tableOf = (answers, more = {}) =>
  [
    ['student,question,question_text,answer', ...Object.keys(more)].join(),
    ...Object.entries(answers).map(([student, text]) =>
      [`${student},Q1,${SUMMER},"${text}"`, ...Object.values(more)].join(),
    ),
  ].join('\n');
const later = () => vi.advanceTimersByTime(1000);
const say = (quiz, ...changes) => later() && decide(quiz, ...changes);
const store = (name, answers = SECOND, more = {}) =>
  later() &&
  storeQuiz(typeof name === 'string' ? { name } : (name.classId ?? name), {
    text: tableOf(answers, more),
    date: Date.now(),
  });

const textOf = (student) => FIRST[student] ?? SECOND[student];
const place = (student, placement) => set(PLACEMENTS, keyOf('Q1', student), { text: textOf(student), ...placement });
const mark = (student, score, more) => set(MARKS, keyOf('Q1', student), { text: textOf(student), score, ...more });
const entry = (idea, value) => set(SCHEME_IDEAS, keyOf('Q1', idea), value);
const edit = (value) => set(QUESTION_EDITS, 'Q1', value);

const sort = (quiz) =>
  say(
    quiz,
    edit({ reference: 'The axis is tilted', max: 2 }),
    set(IDEAS, 'near', { name: 'Closer to the Sun', colour: 1 }),
    entry('near', { wrong: true, feedback: 'Ask Priya about Australia.' }),
    set(IDEAS, 'hot', { name: FIRST['Tobias Berg'], quoted: true }),
    entry('hot', { wrong: true }),
    place('Priya Shah', { ideas: ['near'] }),
    place('Tobias Berg', { ideas: ['hot'], refused: ['near'] }),
    place('Dev Rao', { ideas: [], apart: true }),
    place('Esme Fox', { ideas: ['near'], unread: true }),
    mark('Cleo Park', 1),
    mark('Esme Fox', 0, { accepted: true }),
  );
async function sorted() {
  const quiz = await store('9B', FIRST);
  await sort(quiz);
  return quiz;
}

/** The quiz as its screens have it. */
async function opened({ id }) {
  const { assessment, reading, decisions } = await openAssessment(id);
  const lent = await loadLent(id, decisions);
  const [question] = withLentExamples(
    applyDecisions(reading.gradebook, decisions),
    decisions,
    lent?.examples,
  ).questions;
  const known = await knownQuestions(assessment, reading.gradebook.questions, decisions);
  return {
    question,
    examples: Object.fromEntries((question.examples ?? []).map(({ text, ...example }) => [text, example])),
    entries: Object.fromEntries([...decided(decisions, SCHEME_IDEAS)].map(([key, value]) => [key.slice(3), value])),
    names: Object.fromEntries([...decided(decisions, IDEAS)].map(([idea, { name }]) => [idea, name])),
    offers: offersAmong(known, reading.gradebook, decisions, () => true),
    schemes: new QuizSchemes(reading.gradebook, decisions),
    known,
  };
}
const backedUp = async (classId) => gunzipSync(await (await makeBackup(classId)).file.arrayBuffer()).toString();
const wordsOfFirstIn = (text) => [...Object.values(FIRST), 'Priya', 'Tobias'].filter((words) => text.includes(words));

beforeEach(async () => {
  vi.useFakeTimers({ toFake: ['Date'] });
  await deleteEverything();
});
afterEach(() => vi.useRealTimers());

describe('a starter', () => {
  const TRY = { question: 'Why is it winter in Chile in July?', answer: 'The south leans away' };
  const near = (starter, more = {}) => entry('near', { wrong: true, ...more, starter });
  const starterIn = async (quiz) => (await opened(quiz)).entries.near?.starter;
  const update = async (quiz) => say(quiz, ...(await opened(quiz)).offers[0].changes);

  test('reaches the next class with no name and no student’s words, and outlives its own class so', async () => {
    const first = await sorted();
    await say(first, near({ error: FIRST['Esme Fox'], errorQuoted: true, why: 'Ask Priya.', ...TRY }));
    const second = await store('9C');
    expect(await starterIn(second)).toEqual({ why: 'Ask [name].', ...TRY });
    expect(wordsOfFirstIn(await backedUp(second.classId))).toEqual([]);
    expect(searched(await listSchemes(), 'chile')).toHaveLength(1);

    for (const { classId } of [first, second]) await deleteKeepingSchemes({ classId });
    expect(wordsOfFirstIn(JSON.stringify(await contents()))).toEqual([]);
    const { file } = await makeBackup();
    await deleteEverything();
    await restoreBackup(file);
    expect(await starterIn(await store('9D'))).toEqual({ why: 'Ask [name].', ...TRY });
  });

  test('and its idea’s feedback each have their own latest word', async () => {
    const [first, second] = [await sorted(), await store('9C')];
    await say(first, near(TRY));
    await say(second, near(undefined, { feedback: 'Think of Chile.', source: 'bank' }));
    expect((await opened(await store('9D'))).entries.near).toMatchObject({ feedback: 'Think of Chile.', starter: TRY });
    expect(describeParts((await opened(second)).offers[0].brought, false)).toBe('a starter');
    await update(second);
    const { entries, offers } = await opened(second);
    expect([entries.near, offers]).toMatchObject([{ feedback: 'Think of Chile.', starter: TRY }, []]);
  });

  test('that is only a student’s words displaces none elsewhere, and stays through an update of its idea', async () => {
    const [first, second] = [await sorted(), await store('9C')];
    await say(first, near(TRY, { feedback: 'New.' }));
    const own = { error: SECOND['Hal Ito'], errorQuoted: true };
    await say(second, entry('near', { ...(await opened(second)).entries.near, starter: own }));
    expect(await starterIn(await store('9D'))).toEqual(TRY);
    await update(second);
    expect((await opened(second)).entries.near).toMatchObject({ feedback: 'New.', starter: own });
  });

  test('is changed and removed in the bank, and a quiz follows when it is updated', async () => {
    await say(await sorted(), near(TRY));
    const second = await store('9C');
    for (const starter of [{ why: 'Distance hardly changes.' }, undefined]) {
      later();
      await editScheme((await listSchemes())[0].lineage, [{ is: 'starter', id: 'near', starter }], []);
      await update(second);
      expect([await starterIn(second), (await opened(second)).offers]).toEqual([starter, []]);
    }
  });

  test('goes with Detach unless the teacher wrote it here, and then its idea stays too', async () => {
    await say(await sorted(), near(TRY));
    const [placed, written] = [await store('9C'), await store('9D')];
    await say(placed, place('Hal Ito', { ideas: ['near'] }));
    await say(written, near({ why: 'Mine.' }, { source: 'bank' }));
    for (const quiz of [placed, written]) await say(quiz, ...(await opened(quiz)).schemes.detach('Q1'));
    expect((await opened(placed)).entries).toEqual({ near: { wrong: true } });
    expect((await opened(written)).entries).toEqual({ near: { wrong: true, starter: { why: 'Mine.' } } });
  });
});

describe('a known question', () => {
  test('arrives with its scheme, and learns from the answers that the teacher read', async () => {
    await sorted();
    const second = await store('9C');
    const { question, entries, names, examples, offers, known } = await opened(second);
    expect(question).toMatchObject({ reference: 'The axis is tilted', max: 2, maxIsGuess: false });
    expect(entries).toEqual({
      near: { wrong: true, feedback: 'Ask [name] about Australia.', source: 'bank' },
      hot: { wrong: true, source: 'bank' },
    });
    expect(names).toEqual({ near: 'Closer to the Sun', hot: '' });
    expect(examples).toEqual({
      [FIRST['Priya Shah']]: { ideas: ['near'] },
      [FIRST['Tobias Berg']]: { ideas: ['hot'], refused: ['near'] },
      [FIRST['Cleo Park']]: { share: 0.5 },
      [FIRST['Dev Rao']]: { ideas: [] },
    });
    expect([offers, known[0].from]).toEqual([[], { title: 'Quiz', className: '9B' }]);
    expect((await loadTerm(second.classId))[0].gradebook.questions).toEqual([question]);
    expect(wordsOfFirstIn(await backedUp(second.classId))).toEqual([]);
  });

  test('keeps the maximum that its file states, and is only offered where the file’s model answer differs', async () => {
    await sorted();
    expect((await opened(await store('9C', SECOND, { max: 5 }))).question).toMatchObject({
      max: 5,
      reference: 'The axis is tilted',
    });
    expect((await opened(await store('9D', SECOND, { score: 1 }))).question.max).toBe(1);
    const other = await store('9E', SECOND, { reference: 'The heating is on' });
    const { entries, offers } = await opened(other);
    expect([entries, offers.map(({ kind }) => kind)]).toEqual([{}, ['doubtful']]);
    await say(other, ...offers[0].changes);
    expect((await opened(other)).question).toMatchObject({
      reference: 'The heating is on',
      ideas: [{ id: 'hot' }, { id: 'near' }],
    });
  });

  test('gives way to a newer file that states a maximum, and the teacher’s marks keep their share', async () => {
    await sorted();
    const second = await loadAssessment((await bring(csv(tableOf(SECOND)), { reply: choosing(/new class/) })).id);
    await say(second, mark('Ines Gil', 2));
    await bring(csv(tableOf(SECOND, { max: 5 })));
    const [{ gradebook }] = await loadTerm(second.classId);
    expect([gradebook.questions[0].max, gradebook.answers[1].score]).toEqual([5, 5]);
  });

  test('may have marks alone, until the last is withdrawn', async () => {
    const first = await store('9B', FIRST);
    expect(await listSchemes()).toEqual([]);
    await say(first, mark('Cleo Park', 1));
    expect((await opened(await store('9C'))).examples).toEqual({ [FIRST['Cleo Park']]: { share: 1 } });
    await say(first, unset(MARKS, keyOf('Q1', 'Cleo Park')));
    expect(await listSchemes()).toEqual([]);
  });

  test('goes with Undo of its import, unasked, and leaves every row as it was', async () => {
    await sorted();
    const { id } = await bring(csv(tableOf(SECOND).replaceAll(SUMMER, 'What causes the tides?')));
    const stored = async () => ({ ...(await contents()), lastImport: [], replaced: [], outlines: [] });
    const before = await stored();
    const others = { 'Kofi Ade': 'longer days', 'Lena Roy': 'less cloud' };
    for (const [answers, on] of [[others], [SECOND, (await loadAssessment(id)).classId]]) {
      const imported = await bring(csv(tableOf(answers).replace('the earth', 'our planet')), {
        on,
        reply: choosing(/new class/),
      });
      expect(JSON.stringify((await contents()).decisions2.filter(({ owner }) => owner === imported.id))).toContain(
        'tilted',
      );
      expect(await undoImport((await loadLastImport()).id, { marks: 0, others: 0 })).toBeUndefined();
      expect(await stored()).toEqual(before);
    }
  });

  test('is detached but for what the teacher has changed or used, and then its wording is in doubt', async () => {
    await sorted();
    const second = await store('9C');
    await say(second, place('Hal Ito', { ideas: ['near'] }), mark('Ines Gil', 2));
    await say(second, ...(await opened(second)).schemes.detach('Q1'));
    const { question, entries, offers } = await opened(second);
    expect([question.reference, question.examples, question.max]).toEqual([undefined, undefined, 2]);
    expect(entries).toEqual({ near: { wrong: true, feedback: 'Ask [name] about Australia.' } });
    expect(offers.map(({ kind }) => kind)).toEqual(['detached']);
    expect((await opened(await store('9D'))).offers.map(({ kind }) => kind)).toEqual(['doubtful']);
  });

  test('is offered to a twin that came before the sorting, and so is each piece of news, once', async () => {
    const [first, second] = [await store('9B', FIRST), await store('9C')];
    await say(second, mark('Ines Gil', 1));
    await sort(first);
    const { entries, offers } = await opened(second);
    expect([entries, offers.map(({ kind }) => kind)]).toEqual([{}, ['sure']]);
    await say(second, ...offers[0].changes);
    expect((await opened(second)).question).toMatchObject({ reference: 'The axis is tilted', max: 1 });

    await say(second, entry('near', { wrong: false, source: 'bank' }));
    await say(
      first,
      entry('near', { wrong: true }),
      set(IDEAS, 'days', { name: 'Longer days' }),
      entry('days', { wrong: false }),
    );
    const news = await opened(second);
    expect(news.offers).toMatchObject([{ kind: 'news', brought: [{ id: 'days' }] }]);
    await say(second, ...news.schemes.decline(news.offers[0]));
    expect((await opened(second)).offers).toEqual([]);
    await say(first, entry('hot', { wrong: true, feedback: 'It hardly varies.' }));
    await say(second, ...(await opened(second)).offers[0].changes);
    const now = await opened(second);
    expect([now.entries.near.wrong, now.entries.hot.feedback, now.examples['Longer days']]).toEqual([
      false,
      'It hardly varies.',
      { ideas: ['days'] },
    ]);
  });

  test('gets no second idea of one name from a class that was sorted apart', async () => {
    const [first, second] = [await store('9B', FIRST), await store('9C')];
    await say(second, set(IDEAS, 'mine', { name: 'closer to the sun' }), entry('mine', { wrong: true }));
    await sort(first);
    await say(second, ...(await opened(second)).offers[0].changes);
    const { entries, offers } = await opened(second);
    expect([Object.keys(entries).sort(), offers]).toEqual([['hot', 'mine'], []]);
    const { names } = await opened(await store('9D'));
    expect(Object.values(names).filter((name) => /closer/i.test(name))).toHaveLength(1);
  });

  test('becomes a choice as it was before, where its answers could be options, until it is detached', async () => {
    const options = { 'Hal Ito': 'Tilt', 'Ines Gil': 'Tilt', 'Jun Oh': 'Distance', 'Kofi Ade': 'Distance' };
    await say(await store('9B', options), edit({ kind: 'choice', reference: 'Tilt' }));
    const [chosen, written] = [await store('9C', options), await store('9D')];
    const kindIn = async (quiz) => (await opened(quiz)).question.kind;
    expect([await kindIn(chosen), await kindIn(written), (await opened(written)).offers]).toEqual([
      'choice',
      'written',
      [],
    ]);
    await say(chosen, ...(await opened(chosen)).schemes.detach('Q1'));
    expect(await kindIn(chosen)).toBe('written');
  });

  test('is told that an idea was removed', async () => {
    await sorted();
    const second = await store('9C');
    later();
    await editScheme((await listSchemes())[0].lineage, [{ is: 'idea', id: 'hot' }], []);
    expect(describeParts((await opened(second)).offers[0].brought, false)).toBe('1 idea removed or merged');
  });

  test('takes the latest word on each part, and an edit changes no other quiz', async () => {
    const [first, second] = [await sorted(), await store('9C')];
    await say(second, edit({ reference: 'The light is more direct', max: 3 }));
    await say(first, entry('hot', { wrong: false }));
    const { question, entries } = await opened(await store('9D'));
    expect([question.reference, question.max, entries.hot.wrong]).toEqual(['The light is more direct', 3, false]);
    expect([(await opened(first)).question.max, (await opened(second)).entries.hot.wrong]).toEqual([2, true]);
  });

  test('counts a merged idea’s examples for the idea that it joined, there and in later classes', async () => {
    await sorted();
    const second = await store('9C');
    await say(second, entry('hot', { joined: 'near' }));
    for (const quiz of [second, await store('9D')]) {
      const { question, examples } = await opened(quiz);
      expect([question.ideas.map(({ id }) => id), examples[FIRST['Tobias Berg']]]).toEqual([
        ['near'],
        { ideas: ['near'] },
      ]);
    }
  });

  test('stays the same object between decisions, and follows the other quiz’s marks', async () => {
    const [first, second] = [await sorted(), await store('9C')];
    const { reading, decisions } = await openAssessment(second.id);
    const known = await loadLent(second.id, decisions);
    const questionWith = (now) =>
      withLentExamples(applyDecisions(reading.gradebook, now), now, known.examples).questions[0];
    expect(questionWith(withChanges(decisions, [mark('Hal Ito', 0)]))).toBe(questionWith(decisions));
    await say(second, mark('Hal Ito', 0));
    const read = vi.fn();
    expect((await loadLent(second.id, decisions, { known, read })).examples).toBe(known.examples);
    await loadLent(second.id, decisions, { read });
    expect(read).not.toHaveBeenCalled();

    await loadTerm(second.classId);
    await say(first, mark('Cleo Park', 2));
    expect((await loadTerm(second.classId))[0].gradebook.questions[0].examples).toContainEqual({
      text: FIRST['Cleo Park'],
      share: 1,
    });
  });

  test('is neither given to the sample class, nor taken from it', async () => {
    await sort(await store({ name: 'Sample', invented: true }, FIRST));
    expect(await listSchemes()).toEqual([]);
    await sorted();
    const { entries, offers } = await opened(await store({ name: 'Sample', invented: true }));
    expect([entries, offers]).toEqual([{}, []]);
  });
});

describe('one class’s words', () => {
  test.each([false, true])(
    'a pack’s student answers are lent and not copied (kept on deleting: %s)',
    async (keepAnswers) => {
      const first = await store('9B', FIRST);
      await say(
        first,
        edit({ others: ['borrowed shrug', 'drafted shrug'], invented: ['drafted claim', 'drafted shrug'] }),
        set(IDEAS, 'near', { name: 'Closer to the Sun' }),
        entry('near', { wrong: true, source: 'pack', examples: ['borrowed claim', 'drafted claim'] }),
      );
      const second = await store('9C');
      const drafted = { 'drafted claim': { ideas: ['near'] }, 'drafted shrug': { ideas: [] } };
      const all = { ...drafted, 'borrowed claim': { ideas: ['near'] }, 'borrowed shrug': { ideas: [] } };
      expect((await opened(second)).examples).toEqual(all);
      expect((await backedUp(second.classId)) + JSON.stringify(await listSchemes())).not.toContain('borrowed');

      await deleteKeepingSchemes({ classId: first.classId, keepAnswers });
      expect(JSON.stringify(await contents()).includes('borrowed')).toBe(keepAnswers);
      expect((await opened(second)).offers).toEqual([]);
      await deleteKeepingSchemes({ classId: second.classId });
      expect((await opened(await store('Next year'))).examples).toEqual(keepAnswers ? all : drafted);
    },
  );

  test('a picked model answer is copied within its class, and is only an example in another', async () => {
    const [first, reference] = [await store('9B', FIRST), FIRST['Cleo Park']];
    await say(first, edit({ reference, referenceQuoted: true }));
    const other = await store('9C');
    const { question, known } = await opened(other);
    expect([question.reference, question.examples, known[0].pickedIn]).toEqual([
      undefined,
      [{ text: reference, model: true, share: 1 }],
      '9B',
    ]);
    expect((await opened(await store(first, FIRST))).question).toMatchObject({ reference, referenceQuoted: true });
    expect(wordsOfFirstIn((await backedUp(other.classId)) + JSON.stringify(await listSchemes()))).toEqual([]);
  });

  test('a quoted name stays in its class, and the teacher’s reaches the other through the gate until it is undone', async () => {
    const [first, second] = [await sorted(), await store('9C')];
    const namesAfter = async (idea) => {
      await say(second, set(IDEAS, 'hot', idea));
      return [(await opened(first)).names.hot, (await opened(second)).names.hot];
    };
    const quote = { name: SECOND['Jun Oh'], quoted: true };
    expect(await namesAfter(quote)).toEqual([FIRST['Tobias Berg'], quote.name]);
    expect(await backedUp(first.classId)).not.toContain(quote.name);
    expect(await namesAfter({ name: 'Ines’s hotter Sun' })).toEqual(['[name]’s hotter Sun', 'Ines’s hotter Sun']);
    expect(await namesAfter({ name: 'A hotter Sun' })).toEqual(['A hotter Sun', 'A hotter Sun']);
    await namesAfter({ name: 'Ines’s hotter Sun' });
    expect(await namesAfter(quote)).toEqual([FIRST['Tobias Berg'], quote.name]);

    const { file } = await makeBackup();
    await deleteEverything();
    await restoreBackup(file);
    expect([(await opened(first)).names.hot, (await opened(second)).names.hot]).toEqual([
      FIRST['Tobias Berg'],
      quote.name,
    ]);
    await deleteKeepingSchemes({ classId: first.classId });
    expect(wordsOfFirstIn(JSON.stringify(await contents()))).toEqual([]);
  });
});

describe('a mark scheme', () => {
  async function type(quiz, text, max = 2) {
    const { reading, decisions } = await openAssessment(quiz.id);
    const gradebook = applyDecisions(reading.gradebook, decisions);
    await say(quiz, ...typeScheme({ gradebook, decisions, newId }, 'Q1', text, { max }));
  }
  async function schemeOf(quiz) {
    const [{ question }, { decisions }] = [await opened(quiz), await openAssessment(quiz.id)];
    return { text: typedScheme(question, decisions), points: pointsOf(question) };
  }
  const namesIn = async (quiz) => (await schemeOf(quiz)).points.map(({ name }) => name);

  test('reaches the next class whole, also after its own is deleted and through a backup', async () => {
    const first = await store('9B', FIRST);
    await type(first, SEASONS);
    const typed = await schemeOf(first);
    expect(await schemeOf(await store('9C'))).toEqual(typed);
    await deleteKeepingSchemes({ classId: first.classId });
    const { file } = await makeBackup();
    await deleteEverything();
    await restoreBackup(file);
    expect(await schemeOf(await store('Next year'))).toEqual(typed);
    const [{ markScheme, ideas }] = await listSchemes();
    expect([markScheme, ideas.map(({ id }) => id)]).toEqual([SEASONS, typed.points.map(({ id }) => id)]);
  });

  test('passes the name gate', async () => {
    await type(await store('9B', FIRST), 'Tilt (accept what Priya drew) (not what Tobias said)');
    const second = await store('9C');
    expect((await schemeOf(second)).points[0].accept).toEqual(['what [name] drew']);
    expect(wordsOfFirstIn((await backedUp(second.classId)) + JSON.stringify(await listSchemes()))).toEqual([]);
  });

  test('loses a point for good once any class removes it', async () => {
    const first = await store('9B', FIRST);
    await type(first, 'Tilt\nDirect light\nLong days');
    const second = await store('9C');
    await type(second, 'Tilt\nLong days');
    expect(await namesIn(await store('9D'))).toEqual(['Tilt', 'Long days']);
    await deleteKeepingSchemes({ classId: second.classId });
    await deleteKeepingSchemes({ classId: first.classId });
    expect(await namesIn(await store('Next year'))).toEqual(['Tilt', 'Long days']);
  });

  test('is never added to another: the latest goes on, and each class keeps its own', async () => {
    const [first, second] = [await store('9B', FIRST), await store('9C')];
    await type(first, 'Tilt\nDirect light');
    await type(second, 'It leans\nLong days');
    expect(await namesIn(await store('9D'))).toEqual(['It leans', 'Long days']);
    expect((await opened(first)).offers.flatMap(({ brought }) => brought)).toEqual([]);
  });

  test('still adds up to full marks on a question that is out of another number', async () => {
    await type(await store('9B', FIRST), 'Tilt\nDirect light\nLong days', 3);
    for (const max of [1, 4, 10]) {
      const { question } = await opened(await store(`Out of ${max}`, SECOND, { max }));
      expect(
        markByPoints(
          question,
          pointsOf(question).map(({ id }) => id),
        ),
      ).toBe(max);
    }
  });

  test.each([true, false])('keeps its share when a newer file states a maximum (marked: %s)', async (isMarked) => {
    await type(await store('9B', FIRST), 'Tilt\nDirect light');
    const second = await loadAssessment((await bring(csv(tableOf(SECOND)), { reply: choosing(/new class/) })).id);
    const ideas = (await schemeOf(second)).points.map(({ id }) => id);
    if (isMarked)
      await say(second, place('Ines Gil', { ideas }), mark('Ines Gil', 2, { byPoints: true }), mark('Jun Oh', 1));
    await bring(csv(tableOf(SECOND, { max: 6 })));
    expect((await schemeOf(second)).points.map(({ marks }) => marks)).toEqual([3, 3]);
    const [{ gradebook }] = await loadTerm(second.classId);
    expect(gradebook.answers.map(({ score }) => score)).toEqual(isMarked ? [null, 6, 3] : [null, null, null]);
  });

  test('replaces an untouched copy as a whole', async () => {
    const first = await store('9B', FIRST);
    await type(first, 'Tilt\nDirect light');
    const second = await store('9C');
    await type(first, 'It leans\nLong days');
    await say(second, ...(await opened(second)).offers.flatMap(({ changes }) => changes));
    expect(await namesIn(second)).toEqual(['It leans', 'Long days']);
    expect((await opened(second)).offers).toEqual([]);
  });

  test('is not mixed with its replacement in a class that has ticked it', async () => {
    const first = await store('9B', FIRST);
    await type(first, 'Tilt\nDirect light');
    const second = await store('9C');
    await say(second, place('Ines Gil', { ideas: [(await schemeOf(second)).points[0].id] }));
    await type(first, 'It leans\nLong days');
    expect((await opened(second)).offers.flatMap(({ brought }) => brought)).toEqual([]);
  });

  test('keeps marks by points in step with a file’s new maximum, and with its undoing', async () => {
    const quiz = await store('9B', FIRST, { max: 2 });
    await say(
      quiz,
      entry('tilt', { wrong: false, marks: 3 }),
      place('Cleo Park', { ideas: ['tilt'] }),
      mark('Cleo Park', 2, { byPoints: true }),
    );
    const score = async () => [...decided((await openAssessment(quiz.id)).decisions, MARKS).values()][0].score;
    await bring(csv(tableOf(FIRST, { max: 4 })));
    expect(await score()).toBe(3);
    await say(quiz, mark('Cleo Park', 3, { byPoints: true, accepted: true }));
    await undoImport((await loadLastImport()).id, { marks: 0, others: 0 });
    expect(await score()).toBe(2);
  });
});

describe('a deleted class', () => {
  test('leaves its schemes in the teacher’s own words, through a backup too, until everything is deleted', async () => {
    await deleteKeepingSchemes({ classId: (await sorted()).classId });
    expect(wordsOfFirstIn(JSON.stringify(await contents()))).toEqual([]);
    const { file } = await makeBackup();
    await deleteEverything();
    expect(await rowCount()).toBe(0);
    expect([(await restoreBackup(file)).schemes, (await restoreBackup(file)).schemes]).toEqual([1, 0]);

    const next = await store('Next year');
    const { question, names, examples } = await opened(next);
    expect([question.reference, names, examples]).toEqual([
      'The axis is tilted',
      { near: 'Closer to the Sun' },
      { 'Closer to the Sun': { ideas: ['near'] } },
    ]);
    await say(next, set(IDEAS, 'near', { name: 'Distance decides' }));
    expect((await opened(await store('The year after'))).names).toEqual({ near: 'Distance decides' });
  });

  test('leaves nameless examples only at the teacher’s word, and they go with their scheme', async () => {
    const { id, classId } = await sorted();
    await deleteKeepingSchemes({ classId, assessmentId: id, keepAnswers: true });
    const { file } = await makeBackup();
    await deleteEverything();
    await restoreBackup(file);
    const next = await store('Next year');
    const { examples, names } = await opened(next);
    expect([examples['we are nearer, [name] said so'], names.hot]).toEqual([{ ideas: ['near'] }, '']);
    expect(JSON.stringify(await contents())).not.toMatch(/Priya|Tobias/);
    expect(await backedUp(next.classId)).not.toContain('we are nearer');
    await deleteScheme((await listSchemes())[0].lineage);
    expect(JSON.stringify(await contents())).not.toContain('we are nearer');
  });
});

test('editing or deleting in the bank changes what future quizzes get, and no existing one', async () => {
  const [first, second] = [await sorted(), await store('9C')];
  const existing = async () =>
    (await Promise.all([first, second].map(opened))).map(({ question, names }) => [question, names]);
  const before = await existing();
  const [{ lineage }, ...others] = await listSchemes();
  expect(others).toEqual([]);
  later();
  await editScheme(
    lineage,
    [
      { is: 'reference', text: 'More direct light' },
      { is: 'idea', id: 'hot' },
      { is: 'idea', id: 'days', entry: { wrong: false } },
    ],
    [
      { id: 'near', name: 'Distance decides' },
      { id: 'days', name: 'Longer days' },
    ],
  );
  const { question, names } = await opened(await store('9D'));
  expect([question.reference, names]).toEqual(['More direct light', { near: 'Distance decides', days: 'Longer days' }]);
  expect(await existing()).toEqual(before);

  await deleteScheme(lineage);
  await say(first, mark('Priya Shah', 0));
  await say(first, unset(MARKS, keyOf('Q1', 'Priya Shah')));
  expect([await listSchemes(), (await opened(await store('9E'))).known, await existing()]).toEqual([[], [], before]);
  await expect(editScheme(lineage, [], [])).rejects.toThrow('has been deleted');
  await say(first, entry('hot', { wrong: false }));
  expect(await listSchemes()).toMatchObject([{ reference: 'The axis is tilted' }]);
});
