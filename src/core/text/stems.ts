import porter2 from 'wink-porter2-stemmer';
import { isNegation } from './negation';
import { isNumber, plainNumber, symbolFor } from './numbers';
import { keepingRecent } from './recent';

/** The one term that stands for every negation. */
export const NOT = 'not';

/** No word is longer, and the stemmer takes quadratic time. */
const STEMMED = /^[a-z']{3,45}$/;
const LATIN_ACCENT = /(?<=[a-z])\p{M}+/gu;
const ELISION = /^(?:[cdjlmnst]|qu|un|dell|all|nell|dall)'(?=\p{L})/u;
const ENDING = /(?<=\p{L}{3})(?:[aeiouy]+[mnrs]?|s|[аеиоуыяюйь]+(?:ми|[вмхт])?)$/u;

function withoutAccents(word: string): string {
  return /^[ -~]*$/.test(word) ? word : word.normalize('NFD').replace(LATIN_ACCENT, '').normalize();
}

/** Every question of a quiz brings the same words again, and the stemmer is slow. */
const rootOf = keepingRecent<string>(porter2);

/** One form for an English token and its variants: `doesn't` is `not`, `three` is `3`, `énergies` is `energi`. */
export function stem(token: string): string {
  if (isNegation(token)) return NOT;
  if (isNumber(token)) return plainNumber(token);
  const plain = withoutAccents(token);
  const root = symbolFor(token) ?? (STEMMED.test(plain) ? rootOf(plain) : plain);
  return root === NOT ? plain : root;
}

/** The same for other languages: it drops an elided article and the last vowels, where most of them inflect. */
export function roughStem(token: string): string {
  if (isNegation(token) || !/^\p{L}/u.test(token)) return stem(token);
  const plain = withoutAccents(token.replace(ELISION, ''));
  const root = plain.replace(ENDING, '');
  return root === NOT ? plain : root;
}
