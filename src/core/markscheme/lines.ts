// A pasted text as the lines that its writer meant: bullets taken off, wrapped lines joined, run-on lists parted.
import { sum } from 'd3-array';
import { amountOf, COUNT, FIGURE, MARKS, pattern, UNIT } from './worth';
import { isNote, opensInstruction } from './pieces';

export interface Line {
  text: string;
  /** The sort of bullet or numbering that it had. Empty: none. */
  marker: string;
  /** The figure that it was numbered with. */
  number?: number;
  indent: number;
  /** A blank line comes before it. */
  afterGap: boolean;
}

const TAB_WIDTH = 4;
/** A line this long may have been broken by the edge of a page. */
const FULL_LINE = 55;

/** Word's bullets are private characters of its symbol fonts. */
const BULLETS = /[•●▪■‣⁃∙➢➤►▶❖◆♦☐□\p{Co}]/gu;
const MARKERS: [marker: string, RegExp][] = [
  ['•', /^[•·§Ø]\s*/],
  ['◦', /^(?:[◦○▫]\s*|o\s+(?=\S{2}))/],
  ['-', /^(?:[-–—](?:\s+|$|(?=\p{L}{2}))|(?:->|=>|[>→⇒+])\s+)/u],
  ['*', /^\*\s*/],
  ['✓', /^[✓✔☑✅]\s*/],
  ['1', /^(?:\d{1,2}(?:[.)](?!\d)|\t)|#\d{1,2}\b[.:]?|(?:MP|Point|Step) ?\d{1,2}\b[.:)]?)\s*(?:[-–—]\s)?/],
  [
    'a',
    /^(?:\([a-h]\) ?(?=\())?(?:\(?(?:[a-h]|[ivx]{1,4})\)|(?:[a-h]|[ivx]{1,4})\.(?=\s)|\(?[A-H]\)|[A-H]\.(?=\s+\p{Lu}|\t))\s*/u,
  ],
];
/** Numbering that may be something else, such as a worth or a quantity, unless it counts up from 1. */
const COUNTERS = [/^\((\d{1,2})\)\s*/, /^(\d{1,2})(?: ?[-–:])? +(?!marks?\b|points?\b|pts?\b|for\b)(?=[\p{L}(])/iu];
/** An exam board's method, accuracy and independent marks. */
const CODE = /^([MABCP])([1-9])\b[.:]?\s+(for\s+)?|\s+[MABC]1$/;
const LAST_ONE = /(?<=[\p{L})])(?<!\b(?:is|of|to|by|than|equals|max|any|total|level)) (1)$/iu;
/** "heat - 2" gives a worth. So does "heat = 2", but only where such figures come to full marks. */
const AFTER_DASH = pattern(String.raw`(?<=\p{L}{3}|\))(?: [-–—] ?| /)(${FIGURE})$`);
const AFTER_SIGN = pattern(String.raw`(?<=\p{L}{3}|\))(?: ?[=:] ?| )(${FIGURE})m?$`);
export const TABLE_HEAD =
  /^(?:(?:question|answers?|marks?|guidance|extra information|additional guidance|number|points?|criteri(?:a|on)|AO(?: \/ spec\. ref\.)?)\s*){2,}$/i;
const LETTERED_ASIDE = /^([ARI]) (?=\p{Ll}[^;]*$)/u;
const OPENS_LIST = pattern(String.raw`\bany ${COUNT} (?:of|from)$`);
const INLINE_NUMBERS = /(?<=^|[\s;,])(?:(\d{1,2})[.)]|\((\d{1,2})\)|\(?([a-h])\))(?=\s+\S)/g;

const ENDS_ITEM = pattern(String.raw`(?:[;✓✔]|[(\[]${FIGURE} ?(?:${UNIT})?[)\]]|\d ?${MARKS}|\t${FIGURE})[.,]?$`);
const DANGLES = /(?:\b(?:the|of|to|that|by|with|from|into|than|because|is|are|an|and|or)|\s[a/])$/;

/** "1. a 2. b" on one line is two lines. */
function parted(line: string): string[] {
  if (isNote(line)) return [line];
  const found = [...line.matchAll(INLINE_NUMBERS)];
  const places = found.map(([, plain, bracketed, letter]) =>
    letter ? parseInt(letter, 36) - 9 : Number(plain ?? bracketed),
  );
  // "a (1) b (2) c" gives worths, unless the first number leads.
  const isCounted =
    found.length > 1 &&
    places.every((place, at) => place === at + 1) &&
    (found[0][2] === undefined || /(?:^|:)\s*$/.test(line.slice(0, found[0].index)));
  const starts = isCounted ? found.map(({ index }) => index) : Array.from(line.matchAll(/•/g), ({ index }) => index);
  const cuts = [0, ...starts.filter((start) => line.slice(0, start).trim())];
  return cuts.map((start, at) => line.slice(start, cuts[at + 1]));
}

function lineOf(raw: string, afterGap: boolean): Line {
  const text = raw.trim().replace(/ {4,}/g, '\t').replace(/\t\s+/g, '\t').replace(/ +/g, ' ');
  const indent = raw.slice(0, raw.search(/\S/)).replaceAll('\t', ' '.repeat(TAB_WIDTH)).length;
  const [marker = '', written] = MARKERS.find(([, each]) => each.test(text)) ?? [];
  const number = marker === '1' ? Number(/\d+/.exec(text)) : undefined;
  return { text: written ? text.replace(written, '').trim() : text, marker, number, indent, afterGap };
}

function withoutCounters(lines: Line[], counter: RegExp): Line[] {
  const counted = lines.filter(({ text, marker }) => !marker && counter.test(text));
  const numbers = counted.map(({ text }) => Number(counter.exec(text)?.[1]));
  const countsUp =
    numbers.includes(2) &&
    numbers.every((n, at) => n === (numbers[at - 1] ?? 0) + 1 || (n === 1 && numbers[at + 1] === 2));
  if (!countsUp) return lines;
  return lines.map((line) =>
    counted.includes(line) ? { ...line, marker: '1', text: line.text.replace(counter, '') } : line,
  );
}

function withoutCodes(lines: Line[]): Line[] {
  if (lines.filter(({ text }) => CODE.test(text)).length < 2) return lines;
  return lines.map((line) => {
    const [code, letter, number, isFor] = CODE.exec(line.text) ?? [];
    if (!code) return line;
    // "M2" may only be the second point, but "B2 for" is two marks.
    const worth = isFor && !ENDS_ITEM.test(line.text) ? ` (${letter === 'M' ? 1 : number})` : '';
    return { ...line, marker: '1', text: line.text.replace(CODE, '') + worth };
  });
}

/** A column of bare figures at the ends of the lines, as when a PDF has left only a space before each. */
function withColumn(lines: Line[], max: number | undefined): Line[] {
  const column = [AFTER_DASH, AFTER_SIGN, LAST_ONE].find((end) => {
    const figures = lines.flatMap(({ text }) => end.exec(text)?.[1] ?? []);
    return figures.length > 1 && (end !== AFTER_SIGN || sum(figures, amountOf) === max);
  });
  return column ? lines.map((line) => ({ ...line, text: line.text.replace(column, ' ($1)') })) : lines;
}

/** Spells out what only the other lines make an instruction: "-1" among "+1"s, and a board's A, R and I after a point. */
function withShorthand(lines: Line[]): Line[] {
  const isSigned = lines.some(({ text }) => /^\+\d \p{L}/u.test(text));
  return lines.map((line, at) => {
    if (isSigned && /^[-−]\d \p{L}/u.test(line.text)) return { ...line, text: `Note: ${line.text}` };
    const letter = line.marker ? undefined : LETTERED_ASIDE.exec(line.text)?.[1];
    const point = lines.slice(0, at).findLast(({ text }) => !LETTERED_ASIDE.test(text));
    // A list's last point needs no semicolon, and may well begin with "A".
    if (!letter || !point?.text.endsWith(';') || (letter !== 'R' && lines[at - 1] === point && !lines[at + 1]))
      return line;
    return { ...line, text: line.text.replace(letter, letter === 'A' ? 'Accept' : 'Reject') };
  });
}

/** `itemsEnd` says that the scheme closes its points with a worth or a semicolon. */
function continues(before: Line, line: Line, itemsEnd: boolean): boolean {
  if (before.text === '') return !line.marker;
  if (TABLE_HEAD.test(before.text)) return false;
  if (/^or$/i.test(line.text) || /(?:^|\s)OR$|^or$/.test(before.text) || /^OR\s/.test(line.text)) return true;
  if (line.marker || line.afterGap || opensInstruction(line.text) || /:$/.test(line.text)) return false;
  if (ENDS_ITEM.test(before.text) || /[:?]$/.test(before.text) || OPENS_LIST.test(before.text)) return false;
  if (DANGLES.test(before.text) || /\p{Ll}-$/u.test(before.text) || /\([^)]*$/.test(before.text)) return true;
  if (opensInstruction(before.text) && before.text.length < FULL_LINE) return false;
  if (before.marker && line.indent > before.indent) return true;
  if (!/^\p{Ll}/u.test(line.text) || before.text.endsWith('.')) return false;
  return Boolean(before.marker) || itemsEnd || (before.text.length >= FULL_LINE && /^\p{Lu}/u.test(before.text));
}

function joined(before: string, text: string): string {
  if (/\p{Ll}-$/u.test(before)) return before.slice(0, -1) + text;
  return `${before} ${/^or$/i.test(text) ? 'OR' : text}`.trim();
}

/** Gives a pasted text one form of each bullet, space, line break and table. */
export function tidied(text: string): string {
  return text
    .replace(/\r\n?|[\v\f\u2028\u2029]/g, '\n')
    .replace(/[^\P{Cc}\n\t]|[\u00ad\u200b\ufeff]|\ufe0f|\*\*/gu, '')
    .replace(/\p{Zs}/gu, ' ')
    .replace(/^\|[-:| ]+\|$\n?/gm, '')
    .replace(/^\| (.* \| .*) \|$/gm, (_, cells: string) => cells.replaceAll(' | ', '\t'))
    .replace(/^0\d\.\d\t|\tAO\d.*$/gm, '')
    .replace(BULLETS, '•');
}

/** `max` is the question's, where that is known. */
export function linesOf(text: string, max: number | undefined): Line[] {
  const raws = text.split('\n').flatMap(parted);
  const written = raws.flatMap((raw, at) => (raw.trim() ? lineOf(raw, at > 0 && !raws[at - 1].trim()) : []));
  const all = withShorthand(withColumn(withoutCodes(COUNTERS.reduce(withoutCounters, written)), max));
  const itemsEnd = all.filter((line) => ENDS_ITEM.test(line.text)).length > 1;
  const lines: Line[] = [];
  for (const line of all) {
    const before = lines.at(-1);
    if (before && continues(before, line, itemsEnd)) before.text = joined(before.text, line.text);
    else lines.push({ ...line });
  }
  return lines.filter((line) => line.text);
}
