// A mark scheme's text as points. docs/reference/mark-schemes.md lists what it understands.
import { sum } from 'd3-array';
import { InputError } from '../errors';
import { formatNumber, plural, shorten } from '../figures';
import { mostByPoints } from '../gradebook';
import { plainName } from '../ideas';
import { sentencesOf } from '../text';
import { isLadder, hasLevelHeadings } from './levels';
import { linesOf, tidied } from './lines';
import { Lists, type List, type WrittenPoint } from './lists';
import { SCHEME_LIMITS, type MarkScheme, type SchemePoint } from './types';

/** `why` is for the teacher, and says what would help. */
export type Parsed = { scheme: MarkScheme; why?: undefined } | { scheme?: undefined; why: string };

/** With no bullet and no worth, more words than this are prose. */
const LONGEST_BARE_POINT = 30;
const QUOTED = /“[^“”\n]*”|"[^"\n]*"/g;
const FIRST_PLACEHOLDER = 0xe000;
const PREAMBLE =
  /^(?:(?:correctly )?(?:stating|saying|mentioning|noting|explaining|identifying|recogni[sz]ing) that|stating|saying|mentioning|(?:the |an? )?idea (?:that|of)|(?:any )?(?:references?|ref\.?|mention) (?:to|of)|either) /i;
const LEVELS =
  'It describes whole answers at each level, so it has no points to tick. Give totals, or list what a full answer says.';

/** "EITHER", several steps, "OR", and other steps. Ticks from the two would add up. */
const TWO_ROUTES = /^\s*either:?\s*\n(?:.*(?:[([]\d[)\]]|;).*\n\s*){2,}or:?\s*$/im;

const named = (text: string): string => `‘${shorten(text, 50)}’`;

/** What is in quotation marks is never an instruction, so one character stands for it while the rest is read. */
function withQuotesHidden(text: string): { hidden: string; restore: (text: string) => string } {
  const quotes: string[] = [];
  return {
    hidden: text.replace(QUOTED, (quote) => String.fromCharCode(FIRST_PLACEHOLDER + quotes.push(quote) - 1)),
    restore: (part) => {
      const restored = part.replace(/\p{Co}/gu, (one) => quotes[one.charCodeAt(0) - FIRST_PLACEHOLDER]);
      return /^\p{Co}$/u.test(part) ? restored.slice(1, -1).trim() : restored;
    },
  };
}

/** The most that an answer could earn, whatever the question's maximum. */
export function reachOf(points: readonly SchemePoint[]): number {
  const ideas = points.map((point, at) => ({ ...point, id: String(at) }));
  return mostByPoints({ ideas, max: Infinity });
}

/** Gives an empty list's limit to the points before it, or to the whole, and reads a last "[3]" as a total. */
function settled({ lists, totals }: Lists, max: number | undefined): List[] {
  const full = lists.filter((list) => list.points.length > 0);
  const [last, after] = [full[full.length - 1], lists[lists.length - 1]];
  if (after !== last) {
    if (after.any !== undefined && (last.any ?? last.cap) !== undefined)
      throw new InputError(`No points follow ‘any ${after.any} of’.`);
    last.any ??= after.any;
    last.each ??= after.each;
    totals.push(...[after.cap, after.worth].filter((value) => value !== undefined));
  }
  for (const list of full) {
    const [end, rest] = [list.points[list.points.length - 1], list.points.slice(0, -1)];
    const { worth = 0 } = end;
    if (worth < 2 || end.leads || rest.length === 0 || rest.some((point) => point.worth !== undefined)) continue;
    if (rest.length + worth === max) continue;
    const fits = [list.any, list.points.length].some((count = 0) => count * (list.each ?? 1) === worth);
    if (fits || worth === max || rest[0].line === end.line) [list.worth, end.worth] = [worth, undefined];
  }
  const exceedsList = (last.cap ?? 0) > sum(last.points, ({ worth }) => worth ?? last.each ?? 1);
  const stated = full.length === 1 || exceedsList ? (last.cap ?? last.worth) : undefined;
  if (stated !== undefined) totals.push(stated);
  return full;
}

/** How many of a list's points count. Undefined: all. */
function mostOf({ any, cap, worth }: List, worths: number[], isAlone: boolean): number | undefined {
  if (any !== undefined) {
    if (any < 1 || any > worths.length)
      throw new InputError(`It asks for any ${any} of a list that has ${plural(worths.length, 'point')}.`);
    return any < worths.length ? any : undefined;
  }
  const limit = cap ?? worth;
  if (limit === undefined || limit >= sum(worths)) return undefined;
  const most = limit / worths[0];
  if (Number.isInteger(most) && most > 0 && worths.every((each) => each === worths[0])) return most;
  // The question's own maximum does the rest.
  if (isAlone) return undefined;
  throw new InputError(
    `A list with ‘max ${formatNumber(limit)}’ does not come to a whole number of its points. Write ‘any two of’, or the like.`,
  );
}

function checkPoint({ name, marks, accept, reject }: SchemePoint, earlier: readonly SchemePoint[]): void {
  if (name.length > SCHEME_LIMITS.pointLength)
    throw new InputError(
      `${named(name)} is over the limit of ${SCHEME_LIMITS.pointLength} characters for a point. Shorten or split it.`,
    );
  if (!(marks > 0))
    throw new InputError(`${named(name)} is worth nothing. Give it a worth, or write ‘Do not accept’ before it.`);
  const both = [name, ...accept].find((text) => reject.some((other) => plainName(other) === plainName(text)));
  if (both) throw new InputError(`It both accepts and rejects ${named(both)}.`);
  if (earlier.some((other) => plainName(other.name) === plainName(name)))
    throw new InputError(`${named(name)} is there twice. Word each point differently, so that they can be told apart.`);
}

function isProse({ text, worth, line }: WrittenPoint, all: WrittenPoint[]): boolean {
  if (worth !== undefined || line.marker) return false;
  return (
    text.split(' ').length > LONGEST_BARE_POINT ||
    (all.length === 1 && sentencesOf(text.replaceAll(';', ',')).length > 1)
  );
}

function schemeIn(text: string, max: number | undefined): MarkScheme {
  if (text.length > SCHEME_LIMITS.characters)
    throw new InputError(
      `It is over the limit of ${formatNumber(SCHEME_LIMITS.characters)} characters. Paste only this question’s part.`,
    );
  const { hidden, restore } = withQuotesHidden(tidied(text));
  const lines = linesOf(hidden, max);
  if (hasLevelHeadings(lines)) throw new InputError(LEVELS);
  if (TWO_ROUTES.test(hidden))
    throw new InputError(
      'It gives two routes to the same marks. Put each step on one line with its alternative: ‘… OR …’.',
    );
  const read = new Lists(lines);
  const written = read.points;
  const wordings = (texts: string[]): string[] => [
    ...new Set(
      texts
        .flatMap((each) => each.split(/ OR |(?<=\p{Co})(?:,| or| \/) (?=\p{Co})/u))
        .map((each) =>
          restore(
            each
              .trim()
              .replace(/[.,]$/, '')
              .replace(PREAMBLE, '')
              .replace(/^['‘](.*)['’]$/, '$1'),
          ),
        )
        .filter(Boolean),
    ),
  ];
  const rest = {
    wrong: wordings(read.wrong),
    notes: read.notes.map((note) => restore(note.replace(/^notes? ?: ?/i, ''))),
  };
  if (written.length === 0) {
    if (text.trim() && rest.wrong.length === 0)
      throw new InputError('It lists no points. Put each thing that earns a mark on a line of its own.');
    return { points: [], ...rest };
  }
  if (isLadder(written, max)) throw new InputError(LEVELS);
  if (written.some((point) => isProse(point, written)))
    throw new InputError('It reads as a paragraph. Put each point on a line of its own, or ‘(1)’ after each.');
  if (written.length > SCHEME_LIMITS.points)
    throw new InputError(
      `It has ${written.length} points, and the limit is ${SCHEME_LIMITS.points}. Paste only this question’s part.`,
    );

  const lists = settled(read, max);
  const points: SchemePoint[] = [];
  for (const list of lists) {
    // In "any two of (4 marks)", each is worth 2.
    const each = list.each ?? (list.any && list.worth ? list.worth / list.any : 1);
    const worths = list.points.map(({ worth }) => worth ?? each);
    const most = mostOf(list, worths, lists.length === 1);
    const anyOf = most && { list: new Set(points.flatMap((point) => point.anyOf?.list ?? [])).size, most };
    list.points.forEach((own, at) => {
      const [name, ...accept] = wordings([own.text, ...own.accept]);
      if (name === undefined) return;
      const point = { name, marks: worths[at], accept, reject: wordings(own.reject), ...(anyOf && { anyOf }) };
      checkPoint(point, points);
      points.push(point);
    });
  }
  const [total, other] = new Set(read.totals);
  if (other !== undefined)
    throw new InputError(
      `It gives two totals, ${formatNumber(total)} and ${formatNumber(other)}. Paste only this question’s part.`,
    );
  return { points, ...rest, ...(total > 0 && { total }) };
}

/** `max` is the question's, where that is known. It only settles what could be read in two ways. */
export function parseScheme(text: string, max?: number): Parsed {
  try {
    return { scheme: schemeIn(text, max) };
  } catch (error) {
    if (error instanceof InputError) return { why: error.message };
    throw error;
  }
}
