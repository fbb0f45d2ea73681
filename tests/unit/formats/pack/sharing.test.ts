import { expect, test } from 'vitest';
import {
  decided,
  decisionKey,
  editQuestion,
  IDEAS,
  keyOf,
  PLACEMENTS,
  SCHEME_IDEAS,
  set,
} from '../../../../src/core/gradebook';
import { readPack, writePack } from '../../../../src/formats/pack/file';
import { importingOf } from '../../../../src/formats/pack/identity';
import { makePack } from '../../../../src/formats/pack/make';
import { matchPack } from '../../../../src/formats/pack/match';
import { planQuestion } from '../../../../src/formats/pack/plan';
import { draftRequest } from '../../../../src/formats/pack/request';
import { removeIdeas } from '../../../../src/formats/pack/remove';
import { targetsIn } from '../../../../src/formats/pack/target';
import { edits } from '../../../../src/core/ideas';
import { CLOSER, packText, SUMMER, SUMMER_SCHEME, TILT } from '../../../support/packs';
import { teach } from '../../../support/teacher';

const TEXTS = ['its nearer then', 'the planet tips over', 'magic beans', 'nearer I guess'];
const summer = (question = {}, scores = []) =>
  teach(
    TEXTS.map((text, at) => [`s${at}`, 'q', text, scores[at]]),
    { q: { text: SUMMER, maxIsGuess: true, ...question } },
  );
const plain = (text) => text;

/** Imports as the review does, and returns the plans. */
async function take(quiz, text, choice, device = new Map(), source = 'pack') {
  const pack = readPack(text);
  const importing = { ...(await importingOf({ pack, source }, async () => device)), decisions: quiz.decisions };
  const plans = matchPack(pack.questions, quiz.gradebook.questions).map(({ question }, at) =>
    planQuestion(pack.questions[at], targetsIn(quiz.gradebook).get(question), importing, choice),
  );
  quiz.decide(plans.flatMap(({ changes }) => changes));
  return plans;
}

/** The question's entries, by name. */
const schemeIn = ({ decisions }) =>
  Object.fromEntries(
    [...decided(decisions, SCHEME_IDEAS)].map(([key, entry]) => [
      decided(decisions, IDEAS).get(key.slice(keyOf('q', '').length)).name,
      entry,
    ]),
  );
const place = (quiz, student, placement) => {
  const [answer] = quiz.answers('q', [student]);
  return set(PLACEMENTS, decisionKey(answer), { text: answer.text, ...placement });
};
const own = (quiz, id, idea, entry, student) =>
  quiz.decide([set(IDEAS, id, idea), set(SCHEME_IDEAS, keyOf('q', id), entry), place(quiz, student, { ideas: [id] })]);

test('a pack gives a question its scheme, and a second time adds nothing', async () => {
  const quiz = summer();
  const text = packText([{ ...SUMMER_SCHEME, ideas: [TILT, CLOSER, { name: 'Fewer clouds', wrong: true }] }]);
  await take(quiz, text);
  expect(quiz.gradebook.questions[0]).toMatchObject({ max: 2, reference: SUMMER_SCHEME.modelAnswer });
  expect(quiz.gradebook.questions[0].examples).toContainEqual({ text: 'because it is summer', ideas: [] });
  expect(schemeIn(quiz)).toEqual({
    [TILT.name]: { wrong: false, marks: 2, place: 0, examples: TILT.examples, source: 'pack' },
    [CLOSER.name]: { wrong: true, feedback: CLOSER.feedback, examples: CLOSER.examples, source: 'pack' },
    'Fewer clouds': { wrong: true, examples: ['Fewer clouds'], source: 'pack' },
  });
  expect((await take(quiz, text))[0].changes).toEqual([]);
});

test('an unticked idea stays out, and a flipped one drops what was written for the other verdict', async () => {
  const quiz = summer();
  await take(quiz, packText(), { modelAnswer: false, ideas: { 0: { taken: false }, 1: { wrong: false } } });
  expect(schemeIn(quiz)).toEqual({ [CLOSER.name]: { wrong: false, examples: CLOSER.examples, source: 'pack' } });
  expect(quiz.gradebook.questions[0].reference).toBeUndefined();
  await take(quiz, packText());
  expect(schemeIn(quiz)[CLOSER.name].wrong).toBe(false);
});

test('a maximum that is stated, or that marks were given out of, stays', async () => {
  const stated = summer({ max: 6, maxIsGuess: undefined, reference: 'Tilt' });
  await take(stated, packText());
  expect(stated.gradebook.questions[0]).toMatchObject({ max: 6, reference: 'Tilt' });
  expect(schemeIn(stated)[TILT.name].marks).toBe(6);

  const marked = summer({}, [0, 1]);
  expect((await take(marked, packText()))[0].max).toBe('offered');
  expect([marked.gradebook.questions[0].max, schemeIn(marked)[TILT.name].marks]).toEqual([1, 1]);
  await take(marked, packText(), { max: true });
  expect([marked.gradebook.questions[0].max, schemeIn(marked)[TILT.name].marks]).toEqual([2, 2]);
});

test('a name joins nothing; the teacher’s word does, keeps their work, and is remembered', async () => {
  const quiz = summer();
  own(quiz, 'mine', { name: 'we are closer to the sun' }, { wrong: true, feedback: 'See me.' }, 's0');
  const [{ ideas }] = await take(quiz, packText());
  expect(ideas[1]).toMatchObject({ namesake: 'mine', taken: false });
  expect(schemeIn(quiz)['we are closer to the sun'].examples).toBeUndefined();

  const [joined] = await take(quiz, packText(), { ideas: { 1: { sameAs: 'mine' } } });
  expect(joined.ideas[1].kept).toEqual(['name', 'feedback']);
  expect(schemeIn(quiz)['we are closer to the sun']).toEqual({
    wrong: true,
    feedback: 'See me.',
    examples: CLOSER.examples,
  });
  expect((await take(quiz, packText()))[0].changes).toEqual([]);
});

test('an id cannot rename or rejudge an idea', async () => {
  const quiz = summer({}, [1]);
  own(quiz, 'mine', { name: 'Mine' }, {}, 's0');
  const device = new Map([['theirs', { name: 'Theirs', colour: 3 }]]);
  const ideas = ['mine', 'theirs', 'other'].map((id) => ({ id: `reteach:${id}`, name: `New ${id}`, wrong: true }));
  await take(quiz, packText([{ text: SUMMER, ideas }]), {}, device);
  expect(Object.keys(schemeIn(quiz))).toEqual(['Mine', 'Theirs', 'New other']);
  expect(schemeIn(quiz).Mine).toEqual({});
  expect(quiz.ideas.get('theirs')).toEqual(device.get('theirs'));
});

test('within a pack, only the same id and name make one idea of two', async () => {
  const quiz = teach([
    ['a', 'q', 'x'],
    ['a', 'r', 'y'],
  ]);
  const ideasOf = (first) => [
    { id: '1', name: first, wrong: true },
    { name: 'Idea 2', wrong: true },
    { id: 'gap', name: 'A gap', wrong: first === 'A' },
  ];
  await take(
    quiz,
    packText([
      { text: 'q', ideas: ideasOf('A') },
      { text: 'r', ideas: ideasOf('B') },
    ]),
  );
  expect([...quiz.ideas.values()].map(({ name }) => name).sort()).toEqual(['A', 'A gap', 'B', 'Idea 2', 'Idea 2']);
});

test('unused ideas can be removed again, and the answers that show none go with the last', async () => {
  const quiz = summer();
  const [{ ideas }] = await take(quiz, packText());
  const remove = () =>
    quiz.decide(
      removeIdeas(
        targetsIn(quiz.gradebook).get('q'),
        quiz.decisions,
        ideas.map(({ id }) => id),
      ),
    );
  quiz.decide([place(quiz, 's0', { ideas: [ideas[1].id] })]);
  expect(Object.keys(schemeIn(remove()))).toEqual([CLOSER.name]);
  quiz.decide([place(quiz, 's0', { ideas: [] })]);
  expect(remove().gradebook.questions[0].examples).toBeUndefined();
});

async function sorted() {
  const quiz = summer();
  await take(
    quiz,
    packText([{ text: SUMMER, ideas: [{ ...TILT, examples: ['from another school'] }], others: ['idk from there'] }]),
  );
  own(quiz, 'near', { name: 'Distance' }, { wrong: true, feedback: 'Think of Australia.' }, 's0');
  own(quiz, 'tips', { name: TEXTS[1], quoted: true }, { wrong: false }, 's1');
  return quiz.decide([
    place(quiz, 's2', { ideas: [], apart: true }),
    place(quiz, 's3', { ideas: ['near'], unread: true }),
    editQuestion(quiz.decisions, 'q', { reference: TEXTS[1], referenceQuoted: true }),
  ]);
}

test('by default neither a pack nor a request holds any student’s words', async () => {
  const quiz = await sorted();
  const { pack, leftOut } = makePack(quiz, plain);
  const shown = writePack(pack) + draftRequest(quiz.gradebook, plain).text;
  expect([...TEXTS, 'another school', 'from there'].filter((text) => shown.includes(text))).toEqual([]);
  expect(pack.questions[0].ideas.map(({ name }) => name)).toEqual([TILT.name, 'Distance']);
  expect(leftOut).toEqual({ unnamed: 1, unjudged: 0, starterParts: 0, modelAnswers: 1, examples: 2 });
  expect(pack.studentWords).toBe(false);
});

test('with the tick it holds the answers that were read and placed here, which go no further', async () => {
  const quiz = await sorted();
  const { pack } = makePack(quiz, plain, true);
  expect(pack).toMatchObject({
    studentWords: true,
    questions: [{ modelAnswer: TEXTS[1], ideas: [{ examples: [] }, { examples: [TEXTS[0]] }], others: [TEXTS[2]] }],
  });
  expect((await take(quiz, writePack(pack)))[0].changes).toEqual([]);

  const colleague = teach([['z', 'q', 'sunny']], { q: { text: SUMMER } });
  await take(colleague, writePack(pack));
  expect(schemeIn(colleague).Distance.examples).toEqual([TEXTS[0]]);
  const passedOn = writePack(makePack(colleague, plain, true).pack);
  expect(TEXTS.filter((text) => passedOn.includes(text))).toEqual([]);
});

test('a pack comes through an empty device unchanged', async () => {
  const [first, second] = [summer(), summer()];
  await take(first, packText(undefined, { studentWords: false }));
  const text = writePack(makePack(first, plain).pack);
  await take(second, text);
  expect(second.gradebook.questions).toEqual(first.gradebook.questions);
  expect(schemeIn(second)).toEqual(schemeIn(first));
  expect(writePack(makePack(second, plain).pack)).toBe(text);
});

test('a request gives options and model answers, but not what one student typed under “Other”', () => {
  const chosen = ['Iron', 'Iron', 'Wood', 'Wood', 'my own words'].map((text, at) => [`s${at}`, 'c', text]);
  const quiz = teach([...chosen, ['s0', 'Q2', 'because']], {
    c: { text: 'Which sinks?', kind: 'choice', reference: 'Iron' },
  });
  const { text, asked, unworded } = draftRequest(quiz.gradebook, plain);
  expect(text.split('The questions:\n\n')[1]).toBe(
    'Number: 1\nText: Which sinks?\nOption: Iron\nOption: Wood\nModel answer: Iron',
  );
  expect([asked, unworded]).toEqual([1, 1]);
});

test('a picked model answer stays out of a pack and a request until it is reworded', async () => {
  const quiz = await sorted();
  const sharedAs = (reference) => {
    quiz.decide([editQuestion(quiz.decisions, 'q', { reference })]);
    const isAsked = draftRequest(quiz.gradebook, plain).text.includes(reference);
    return [makePack(quiz, plain).pack.questions[0].modelAnswer, isAsked];
  };
  expect(sharedAs('The planet tips over.')).toEqual([undefined, false]);
  expect(sharedAs('The planet tilts over in June.')).toEqual([undefined, false]);
  expect(sharedAs('The axis is tilted')).toEqual(['The axis is tilted', true]);
});

test('a named option goes into a pack, but not what one student typed under “Other”', async () => {
  const chosen = ['Iron', 'Iron', 'Wood', 'Wood', 'my uncle says cork'].map((text, at) => [`s${at}`, 'c', text]);
  const quiz = teach(chosen, { c: { text: 'Which sinks?', kind: 'choice', reference: 'Iron' } });
  for (const [student, name] of Object.entries({ s2: 'Big things sink', s4: 'Light things sink' }))
    quiz.edit(edits.rename, [quiz.card('c', student)], name);
  expect(makePack(quiz, plain).pack.questions[0].ideas).toMatchObject([
    { name: 'Big things sink', wrong: true, examples: ['Wood'] },
    { name: 'Light things sink', wrong: true, examples: [] },
  ]);

  const colleagues = [
    ['Wood', 'Iron', 'Wood', 'Iron'],
    ['Wood', 'the nail', 'a heavy one', 'Iron'],
  ].map((texts) =>
    teach(
      texts.map((text, at) => [`s${at}`, 'c', text]),
      { c: { text: 'Which sinks?' } },
    ),
  );
  for (const colleague of colleagues) await take(colleague, writePack(makePack(quiz, plain).pack));
  expect(colleagues.map(({ gradebook }) => gradebook.questions[0].kind)).toEqual(['choice', 'written']);
  expect(colleagues[0].card('c', 's0')).toMatchObject({ name: 'Big things sink', students: ['s0', 's2'] });
});

const STARTER = { error: 'We get nearer.', why: 'July is furthest.', question: 'And in Chile?', answer: 'Winter' };
const withStarters = packText([
  { ...SUMMER_SCHEME, ideas: [TILT, CLOSER].map((idea) => ({ ...idea, starter: STARTER })) },
]);

test('a pack fills in the starters of ideas and points that the quiz has, once', async () => {
  const quiz = summer();
  await take(quiz, packText());
  expect((await take(quiz, withStarters))[0].ideas).toMatchObject(Array(2).fill({ known: true, starter: STARTER }));
  expect(Object.values(schemeIn(quiz)).map(({ starter }) => starter)).toEqual([STARTER, STARTER]);
  expect((await take(quiz, withStarters))[0].changes).toEqual([]);
});

test('the teacher’s parts of a starter stay, and their fresh question never gets another’s answer', async () => {
  const quiz = summer();
  const starter = { error: TEXTS[0], question: 'And in Peru?', errorQuoted: true };
  own(quiz, 'mine', { name: CLOSER.name }, { wrong: true, starter }, 's0');
  const [{ ideas }] = await take(quiz, withStarters, { ideas: { 1: { sameAs: 'mine' } } });
  expect(ideas[1]).toMatchObject({ starter: { why: STARTER.why }, kept: ['starter'] });
  expect(schemeIn(quiz)[CLOSER.name].starter).toEqual({ ...starter, why: STARTER.why });
});

test('a pack holds a starter with no name in it, and no part that a student wrote', () => {
  const quiz = summer();
  const starter = { error: TEXTS[0], why: '', question: 'Is Priya right?', errorQuoted: true };
  own(quiz, 'mine', { name: CLOSER.name }, { wrong: true, starter }, 's0');
  const { pack, leftOut } = makePack(quiz, (text) => text.replace('Priya', '[name]'));
  expect(readPack(writePack(pack)).questions[0].ideas[0].starter).toEqual({ question: 'Is [name] right?' });
  expect([pack.studentWords, leftOut.starterParts]).toEqual([false, 1]);
});

test('a request names the teacher’s wrong ideas, and the reply gives each its starter', async () => {
  const quiz = summer();
  own(quiz, 'mine', { name: CLOSER.name }, { wrong: true }, 's0');
  own(quiz, 'theirs', { name: TEXTS[2], quoted: true }, { wrong: true }, 's2');
  expect(draftRequest(quiz.gradebook, plain).text.match(/^Wrong idea: .*/gm)).toEqual([`Wrong idea: ${CLOSER.name}`]);
  await take(quiz, withStarters, {}, new Map(), 'draft');
  expect(decided(quiz.decisions, SCHEME_IDEAS).get(keyOf('q', 'mine')).starter).toEqual(STARTER);
});
