import { expect, test } from 'vitest';
import { questionLabel } from '../../../../src/features/shared/labels';

test('a column headed "Why?" goes by its place in the quiz, and "3b" by itself', () => {
  expect(['Why?', '3b'].map((id) => questionLabel({ id, text: id, number: 4 }))).toEqual(['Q4: Why?', '3b']);
});
