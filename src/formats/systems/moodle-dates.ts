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

/** The time of `12 October 2026 9:07 AM` in any common language, or of an ISO date. NaN where it cannot be told. */
export function timeOf(stamp: string): number {
  if (/^\d{4}-\d\d-\d\d /.test(stamp)) return Date.parse(`${stamp.replace(' ', 'T')}Z`);
  const [clock = '', hour, minute, second = 0, half] = CLOCK.exec(stamp) ?? [];
  const date = stamp.replace(clock, '').toLowerCase();
  const known = (months ??= monthNames());
  const month = date.match(/\p{L}+/gu)?.flatMap((word) => known.get(word) ?? [])[0] ?? NaN;
  const hours = half ? (Number(hour) % 12) + (/p/i.test(half) ? 12 : 0) : Number(hour);
  const [year, day] = [/\d{4}/, /\b\d\d?\b/].map((pattern) => Number(pattern.exec(date)?.[0]));
  return Date.UTC(year, month, day, hours, Number(minute), Number(second));
}
