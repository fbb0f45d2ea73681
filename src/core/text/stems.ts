import porter2 from 'wink-porter2-stemmer';
import { isNegation } from './negation';
import { symbolFor } from './numbers';

/** The one term that stands for every negation. */
export const NOT = 'not';

const LATIN_ACCENT = /(?<=[a-z])\p{M}+/gu;

/** One form for a token and its variants: `doesn't` is `not`, `three` is `3`, `énergies` is `energi`. */
export function stem(token: string): string {
  if (isNegation(token)) return NOT;
  const plain = token.normalize('NFD').replace(LATIN_ACCENT, '').normalize();
  return symbolFor(token) ?? (/^[a-z']{3,}$/.test(plain) ? porter2(plain) : plain);
}
