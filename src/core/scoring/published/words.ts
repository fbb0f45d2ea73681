import { stopWordsFor } from '../../text/stopwords';
import { tokenize } from '../../text/tokens';
import type { WordLists } from './lists';

const LETTER_OR_DIGIT = /[\p{L}\p{N}]/u;

/** In lower case, without punctuation. */
export function wordsOf(text: string): string[] {
  return tokenize(text).filter((token) => token.length > 1 || LETTER_OR_DIGIT.test(token));
}

export function countWords(texts: readonly (readonly string[])[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const words of texts) for (const word of words) counts.set(word, (counts.get(word) ?? 0) + 1);
  return counts;
}

/** The words that are left of each text after the stop lists and the replacement dictionary. */
export function preprocess(texts: readonly string[], { stopWords, replacements }: WordLists): string[][] {
  const tokenised = texts.map(wordsOf);
  const usual = stopWordsFor(countWords(tokenised));
  const isKept = (word: string): boolean => !(stopWords.get(word) ?? usual.has(word));
  return tokenised.map((words) =>
    words
      .filter(isKept)
      .map((word) => replacements.get(word) ?? word)
      .filter(isKept),
  );
}
