import { expect, it } from 'vitest';
import { readQuestion, readQuestions } from '../../../../src/formats/paper/questions';

it('takes the marks off a wording, and nothing else', () => {
  expect(readQuestion('Why is it warm? (3 marks)')).toEqual({ text: 'Why is it warm?', max: 3 });
  expect(readQuestion('Name a gas. [1]')).toEqual({ text: 'Name a gas.', max: 1 });
  for (const text of ['Find f(3)', 'Find f (3)', 'Simplify 6/8', 'What is list[2]'])
    expect(readQuestion(text)).toEqual({ text });
});

it('parts a worksheet at its numbers, and at parts that have marks', () => {
  const sheet =
    'Name: ______\n1. A car goes 120 km in 2 hours.\nHow fast is it? [2]\n2) Look at the leaf.\n(a) Name it. [1]\n(b) Why is it green?\n(2 marks)';
  expect(readQuestions(sheet)).toEqual([
    { text: 'A car goes 120 km in 2 hours. How fast is it?', max: 2 },
    { text: 'Look at the leaf. (a) Name it.', max: 1 },
    { text: '(b) Why is it green?', max: 2 },
  ]);
  expect(
    readQuestions('1. Why? (3 marks)\n______\n2. Look.\n(a) What? (1)\n……\n(b) How?\n(2)\n(Total 3 marks)'),
  ).toEqual([
    { text: 'Why?', max: 3 },
    { text: 'Look. (a) What?', max: 1 },
    { text: '(b) How?', max: 2 },
  ]);
  expect(readQuestions('Why?\n\nHow?')).toEqual([{ text: 'Why?' }, { text: 'How?' }]);
});
