import { ENGLISH_STOP_WORDS } from './english';
import { countUses } from './numbering';
import { keepingRecent } from './recent';
import { learnSpelling } from './spelling';
import { roughStem, stem } from './stems';
import { stopWordsFor } from './stopwords';
import { tokenize } from './tokens';

/** The stems of a text's words, but for English stop words. */
export const contentStemsOf = keepingRecent((text): readonly string[] =>
  tokenize(text).flatMap((token) => (ENGLISH_STOP_WORDS.has(token) ? [] : stem(token))),
);

/** What the tokens of one set of texts stand for. */
export interface Lexicon {
  /** By token: its stem, with slips of spelling mended. */
  terms: Map<string, string>;
  /** The terms that say nothing by themselves. */
  stopTerms: Set<string>;
  /** The tokens that were taken for slips. */
  slips: Set<string>;
}

/**
 * Learns the language and the spelling from tokenised texts, such as the answers to one question. The `trusted` tokens,
 * such as the teacher's own, are taken to be spelt as meant.
 */
export function learnLexicon(texts: readonly (readonly string[])[], trusted: readonly string[] = []): Lexicon {
  const counts = countUses([...texts, trusted]);
  const stopWords = stopWordsFor(counts);
  const corrections = learnSpelling(counts, new Set([...stopWords, ...trusted]));
  const stemOf = stopWords === ENGLISH_STOP_WORDS ? stem : roughStem;
  const terms = new Map<string, string>();
  const stopTerms = new Set<string>();
  for (const token of counts.keys()) {
    const word = corrections.get(token) ?? token;
    // A stop word stays whole, so that "cause" does not make one of "causes".
    const term = stopWords.has(word) ? word : stemOf(word);
    terms.set(token, term);
    if (stopWords.has(word)) stopTerms.add(term);
  }
  return { terms, stopTerms, slips: new Set(corrections.keys()) };
}
