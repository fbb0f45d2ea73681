const LOCALES = [
  'en',
  'de',
  'fr',
  'es',
  'pt',
  'it',
  'nl',
  'ca',
  'sv',
  'da',
  'nb',
  'fi',
  'pl',
  'cs',
  'ru',
  'uk',
  'tr',
  'el',
];
const CLOCK = /(\d\d?):(\d\d)(?::(\d\d))?\s*([ap]\.?m)?/i;

let months: Map<string, number> | undefined;

function monthNames(): Map<string, number> {
  const names = new Map<string, number>();
  for (const locale of LOCALES) {
    const format = new Intl.DateTimeFormat(locale, { day: 'numeric', month: 'long', timeZone: 'UTC' });
    for (let month = 0; month < 12; month++) {
      const name = format.formatToParts(Date.UTC(2000, month)).find(({ type }) => type === 'month');
      if (name) names.set(name.value.toLowerCase().replace(/^d(e |’)/, ''), month);
    }
  }
  return names;
}

/** Which of day and month comes first in a date such as 1/11/2027. */
export type DayOrder = 'day first' | 'month first';

function dayOf(date: string, order?: DayOrder): number[] {
  const [, first, second, year] = (order && /^(\d\d?)[-/.](\d\d?)[-/.](\d{4}|\d\d)\b/.exec(date)) ?? [];
  if (year) {
    const [day, month] = (order === 'day first' ? [first, second] : [second, first]).map(Number);
    return [Number(year.padStart(4, '20')), month > 12 ? NaN : month - 1, day];
  }
  const yearFirst = /^(\d{4})[-/](\d\d?)[-/](\d\d?)/.exec(date);
  if (yearFirst) return [Number(yearFirst[1]), Number(yearFirst[2]) - 1, Number(yearFirst[3])];
  const month = date.match(/\p{L}{3,}/gu)?.flatMap((word) => (months ??= monthNames()).get(word) ?? [])[0] ?? NaN;
  return [Number(/\d{4}/.exec(date)?.[0]), month, Number(/\b\d\d?\b/.exec(date)?.[0])];
}

/**
 * The time of `12 October 2026 9:07 AM` in any common language, of a date with its year first or, given its `order`, of one
 * with its year last. NaN where it cannot be told.
 */
export function timeOf(stamp: string, order?: DayOrder): number {
  const [clock = '', hour = 12, minute = 0, second = 0, half] = CLOCK.exec(stamp) ?? [];
  const date = stamp.replace(clock, '').toLowerCase();
  const hours = half ? (Number(hour) % 12) + (/p/i.test(half) ? 12 : 0) : Number(hour);
  const [year, month, day] = dayOf(date, order);
  return Date.UTC(year, month, day, hours, Number(minute), Number(second));
}
