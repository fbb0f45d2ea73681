// The lines above a pasted class list that say whose it is.
import type { Listed } from './types';

const MOST_TITLES = 3;
/** No word here is a surname, as Block, English and French are. */
const TITLE_WORD =
  /\b(?:roster|register|attendance|(?:class|student|name) list|period|semester|teacher|room|science|maths?|mathematics|algebra|geometry|biology|chemistry|physics|economics|history|geography)\b|^(?:mr|mrs|ms|miss|dr)\b/i;
const YEAR = /^20\d\d$/;

const hasNumber = ({ name, schoolId = '' }: Listed): boolean => /\d/.test(name) || YEAR.test(schoolId);
const withoutNumber = ({ name }: Listed): string => name.replace(/\P{L}+$/u, '');

/** How many of the first entries are titles: those with a word or a number that none of the students has. */
export function titlesAbove(entries: Listed[]): number {
  const isTitle = (entry: Listed, below: Listed[]): boolean => {
    if (entry.email) return false;
    if (TITLE_WORD.test(entry.name)) return !below.some(({ name }) => TITLE_WORD.test(name));
    // "Sam Taylor 2" is a student where there is another Sam Taylor.
    return hasNumber(entry) && !below.some((other) => hasNumber(other) || other.name === withoutNumber(entry));
  };
  for (let count = Math.min(MOST_TITLES, entries.length - 2); count > 0; count--) {
    const below = entries.slice(count);
    if (entries.slice(0, count).every((entry) => isTitle(entry, below))) return count;
  }
  return 0;
}
