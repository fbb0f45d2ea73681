import { expect, test } from 'vitest';
import { riskInWords } from '../../../../src/features/marking/risk';

test.each([
  [[0.96], 'The chance that this mark is wrong is at least about 4%.'],
  [[0.999], 'The chance that this mark is wrong is at least about 1%.'],
  [[0.9, 0.9], 'The chance that any of these 2 marks is wrong is at least about 19%.'],
  [Array(100).fill(0.97), 'Expect at least about 3 of these 100 marks to be wrong.'],
])('words the risk of accepting as a floor (%#)', (confidences, words) => {
  expect(riskInWords(confidences)).toBe(words);
});
