import { expect, test } from 'vitest';
import { stem } from '../../../../src/core/text/stems';
import { learnLexicon } from '../../../../src/core/text/terms';
import { tokenize } from '../../../../src/core/text/tokens';

/** Whether `rare`, used once, is read as `common`, used five times. */
function isFolded(rare, common, trusted = []) {
  const { terms } = learnLexicon([[rare], Array(5).fill(common)], trusted);
  return terms.get(rare) === terms.get(common);
}

test.each([
  ['doesn’t', 'never'],
  ['three', '3'],
  ['times', '×'],
  ['1,440', '1440'],
  ['2,50', '2.5'],
  ['10.0', '10'],
  ['énergies', 'energy'],
])('%s and %s have one stem', (a, b) => expect(stem(tokenize(a)[0])).toBe(stem(b)));

test.each([
  ['sunn', 'sun'],
  ['apt', 'atp'],
  ['oxegen', 'oxygen'],
  ['photosinthisis', 'photosynthesis'],
  ['солнцее', 'солнце'],
])('%s is a slip for %s', (rare, common) => expect(isFolded(rare, common)).toBe(true));

test.each([
  ['adp', 'atp'],
  ['photon', 'proton'],
  ['meiosis', 'mitosis'],
  ['hypotonic', 'hypertonic'],
  ['macroscopic', 'microscopic'],
  ['three', 'there'],
  ['note', 'not'],
  ['want', 'wasnt'],
  ['sn1', 'sn2'],
])('%s is no slip for %s', (rare, common) => expect(isFolded(rare, common)).toBe(false));

test('a word of the teacher’s is never a slip', () => {
  expect(isFolded('alkene', 'alkane')).toBe(true);
  expect(isFolded('alkene', 'alkane', ['alkene'])).toBe(false);
});

test('the stop words are those of the texts’ language, and no negation is one', () => {
  const stopTermsOf = (text) => [...learnLexicon([tokenize(text)]).stopTerms];
  expect(stopTermsOf('the cells do not die')).toEqual(['the', 'do']);
  expect(stopTermsOf('die Zelle ist nicht tot')).toEqual(['die', 'ist']);
});
