import { median } from 'd3-array';
import { timeOf } from '../layout/dates';
import type { Source } from '../types';

/** What the systems add to a quiz's name when they name its file. */
const FILE_NAME_ENDINGS =
  /(\.(csv|tsv|txt|xlsx?|zip))+$|\s*\(\d+(-\d+)?\)(?=\.|$)|[-_ ]+(quiz )?student[ _]analysis( report)?|\s*\(responses\).*|\s-\sform responses.*|[-_](responses|grades|scores)(?=[.( ]|$)|[-_ ]+attempt details/gi;

export function titleOf({ title, files }: Pick<Source, 'title' | 'files'>): string {
  return title ?? (files[0].replace(FILE_NAME_ENDINGS, '').replace(/[_ ]+/g, ' ').trim() || files[0]);
}

/** A day in figures, and the time after it. */
export const DOWNLOAD_DATE = /(\d{4}[-. ]?\d\d[-. ]?\d\d|\d\d?[-. ]\d\d?[-. ]\d{4})([-T ]+\d\d([-.: ]?\d\d){1,2})?/g;

/** Whether two readings have a file of the same name, but for what downloading it again adds. */
export function isNamedAlike(a: Source, b: Source): boolean {
  const nameOf = (file: string): string =>
    titleOf({ files: [file] })
      .replace(DOWNLOAD_DATE, '')
      .replace(/[^\p{L}\p{N}]+/gu, ' ')
      .trim()
      .toLowerCase();
  const names = new Set(a.files.map(nameOf));
  return b.files.some((file) => names.has(nameOf(file)));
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
