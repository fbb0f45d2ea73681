import { expect, test } from 'vitest';
import { groupAnswers } from '../../../../src/core/groups/group';
import { gradebookOf } from '../../../support/gradebook';

test('answers that lost marks without a misconception are not shown among the right ones', () => {
  const { questions, answers } = gradebookOf([
    ['a', 'q', 'a closed path with the battery', 1],
    ['b', 'q', 'a closed path with a battery', 1],
    ['c', 'q', 'a closed path', 0, { misconception: false }],
    ['d', 'q', 'the closed path', 0, { misconception: false }],
  ]);
  const cards = groupAnswers(questions[0], answers).groups.map(({ students, fallsShort = false }) => [
    students.toSorted().join(''),
    fallsShort,
  ]);
  expect(cards.toSorted()).toEqual([
    ['ab', false],
    ['cd', true],
  ]);
});

test('a card’s name and first quote are well spelt, and the name ends in a word', () => {
  const texts = [
    'We are neerer the Sun',
    'we are nearer the Sun – much',
    'We are nearer the Sun – it is hot then',
    'nearer the Sun – in July',
  ];
  const { questions, answers } = gradebookOf(texts.map((text, student) => [String(student), 'q', text, 0]));
  const [{ name, quotes }] = groupAnswers(questions[0], answers).groups;
  expect(name).toMatch(/nearer the Sun$/i);
  expect(quotes[0]).not.toBe('0');
});
