import { distance } from 'fastest-levenshtein';
import { sectionKey } from '../../core/gradebook';
import { labelKey } from '../layout/labels';

/** In a shorter name one letter makes another person: Tim and Tom, Eric and Erin. */
const SHORTEST_WITH_A_SLIP = 7;

export const nameWords = (name: string): string[] =>
  name
    .split(/[\s,.-]+/)
    .map(labelKey)
    .filter(Boolean);
const lettersOf = (word: string): string => [...word].sort().join('');

function isSlip(a: string, b: string): boolean {
  if (Math.max(a.length, b.length) < 4) return false;
  return distance(a, b) === 1 || (distance(a, b) === 2 && lettersOf(a) === lettersOf(b));
}

/** Whether two names are one, but for case, accents, order, a word left out or cut short, or a slip of typing. */
export function isSameName(a: string, b: string): boolean {
  if (a === b) return true;
  const [fewer, more] = [nameWords(a), nameWords(b)].sort((x, y) => x.length - y.length);
  if (fewer.join('') === more.join('')) return true;
  const maySlip = Math.max(fewer.join('').length, more.join('').length) >= SHORTEST_WITH_A_SLIP;
  const isLike = (word: string, other: string): boolean =>
    !/\d/.test(word + other) && (word.startsWith(other) || other.startsWith(word) || (maySlip && isSlip(word, other)));
  const unpaired = more.filter((word) => !fewer.includes(word));
  const inexact = fewer.filter((word) => !more.includes(word));
  if (inexact.length === 0) return true;
  if (inexact.length > 1) return false;
  // A lone word that is only like another is too little: Dan is not Danielle.
  if (fewer.length === 1) return unpaired.some((word) => isLike(inexact[0], word) && isSlip(inexact[0], word));
  return unpaired.some((word) => isLike(inexact[0], word));
}

/** "Period 1", "P1" and "1st" are one class, and a blank may be any. */
export function isSameSection(a: string, b: string): boolean {
  return a === b || !a || !b || sectionKey(a) === sectionKey(b);
}
