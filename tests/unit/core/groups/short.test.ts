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
