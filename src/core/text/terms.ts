import { learnSpelling } from './spelling';
import { stem } from './stems';
import { stopWordsFor } from './stopwords';

/** What the tokens of one set of texts stand for. */
export interface Lexicon {
  /** By token: its stem, with slips of spelling mended. */
  terms: Map<string, string>;
  /** The terms that say nothing by themselves. */
  stopTerms: Set<string>;
}

/** Learns the language and the spelling from tokenised texts, such as the answers to one question. */
export function learnLexicon(texts: readonly (readonly string[])[]): Lexicon {
  const counts = new Map<string, number>();
  for (const tokens of texts) for (const token of tokens) counts.set(token, (counts.get(token) ?? 0) + 1);
  const corrections = learnSpelling(counts);
  const stopWords = stopWordsFor(counts);
  const terms = new Map<string, string>();
  const stopTerms = new Set<string>();
  for (const token of counts.keys()) {
    const word = corrections.get(token) ?? token;
    const term = stem(word);
    terms.set(token, term);
    if (stopWords.has(word)) stopTerms.add(term);
  }
  return { terms, stopTerms };
}
