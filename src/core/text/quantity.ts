// The one reader of answers that are a number. Its arithmetic is exact, so 0.1 is 1/10 and 0.33 is not 1/3.
import { readableMaths } from './maths';
import { symbolFor } from './numbers';
import { unitOf } from './units';

/** An answer that is one number and nothing else, but for a unit or an "x =". */
export interface Quantity {
  /** In lowest terms, as in `17/3`. That of 50% is `1/2`. */
  value: string;
  /** The nearest float. */
  size: number;
  /** The number as written, with only its typography evened: `2/4`, `0.50`, `5 2/3`, `1e3`. */
  numeral: string;
  notation: 'decimal' | 'fraction' | 'percentage' | 'words';
  /** Empty where there is none, as in a percentage. */
  unit: string;
  /** The x of `x = 4`. */
  variable?: string;
}

type Ratio = [over: bigint, under: bigint];

const LONGEST = 80;
const LEAD_IN = /^(?:(?:i think )?(?:it(?: i|['’])?s|there (?:is|are)|(?:the |my )?answer(?: is|:))(?= ) *|= ?)/i;
const VARIABLE = /^(\p{L}) ?= ?/u;
const PARTS = 'half|halves thirds? quarters?|fourths? fifths? sixths? sevenths? eighths? ninths? tenths?'
  .split(' ')
  .map((part) => new RegExp(`^(?:${part})$`, 'i'));
const OPENS_WITH_NUMBER = /^(?:an? |ze|one|tw|th[ri]|fo[ur]|fi[vf]|six|sev|eig|nin|ten|ele|hun|half|minus|negative)/i;
const MAY_HOLD_NUMBER = /\p{N}|\b(?:ze|one|tw|thr|thir|fo[ur]|fi[vf]|six|sev|eig|nin|ten|ele|hun|hal[fv]|quar)/iu;
const MIXED = /^(?:(\d+) (?:and )?)?(\d+) ?(?:\/|over|out of) ?(\d+)/;
const THOUSANDS = String.raw`[1-9]\d{0,2}(?:(?:,\d{3})+(?:\.\d+)?|(?: \d{3})+(?:[.,]\d+)?)(?!\d)`;
const DECIMAL = new RegExp(
  String.raw`^(?:(${THOUSANDS})|(\d*\.\d+|\d+(?:,\d+)?))(?:(?:[eE]| ?[x×*·] ?10 ?\^ ?)([+-]?\d{1,3}))?`,
);

/** Look-alike characters in one form, with ½ as a fraction of its own and ² as a power. */
function evened(text: string): string {
  return readableMaths(text.trim())
    .replace(/[¼-¾⅐-⅞]/g, ' $&')
    .replace(/[⁰¹²³⁴-⁹⁻]+/g, '^$&')
    .replaceAll('º', '°')
    .normalize('NFKC')
    .replace(/[−–]/g, '-')
    .replaceAll('⁄', '/')
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/\.$/, '');
}

/** English number words up to a hundred, and simple fractions, in digits. Any other word stays. */
function inDigits(text: string): string {
  const words = text.split(/ |(?<=\p{L})-(?=\p{L})/u);
  const partAt = (at: number): number => PARTS.findIndex((part) => part.test(words[at] ?? ''));
  const digits = words.map((word, at) => {
    const lower = word.toLowerCase();
    const part = partAt(at);
    if (part >= 0) return `${at === 0 && lower === 'half' ? 1 : ''}/${part + 2}`;
    if (lower === 'minus' || lower === 'negative') return '-';
    if (/^an?$/.test(lower) && partAt(at + 1) >= 0) return '1';
    // "Fives" are no 5, and "two hundred" is no 2,100.
    const symbol = lower.endsWith('s') || lower === 'hundred' ? undefined : symbolFor(lower);
    return symbol && /^\d/.test(symbol) ? symbol : word;
  });
  if (digits.every((word, at) => word === words[at]) && !/hundred/i.test(text)) return text;
  return digits
    .join(' ')
    .replace(/^(?:(?:1|a) )?hundred\b/i, '100')
    .replace(/^(- )?([2-9])0 ([1-9])(?![\d/]| \/)/, '$1$2$3');
}

/** The number that a text starts with, and the length of it. */
function numberAt(text: string): { ratio: Ratio; numeral: string; length: number } | undefined {
  const mixed = MIXED.exec(text);
  if (mixed) {
    const [{ length }, whole, over, under] = mixed;
    const ratio: Ratio = [BigInt(whole ?? 0) * BigInt(under) + BigInt(over), BigInt(under)];
    return ratio[1] === 0n ? undefined : { ratio, numeral: `${whole ? `${whole} ` : ''}${over}/${under}`, length };
  }
  const decimal = DECIMAL.exec(text);
  if (!decimal) return undefined;
  const [{ length }, grouped, plain, exponent] = decimal;
  const written = grouped?.replace(grouped.includes(' ') ? / /g : /,/g, '') ?? plain;
  const [whole, places = ''] = written.split(/[.,]/);
  const power = Number(exponent ?? 0) - places.length;
  const [digits, scale] = [BigInt(whole + places), 10n ** BigInt(Math.abs(power))];
  return {
    ratio: power < 0 ? [digits, scale] : [digits * scale, 1n],
    numeral: `${whole || 0}${places && `.${places}`}${exponent ? `e${Number(exponent)}` : ''}`,
    length,
  };
}

const divisorOf = (a: bigint, b: bigint): bigint => (b === 0n ? a : divisorOf(b, a % b));

/**
 * Undefined where the text is anything more than one number, such as a sum, a list, a date or a code like 0101.
 * `counted` is what the question counts: after "How many sides?", "10 sides" is 10.
 */
export function readQuantity(text: string, counted?: string): Quantity | undefined {
  // Most answers are prose, and go no further.
  if (text.length > LONGEST || !MAY_HOLD_NUMBER.test(text)) return undefined;
  const stated = evened(text).replace(LEAD_IN, '');
  const variable = VARIABLE.exec(stated)?.[1];
  const written = stated.replace(VARIABLE, '');
  if (!/\d/.test(written) && !OPENS_WITH_NUMBER.test(written)) return undefined;
  const digits = inDigits(written);
  const [, sign, currency, laterSign, rest] = /^([+-]?) ?([$£€¥₹]?) ?(-?)(.*)$/.exec(digits) as RegExpExecArray;
  const number = /^0\d/.test(rest) || (sign && laterSign) ? undefined : numberAt(rest);
  if (!number) return undefined;

  const after = rest.slice(number.length).trim();
  const isCounted = counted !== undefined && (unitOf(after) ?? after.toLowerCase()) === (unitOf(counted) ?? counted);
  const unit = currency
    ? after
      ? undefined
      : currency
    : after === '' || isCounted
      ? ''
      : unitOf(after, digits === written);
  if (unit === undefined) return undefined;

  const isPercentage = unit === '%';
  const [over, under] = [number.ratio[0], number.ratio[1] * (isPercentage ? 100n : 1n)];
  const divisor = divisorOf(over, under);
  const minus = (sign === '-' || laterSign) && over > 0n ? '-' : '';
  const inFigures = number.numeral.includes('/') ? 'fraction' : 'decimal';
  return {
    value: `${minus}${over / divisor}/${under / divisor}`,
    size: Number(`${minus}${over / divisor}`) / Number(under / divisor),
    numeral: minus + number.numeral,
    notation: isPercentage ? 'percentage' : digits === written ? inFigures : 'words',
    unit: isPercentage ? '' : unit,
    ...(variable && { variable: variable.toLowerCase() }),
  };
}
