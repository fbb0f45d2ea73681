import { expect, test } from 'vitest';
import { verdictOf } from '../../../../src/features/accuracy/verdict';

const summary = (auc) => ({ repeats: 1, accuracy: { mean: 0.8, deviation: 0 }, auc: { mean: auc, deviation: 0 } });
const verdict = (answers, auc, noText = 0.5, best = auc) =>
  verdictOf({ answers, positives: 0.4 * answers }, { name: 'Mine', summary: summary(auc) }, summary(noText), {
    name: 'Another',
    summary: summary(best),
  });

test.each([
  [1000, 0.95, /a good guide/],
  [1000, 0.8, /a fair guide/],
  [1000, 0.65, /only a rough guide/],
  [1000, 0.52, /cannot yet be told from guessing/],
  [20, 0.7, /cannot yet be told from guessing/],
  [15, 1, /only a rough guide/],
])('%i answers with an AUC of %f', (answers, auc, headline) => {
  expect(verdict(answers, auc).headline).toMatch(headline);
});

test('a method that does no better than the no-text row gets no credit', () => {
  expect(verdict(1000, 0.9, 0.89).headline).toMatch(/which questions are hard/);
});

test('sets accuracy against the commoner verdict', () => {
  expect(verdict(1000, 0.9).details[0]).toMatch(/80% of the time\. Calling every answer right would score 60%/);
});

test('names a better method only when its lead is beyond the margin', () => {
  expect(verdict(1000, 0.7, 0.5, 0.8).details.at(-1)).toBe('Another does clearly better here, at 80%.');
  expect(verdict(50, 0.7, 0.5, 0.8).details.join()).not.toContain('Another');
});

test('does not speak of marks where the labels are something else', () => {
  const headline = (relabelled) =>
    verdictOf({ answers: 1000, positives: 400, relabelled }, { name: 'Mine', summary: summary(0.95) }).headline;
  expect(headline(0)).toBe('On this class, suggested marks are a good guide.');
  expect(headline(300)).toBe('On this class, predicted misconceptions are a good guide.');
});
