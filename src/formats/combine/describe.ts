import { median, sort } from 'd3-array';
import { timeOf, type DayOrder } from '../layout/dates';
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

const DAY = 24 * 60 * 60 * 1000;

const timesOf = ({ roster }: Source, order?: DayOrder): number[] =>
  roster.slice(0, 50).flatMap(({ stamp }) => (stamp ? timeOf(stamp, order) : []));

/** When the class took the quiz, where the file says so in a way that has one meaning. */
export function dateOf(source: Source): number | undefined {
  return median(timesOf(source));
}

/** The places of files whose dates have their year last, the earliest first, unless the order of day and month leaves it open. */
function inOrderTaken(sources: Source[], places: number[], now: number): number[] {
  const [one, other = one] = (['day first', 'month first'] as const).flatMap((order) => {
    const times = new Map(places.map((at) => [at, timesOf(sources[at], order)]));
    const isPossible = [...times.values()].flat().every((time) => time < now + DAY);
    return isPossible ? [sort(places, (at) => median(times.get(at) ?? []))] : [];
  });
  return one?.every((at, rank) => at === other[rank]) ? one : places;
}

/**
 * The dates of quizzes that are added together. One such as 1/15/2027 only orders them: to take it as the date would put its
 * quiz before that of 1/11/2027, which has two meanings and so is dated `now`.
 */
export function datesOf(sources: Source[], now: number): number[] {
  const dates = sources.map((source, at) => dateOf(source) ?? now + at);
  const hasYearLast = (source: Source): boolean =>
    dateOf(source) === undefined && [timesOf(source, 'day first'), timesOf(source, 'month first')].flat().some(Boolean);
  const places = [...sources.keys()].filter((at) => hasYearLast(sources[at]));
  for (const [rank, at] of inOrderTaken(sources, places, now).entries()) dates[at] = now + places[rank];
  return dates;
}
