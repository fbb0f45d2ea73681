import { expect, test } from 'vitest';
import { draftComment } from '../../../../src/core/ideas/comment';
import { outcomeOf } from '../../../../src/core/gradebook/tally';

test.each([
  ['written', 'the sun', 0, 'wrong'],
  ['written', 'idk', 0, 'blank'],
  ['written', '', null, 'blank'],
  ['written', 'the sun', null, 'unmarked'],
  ['written', 'half', 1, 'partly'],
  ['choice', 'Not sure', 0, 'wrong'],
  ['marks', '', 0, 'wrong'],
  ['marks', '', 3, 'right'],
])('a %s answer ‘%s’ with %s of 2 points is %s', (kind, text, score, outcome) =>
  expect(outcomeOf({ text, score }, { kind, max: 2 })).toBe(outcome),
);

test('a comment is drafted from the model answer and the idea’s name, once the teacher has chosen that', () => {
  const card = { name: 'From the soil.', verdict: 'wrong', missingWords: [] };
  expect(draftComment(card, { reference: 'From the air' })).toMatch(/“From the soil”.*From the air\./);
  expect(draftComment({ ...card, quoted: true }, { reference: 'From the air' })).not.toContain('soil');
  expect(draftComment(card, { reference: 'From the air', referenceQuoted: true })).not.toContain('the air');
});
