import fc from 'fast-check';
import { expect, test } from 'vitest';
import { highlight } from '../../../src/ui/highlight';

test('marks whole words, joins neighbours, and leaves punctuation out', () => {
  expect(highlight('The Sun heats (sunlight), not 3/4.', ['sun', 'heats', '3/4'])).toEqual([
    { text: 'The ', marked: false },
    { text: 'Sun heats', marked: true },
    { text: ' (sunlight), not ', marked: false },
    { text: '3/4', marked: true },
    { text: '.', marked: false },
  ]);
});

test('never changes the text', () => {
  const text = fc.string({ unit: fc.constantFrom(...'ab .,("”\n王') });
  fc.assert(
    fc.property(
      text,
      (given) =>
        highlight(given, ['a', '王'])
          .map((part) => part.text)
          .join('') === given,
    ),
    { seed: 1 },
  );
});
