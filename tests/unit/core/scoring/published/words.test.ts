import { describe, expect, it } from 'vitest';
import { NO_WORD_LISTS } from '../../../../../src/core/scoring/published/lists';
import { reviewWords } from '../../../../../src/core/scoring/published/review';
import { preprocess } from '../../../../../src/core/scoring/published/words';

describe('preprocess', () => {
  it('drops case, punctuation and stop words, but keeps "not" and formulae', () => {
    expect(preprocess(['The H+ is NOT lost - it is SN2, 3/4!'], NO_WORD_LISTS)).toEqual([
      ['h+', 'not', 'lost', 'sn2', '3/4'],
    ]);
  });

  it('applies both of the teacher’s lists', () => {
    const lists = {
      stopWords: new Map([
        ['ethanol', true],
        ['because', false],
      ]),
      replacements: new Map([
        ['cleaves', 'breaks'],
        ['ethenol', 'ethanol'],
      ]),
    };
    expect(preprocess(['Because ethanol cleaves the ethenol'], lists)).toEqual([['because', 'breaks']]);
  });
});

describe('reviewWords', () => {
  it('proposes rare slips, but neither inflections nor words that several students use', () => {
    const texts = [
      ...Array(20).fill('the electrons enter mitosis'),
      'electorns',
      'electron',
      ...Array(5).fill('meiosis'),
    ];
    expect(reviewWords(texts)).toEqual({
      usualStopWords: ['the'],
      misspellings: [{ word: 'electorns', meant: 'electrons', count: 1 }],
    });
  });
});
