import { expect, test } from 'vitest';
import { identitiesOf, recognise } from '../../../../src/core/bank';

const [SUMMER, MOON, TIDES] = [
  'Why is it warmer in summer?',
  'Why does the Moon have phases?',
  'What causes the tides?',
];
const [WHY, BULB] = ['Explain your answer.', 'Look at the diagram. Is bulb A lit?'];

/** A question is its text, or its text and the file's model answer. */
function quizOf(asked, title) {
  const questions = asked.map((one, at) => ({ id: `${at}`, text: [one].flat()[0], reference: [one].flat()[1] }));
  return { questions, ...identitiesOf(questions, title) };
}

/** For each new question, the position of the old one that it is taken for, with a `?` where that is in doubt. */
function matches(before, now, [oldTitle, title] = ['Quiz', 'Quiz']) {
  const [old, fresh] = [quizOf(before, oldTitle), quizOf(now, title)];
  const askings = old.questions.map(({ id, reference }) => ({
    ...old.byQuestion.get(id),
    lineage: id,
    stated: reference,
    parts: [],
    since: 1,
  }));
  return fresh.questions
    .map((question) => {
      const identity = fresh.byQuestion.get(question.id);
      const match = recognise(
        question,
        identity,
        fresh.company,
        askings.filter(({ key }) => key && key === identity.key),
      );
      return match ? match.lineage + (match.sure ? '' : '?') : '-';
    })
    .join(' ');
}

test.each([
  ['the same quiz', [SUMMER, WHY, MOON, WHY], [SUMMER, WHY, MOON, WHY], '0 1 2 3'],
  [
    'shuffled and renumbered',
    [`1. ${SUMMER}`, WHY, `2. ${MOON}`, WHY],
    [`Q1) ${MOON}`, WHY, SUMMER.toUpperCase(), WHY],
    '2 3 0 1',
  ],
  ['a ticket of one question', [SUMMER], [SUMMER], '0'],
  ['one wording among other questions', [SUMMER, MOON], [SUMMER, TIDES], '0? -'],
  ['a reason asked of another question', [SUMMER, WHY], [TIDES, WHY], '- -'],
  ['a reason alone', [WHY], [WHY], '-'],
  ['a picture alone', [BULB], [BULB], '0?'],
  ['a picture among the same questions', [BULB, MOON], [BULB, MOON], '0 1'],
  ['a picture with another model answer', [[BULB, 'Yes'], MOON], [[BULB, 'No'], MOON], '0? 1'],
  [
    'a picture with the same telling model answer',
    [[BULB, 'No, the switch is open']],
    [[BULB, 'no the switch is open.']],
    '0',
  ],
  ['two pictures in their places', [BULB, MOON, BULB], [BULB, MOON, BULB], '0 1 2'],
  ['one of two pictures', [BULB, MOON, BULB], [MOON, BULB], '1 0?'],
  [
    'other numbers or brackets',
    ['What is 3/4 + 1/8?', 'Expand 2(x + 3)'],
    ['What is 3/4 - 1/8?', 'Expand 2 x + 3'],
    '- -',
  ],
  ['numbers for questions', ['Q1', 'Question 2'], ['Q1', 'Question 2'], '- -'],
  [
    'numbers with model answers',
    [
      ['Q1', 'The axis is tilted'],
      ['Q2', 'B'],
    ],
    [
      ['Q1', 'The axis is tilted'],
      ['Q2', 'B'],
    ],
    '0 -',
  ],
])('%s', (_, before, now, expected) => {
  expect(matches(before, now)).toBe(expected);
});

test('questions that are only numbered are offered where the titles name one subject', () => {
  expect(matches(['Q1'], ['Q1'], ['Circuits 9B', 'Circuits quiz 9C'])).toBe('0?');
  expect(matches(['Q1'], ['Q1'], ['Circuits 9B', 'Forces 9B'])).toBe('-');
  expect(matches(['Q1'], ['Q1'], ['Week 1', 'Week 2'])).toBe('-');
});
