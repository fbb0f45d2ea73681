import { describe, expect, test } from 'vitest';
import { decided, editQuestion, markAnswer, QUESTION_EDITS, questionsById } from '../../../../src/core/gradebook';
import { starterOf, edits, optionsOn, withoutEchoes, wrongReasonsIn } from '../../../../src/core/ideas';
import { withChoices } from '../../../../src/core/ideas/reasons';
import { letters, teach } from '../../../support/teacher';

/** Students a, b, c… with these answers, each `text` or `[text, score, more]`. */
const under = (question, given) => given.map((each, at) => ['abcdefgh'[at], question, ...[each].flat()]);
const indexOf = (quiz) => ({
  decisions: quiz.decisions,
  questions: questionsById(quiz.gradebook),
  answersTo: (question) => quiz.answers(question, 'abcdefgh'),
  answersOf: (question, students) => quiz.answers(question, [...students]),
});
const HEAVY = 'heavier things fall faster';
const PAIR = { q1: { text: 'Which lands first?', kind: 'choice', reference: 'Both' }, q2: { text: 'Why?' } };
const choices = under('q1', ['Both', 'Both', 'Both', 'Both', 'Brick', 'Brick', 'Brick', 'Coin']);
const reasons = (score = () => null) =>
  under(
    'q2',
    ['same acceleration', 'they weigh the same', 'they weigh the same', '', HEAVY, HEAVY, HEAVY, 'less drag'].map(
      (text, at) => [text, score(at)],
    ),
  );

describe('a right choice with a wrong reason', () => {
  const found = (quiz, holdings = quiz.holdings) =>
    wrongReasonsIn(indexOf(quiz), holdings).map(({ students, perhaps }) => [letters(students), letters(perhaps)]);

  test('is found by marks or a verdict, and never in a blank or a wrong choice', () => {
    expect(found(teach([...choices, ...reasons((at) => Number(at === 0))], PAIR))).toEqual([['bc', '']]);
    const quiz = teach([...choices, ...reasons()], PAIR);
    expect(found(quiz)).toEqual([]);
    quiz.edit(edits.judge, { ...quiz.card('q2', 'b'), students: ['b', 'c'] }, true);
    expect(found(quiz)[0][0]).toBe('bc');
  });

  test('is a perhaps while the reason is only likely wrong', () => {
    const quiz = teach([...choices, ...reasons()], PAIR);
    const cards = [{ ...quiz.card('q2', 'b'), students: ['b', 'c'], likely: 'wrong' }];
    expect(found(quiz, new Map([...quiz.holdings, ['q2', { cards }]]))).toEqual([['', 'bc']]);
  });

  test('is found where one mark covers the option and its reason', () => {
    const rows = [1, 1, 1, 0, 0, 0, 0].map((score, at) => [`reason ${at}`, score, { choice: at < 4 ? 'A' : 'B' }]);
    expect(found(teach(under('q', rows)))).toEqual([['d', '']]);
  });
});

test('a wrong option and its reason are one finding, once the reason is known to be wrong', () => {
  const leading = (quiz) =>
    withoutEchoes(quiz.findings, indexOf(quiz).questions)
      .filter(({ students }) => students.includes('e'))
      .map(({ cards }) => cards[0].question);
  expect(leading(teach([...choices, ...reasons()], PAIR))).toEqual(['q1', 'q2']);
  expect(leading(teach([...choices, ...reasons((at) => Number(at === 0))], PAIR))).toEqual(['q2']);
});

test.each([
  ['judged, and a third of the choosers', 'ab', '', ['option', 'reason']],
  ['judged, and half of them', 'abc', '', ['reason']],
  ['only suggested', '', 'abcdef', ['option', 'reason']],
])('with a reason that is %s, the findings are right', (_, held, suggested, listed) => {
  const finding = (key, question, students, perhaps, basis) => ({
    key,
    verdict: 'wrong',
    students: [...students],
    perhaps: [...perhaps],
    cards: [{ question, quoted: true, basis }],
  });
  const findings = [
    finding('option', 'q1', 'abcdef', '', 'reference'),
    finding('reason', 'q2', held, suggested, 'teacher'),
  ];
  expect(withoutEchoes(findings, new Map([['q2', { explains: 'q1' }]])).map(({ key }) => key)).toEqual(listed);
});

test('the reasons for a wrong choice are likely wrong, and are not proposed as those for another', () => {
  const quiz = teach([...choices, ...reasons()], PAIR);
  expect(quiz.card('q2', 'e')).toMatchObject({ verdict: 'unknown', likely: 'wrong' });
  const card = (key, sameAs) => ({ key, students: [...key], suggested: [], verdict: 'unknown', sameAs });
  const cards = [card('bc'), card('ef', 'bc'), card('g', 'ef')];
  const read = withChoices(indexOf(quiz), new Map([...quiz.holdings, ['q2', { cards }]])).get('q2').cards;
  expect(read.map(({ likely, sameAs }) => [likely, sameAs])).toEqual([
    [undefined, undefined],
    ['wrong', undefined],
    ['wrong', 'ef'],
  ]);
});

test('a slide gives the question that is explained, and the choice with the reason', () => {
  const quiz = teach([...choices, ...reasons(() => 0)], PAIR);
  const board = starterOf(indexOf(quiz), quiz.card('q2', 'e'), quiz.holdings.get('q2').cards, (text) => text);
  expect([board.clicker.prompt, board.error]).toEqual(['Which lands first? Why?', `Brick: ${HEAVY}`]);
});

describe('an option or a number as an idea', () => {
  const examplesOf = (quiz, question) =>
    quiz.gradebook.questions
      .find(({ id }) => id === question)
      .examples?.map(({ text, ideas }) => `${text}: ${ideas.map((idea) => quiz.ideas.get(idea).name)}`)
      .sort();

  test('one student’s option can be named, still shows itself, and counts with the written question', () => {
    const quiz = teach([...choices, ...under('q3', ['air slows big things', 'air slows big things'])], PAIR);
    expect(optionsOn(indexOf(quiz), quiz.card('q1', 'h'))).toEqual([]);
    quiz.edit(edits.rename, [quiz.card('q1', 'h')], 'Small things fall faster');
    quiz.edit(edits.rename, [quiz.card('q3', 'a')], 'Small things fall faster');
    expect(starterOf(indexOf(quiz), quiz.card('q1', 'h'), [], (text) => text).name).toMatch(/faster \(Coin\)$/);
    expect(letters(quiz.findings.find(({ name }) => name.startsWith('Small')).students)).toBe('abh');
    expect([examplesOf(quiz, 'q1'), examplesOf(quiz, 'q3')]).toEqual([['Coin: Small things fall faster'], undefined]);
    // It may have been typed under "Other", unlike an option that several chose.
    quiz.edit(edits.rename, [quiz.card('q1', 'e')], 'Heavy things fall faster');
    expect(decided(quiz.decisions, QUESTION_EDITS).get('q1').invented).toEqual(['Brick']);
  });

  test('the example stays with most of those who gave it, and goes when they all do', () => {
    const quiz = teach(under('q', ['2/5', '0.4', '2/5', '1/6', '1/6']));
    quiz.edit(edits.rename, [quiz.card('q', 'a')], 'Adds');
    quiz.edit(edits.move, quiz.answers('q', 'c'), 'Guesses');
    expect(examplesOf(quiz, 'q')).toEqual(['2/5: Adds']);
    quiz.edit(edits.move, quiz.answers('q', 'ab'), 'Guesses');
    expect(examplesOf(quiz, 'q')).toEqual(['2/5: Guesses']);
    quiz.edit(edits.setApart, quiz.answers('q', 'abc'));
    expect(examplesOf(quiz, 'q')).toBeUndefined();
  });

  test('an equal number holds the idea of a placed one, and is no mere suggestion', () => {
    const quiz = teach(under('q', ['2/5', '0.4', '4/10']));
    quiz.edit(edits.namePattern, quiz.answers('q', 'a'), 'Adds');
    expect(quiz.card('q', 'b')).toMatchObject({ name: 'Adds', suggested: [], students: { length: 3 } });
  });

  test('naming keeps the model answer and the marks', () => {
    const quiz = teach(choices, PAIR);
    quiz.decide([editQuestion(quiz.decisions, 'q1', { reference: 'Coin' }), markAnswer(quiz.answers('q1', 'e')[0], 0)]);
    quiz.edit(edits.judge, quiz.card('q1', 'e'), true);
    expect([quiz.gradebook.questions[0].reference, quiz.answers('q1', 'e')[0].score]).toEqual(['Coin', 0]);
  });
});
