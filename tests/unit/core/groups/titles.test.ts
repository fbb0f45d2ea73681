import { expect, test } from 'vitest';
import { ENERGY, groupOf, groupsOf, membersOf } from '../../../support/ideas-class';

const titleOf = (texts, more?, question?) => groupOf(groupsOf({ ...ENERGY, it: texts }, more, question), 'it0').name;

test('a bare yes or no is titled as an answer', () => {
  expect(titleOf(['No', 'no', 'No.'])).toBe('Answers ‘No’');
});

test('a title is in words where some answer is', () => {
  expect(titleOf(['5x2=10 5x3=15', '5x2=10 5*3=15', 'I timesed the 2 and the 3 by 5, 10 and 15'])).toMatch(/timesed/);
});

test('a title is the claim, and not the simile after it', () => {
  const text =
    'we are nearer in summer, like standing next to a big bonfire at night with no wind to cool you down again';
  expect(titleOf(Array(5).fill(text))).toMatch(/^We are nearer in summer/);
});

test('a wrong card is not titled by the right clause in its answers', () => {
  const texts = ['The bulb lights, because magic', 'The bulb lights, since wizards', 'The bulb lights, so whatever'];
  const title = titleOf(texts, () => ({ score: 0 }), { reference: 'The bulb lights' });
  expect(title).not.toBe('The bulb lights');
});

test('wrong answers that make no one claim are titled as assorted, and a shared idea is not', () => {
  const odd = [
    'protein shakes after a long hard gym session',
    'a long deep sleep every single night',
    'drinking strong coffee every morning before school',
    'my strong uncle told me about magic crystals',
    'batteries hidden inside magic bones somewhere',
  ];
  const found = groupsOf({ atp: ENERGY.atp, sun: ENERGY.sun, odd }, undefined, { reference: 'From ATP' });
  expect(groupOf(found, 'odd2')).toMatchObject({ name: 'Assorted answers', assorted: true, likely: 'wrong' });
  expect(groupOf(found, 'sun0').name).toMatch(/sun/i);
});

test('a yes and a no do not share a card, however alike their reasons', () => {
  const lists = {
    yes: ['Yes because desks and chairs make a sound', 'I agree, desks and chairs make sounds'],
    no: ['No! Because desks and chairs make a sound', 'I disagree, desks and chairs make a sound'],
  };
  expect(membersOf(groupsOf({ ...lists, sun: ENERGY.sun }))).toEqual(
    expect.arrayContaining([
      ['no0', 'no1'],
      ['yes0', 'yes1'],
    ]),
  );
});

test('opposites do not share a card, in whatever words they come', () => {
  const lists = {
    gap: ['there is a gap', 'a gap in the path', 'because of a gap', 'the gap'],
    none: ['there is no gap anywhere in the path', 'no gap so it is complete', 'it has no gap at all in it'],
    loose: ['no connection', 'there is no connection', 'no connection there'],
  };
  for (const { students } of groupsOf(lists).groups)
    expect(new Set(students.map((student) => student.slice(0, -1))).size).toBe(1);
});
