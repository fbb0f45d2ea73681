import { InputError } from '../errors';

/** About three pages. Below this, a model learns the text by heart and nothing of its language. */
export const LEAST_CHARACTERS = 10_000;

export function requireEnoughText(text: string): void {
  const characters = text.match(/[\p{L}\p{N}]\s?/gu)?.join('').length ?? 0;
  if (characters >= LEAST_CHARACTERS) return;
  throw new InputError(
    `There is too little text to learn from: ${characters.toLocaleString('en')} characters. ` +
      `Add more, to reach at least ${LEAST_CHARACTERS.toLocaleString('en')} (about three pages).`,
  );
}
