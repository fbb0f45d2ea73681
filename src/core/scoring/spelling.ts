import { distance } from 'fastest-levenshtein';

const LETTERS = /^\p{L}+$/u;
/** The vowel that tells butanol from butenol. */
const BOND = /^[aey]n[aeio]/;
const SOUND_ALIKE = /^(?:[aeiouy]{2}|[cks]{2}|[sz]{2})$/;

/** Without accents, doubled letters or a plural's s. */
export function skeleton(word: string): string {
  if (word.length < 4 || !LETTERS.test(word)) return word;
  const plain = word
    .normalize('NFD')
    .replace(/(?<=[a-z])\p{M}/gu, '')
    .replace(/(?<![isu])s$/, '');
  return plain.length < 5 ? plain : plain.replace(/(.)\1+/gu, '$1');
}

/**
 * Whether `written` is `term`, but for a slip. Subjects tell their terms apart by a letter near either end (ethane and
 * methane, nitrate and nitrite), by a consonant (proton and photon) or by two letters (mitosis and meiosis), so those
 * are never slips.
 */
export function spells(written: string, term: string): boolean {
  const [a, b] = [skeleton(written), skeleton(term)];
  if (a === b) return true;
  const length = Math.max(a.length, b.length);
  if (length < 6 || !LETTERS.test(a + b)) return false;
  let at = 0;
  while (a[at] === b[at]) at++;
  if (at === 0 || at === length - 1) return false;
  if (a.length !== b.length) return distance(a, b) === 1;
  if (a[at] === b[at + 1] && a[at + 1] === b[at]) return length > 6 && a.slice(at + 2) === b.slice(at + 2);
  const inside = length >= 8 && at >= 3 && at < length - 3 && !BOND.test(a.slice(at));
  return inside && SOUND_ALIKE.test(a[at] + b[at]) && a.slice(at + 1) === b.slice(at + 1);
}

/** Whether two words differ in a letter or two, and not just in that one goes on where the other ends. */
export function resembles(a: string, b: string): boolean {
  const length = Math.min(a.length, b.length);
  return (
    length >= 3 && LETTERS.test(a + b) && !a.startsWith(b) && !b.startsWith(a) && distance(a, b) <= (length < 7 ? 1 : 2)
  );
}
