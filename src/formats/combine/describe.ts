import { median } from 'd3-array';
import { timeOf } from '../layout/dates';
import type { Source } from '../types';

/** What the systems add to a quiz's name when they name its file. */
const FILE_NAME_ENDINGS =
  /(\.(csv|tsv|txt|xlsx?|zip))+$|\s*\(\d+(-\d+)?\)(?=\.|$)|[-_ ]+(quiz )?student[ _]analysis( report)?|\s*\(responses\).*|\s-\sform responses.*|[-_](responses|grades|scores)(?=[.( ]|$)|[-_ ]+attempt details/gi;

export function titleOf({ title, files }: Source): string {
  return title ?? (files[0].replace(FILE_NAME_ENDINGS, '').replaceAll('_', ' ').trim() || files[0]);
}

/** The section, where the file puts everyone in the same one. */
export function classNameOf(source: Source): string {
  const [section, ...others] = new Set(source.roster.map(({ section }) => section));
  return section && others.length === 0 && /\p{L}/u.test(section) ? section : titleOf(source);
}

/** When the class took the quiz, where the file says so in a way that has one meaning. */
export function dateOf({ roster }: Source): number | undefined {
  return median(roster.slice(0, 50), ({ stamp }) => (stamp ? timeOf(stamp) : undefined));
}
