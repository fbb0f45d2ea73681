// Puts each student of a pasted list on a line of their own.
import { namesStudents } from '../sheet/who';

export const ADDRESS = /[<(]?([^\s<>(),;@]+@[^\s<>(),;@]+)[>)]?/;
export const SUFFIX = /^(?:jr|sr|jnr|snr|ii|iii|iv)\.?$/i;
const ONLY_ADDRESS = new RegExp(`^${ADDRESS.source}$`);
/** The comma or semicolon after an address in the "To" of an e-mail. */
const AFTER_ADDRESSEE = /(?<=>)\s*[,;]/;

const partsOf = (line: string, between: string | RegExp): string[] =>
  line.split(between).flatMap((part) => part.trim() || []);
const isWords = (part: string): boolean => /\p{L}/u.test(part) && !/[\d@\t;]/.test(part) && !SUFFIX.test(part);
const isWholeName = (part: string): boolean => isWords(part) && /\S[ ,]+\S/.test(part);

/** "Amy Lee, Ben Orr, Cara Diaz" or "Amy, Ben, Cara". Two parts may be one student: "de la Cruz, Ana Maria". */
function listsNames(line: string): boolean {
  const parts = partsOf(line, ',');
  return parts.length > 2 && parts.every(isWords) && !namesStudents(parts);
}

/** Whether the lines are one list with commas that runs on. Under headings, or all of a length, they are a table's rows. */
function runsOn(lines: string[]): boolean {
  const [first, ...rest] = lines.map((line) => partsOf(line, ','));
  const areAllWhole = [first, ...rest].flat().every(isWholeName);
  const isRagged = rest.some(({ length }) => length !== first.length) || lines[0].trimEnd().endsWith(',');
  return (
    listsNames(lines[0]) &&
    rest.flat().every(isWords) &&
    (areAllWhole || rest.length === 0 || (isRagged && lines.slice(0, -1).every(listsNames)))
  );
}

/** A list that is set in columns, to fit a page: nothing but whole names, and none twice. */
function sideBySide(lines: string[]): string[] | undefined {
  const rows = lines.map((line) => partsOf(line, '\t'));
  const names = rows.flat();
  const isFull = rows.slice(0, -1).every(({ length }) => length === rows[0].length);
  const areNames = names.every(isWholeName) && new Set(names).size === names.length && !namesStudents(rows[0]);
  return rows[0].length > 1 && isFull && areNames && names.length > 2 ? names : undefined;
}

/** An address on a line of its own is that of the name above it. */
function withAddressesJoined(lines: string[]): string[] {
  const isAddress = (at: number): boolean => ONLY_ADDRESS.test(lines[at]?.trim() ?? '');
  const isAlternate =
    lines.length % 2 === 0 && lines.every((line, at) => (at % 2 ? isAddress(at) : !line.includes('@')));
  return isAlternate ? lines.flatMap((line, at) => (at % 2 ? [] : `${line} ${lines[at + 1]}`)) : lines;
}

export function linesOf(text: string): string[] {
  const lines = text.split(/[\r\n]+/).filter((line) => line.trim());
  if (lines.length === 0) return lines;
  if (lines.some((line) => /\S\t+\S/.test(line))) return sideBySide(lines) ?? lines;
  if (runsOn(lines)) return partsOf(lines.join(','), ',');
  if (lines.length === 1 && lines[0].includes(';')) {
    const parts = partsOf(lines[0], ';');
    if (parts.every((part) => /\p{L}{2}/u.test(part))) return parts;
  }
  return withAddressesJoined(lines).flatMap((line) => {
    const parts = partsOf(line, ',');
    if (line.split('@').length > 2 && AFTER_ADDRESSEE.test(line)) return partsOf(line, AFTER_ADDRESSEE);
    const areStudents = (listsNames(line) && parts.every(isWholeName)) || parts.every((part) => part.includes('@'));
    return areStudents ? parts : [line];
  });
}
