import { expect, test } from 'vitest';
import { quotesUnder } from '../../../../src/core/ideas';

/** Every text is a member's, and the first `typical` are the card's own quotes. */
function under(title, texts, typical) {
  const students = texts.map((_, at) => String(at));
  const quiz = { answersOf: (_, wanted) => wanted.map((student) => ({ student, text: texts[student] })) };
  return quotesUnder(title, quiz, { students, suggested: [], quotes: students.slice(0, typical) });
}

test('a quote that only repeats its title is left out', () => {
  expect(under('There is a gap', ['there is  a gap.', 'it has a gap', 'a break'], 2)).toEqual(['it has a gap']);
  expect(under('There is a gap', ['There is a gap!', 'there is a gap', 'a break'], 1)).toEqual(['a break']);
  expect(under('There is a gap', ['There is a gap', 'there is a gap'], 2)).toEqual([]);
});

test('a sign or a decimal point makes another answer', () => {
  expect(under('15', ['-15', '1.5', '15.'], 3)).toEqual(['-15', '1.5']);
});
