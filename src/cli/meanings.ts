import type { Gradebook } from '../core/gradebook';

import { MOST_TEXTS, obstacleTo, worthEncoding, writtenTexts, type Meanings } from '../core/vectors';
import type { Options } from './options';

const REASONS = {
  language: 'the texts are not in English',
  size: `there are over ${MOST_TEXTS} different texts`,
  model: 'the sentence encoder is not installed',
};

/** The texts' vectors. Undefined with `--words-only`, without the model, in another language, or over the limit. */
export async function meaningsFromOptions(
  options: Pick<Options, 'wordsOnly'>,
  texts: readonly string[],
): Promise<Meanings | undefined> {
  if (options.wordsOnly || texts.length === 0) return undefined;
  const distinct = [...new Set(texts)];
  const obstacle = obstacleTo(distinct);
  const meanings = obstacle ? undefined : await (await import('./encode')).encodeTexts(distinct);
  // For a person only: a script takes standard error for a failure.
  if (!meanings && process.stderr.isTTY) console.error(`Using words only: ${REASONS[obstacle ?? 'model']}.`);
  return meanings;
}

/** The meanings that the reader and the default scorer read, where they gain by them. */
export function meaningsOfAnswers(
  options: Pick<Options, 'wordsOnly'>,
  gradebook: Gradebook,
  bySentence?: boolean,
): Promise<Meanings | undefined> {
  return meaningsFromOptions(options, worthEncoding(gradebook) ? writtenTexts(gradebook, bySentence) : []);
}
