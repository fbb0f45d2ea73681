import { expect, test } from 'vitest';
import { roundOf } from '../../../../src/core/scoring/advice/coach';
import { gradebookOf } from '../../../support/gradebook';
import { groupOf, groupsOf, studentsIn } from '../../../support/ideas-class';

const times = (count, text) => Array(count).fill(text);

test.each([
  ['The earth is tilted towards the sun', 'The earth is closer to the sun'],
  ['The current in the circuit decreases', 'The current in the circuit increases'],
  ['No, the moon is not a source of light', 'Yes, the moon is a source of light'],
  ['Heat flows to the ice', 'Heat flows from the ice'],
  ['Heat flows from the hand to the ice', 'Heat flows from the ice to the hand'],
  ['Water moves into the cell', 'Water moves out of the cell'],
  ['The lamp in the hall turns on', 'The lamp in the hall turns off'],
  ['Both tall and green', 'Both tall or green'],
])('with ‘%s’ as the model, a majority’s ‘%s’ has its own card, which is not folded away', (reference, wrong) => {
  const lists = { wrong: times(19, wrong), right: times(7, reference), odd: ['bananas', 'my uncle', 'magic'] };
  const found = groupsOf(lists, undefined, { reference });
  const card = groupOf(found, 'wrong0');
  expect(card.students.toSorted()).toEqual(studentsIn(lists, 'wrong'));
  expect([card.verdict, card.likely, card.likeReference]).not.toContain('right');
  expect([card.likeReference, card.sameAs]).toEqual([undefined, undefined]);
  expect(groupOf(found, 'right0')).toMatchObject({ verdict: 'right', likeReference: true });
});

test('an idea does not draw its example’s opposite', () => {
  const lists = { from: times(4, 'Heat flows from the ice'), to: times(4, 'Heat flows to the ice') };
  const found = groupsOf(lists, (student) => student === 'from0' && { ideas: ['cold'] });
  expect(groupOf(found, 'from0').students.toSorted()).toEqual(studentsIn(lists, 'from'));
});

test('an answer is read under each point that it makes', () => {
  const ideas = ['light', 'water'].map((id) => ({ id, wrong: false, marks: 1 }));
  const examples = [
    { text: 'they need light', ideas: ['light'] },
    { text: 'they need water', ideas: ['water'] },
    { text: 'light and water', ideas: ['light', 'water'] },
  ];
  const lists = { both: times(3, 'Light and water'), water: times(2, 'they need water') };
  const { groups } = groupsOf(lists, undefined, { max: 2, ideas, examples });
  expect(Object.fromEntries(groups.map(({ idea, students }) => [idea, students.length]))).toEqual({
    light: 3,
    water: 5,
  });
});

test('an unfamiliar example leaves the teacher’s model answer its say', () => {
  const question = { reference: 'Axial tilt', examples: [{ text: 'clouds trap greenhouse gases', ideas: ['gas'] }] };
  expect(groupOf(groupsOf({ near: times(10, 'closer to the sun') }, undefined, question), 'near0').likely).toBe(
    'wrong',
  );
});

test('the scorer is given sorted answers as examples, but never one whose mark it will test itself on', () => {
  const sorted = { ideas: ['idea'] };
  const gradebook = gradebookOf([
    ['a', 'q', 'marked', 0, sorted],
    ['b', 'q', 'Marked.', null, sorted],
    ['c', 'q', 'only sorted', null, sorted],
  ]);
  expect(roundOf(gradebook, 'q').questions[0].examples.map(({ text }) => text)).toEqual(['only sorted']);
});
