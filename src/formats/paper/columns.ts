// What the columns of a pasted class list hold.
import { max, range } from 'd3-array';
import { EMAIL, holds } from '../layout/shape';
import type { PersonColumns } from '../layout/types';
import { namesStudents, whoColumns } from '../sheet/who';
import { filledCells, type Row } from '../table/table';

/** "3", "P3", "Period 3", "3rd hour", "8B" or "10x/Sc1". */
export const PERIOD =
  /^(?:(?:period|per|pd|p|class|section|block|hour|group|set|year|form)\.?\s*)?\d{1,2}(?:\s?\p{L}{1,3}\d?(?:\/\w+)?)?(?: (?:period|hour|block))?$|^(?:period|class|section|block|group|set) \p{L}$/iu;
const DATE = /^\d{1,4}[-/.]\d\d?[-/.]\d/;
const CODE = /^\S*\d\S*$/;
const WORDS = /^[^\d@]*\p{L}[^\d@]*$/u;
/** A column of sexes or flags is no name. */
const FLAG = /^(?:[a-z]|male|female|boy|girl|yes|no|true|false|active|student|present|absent)$/i;
/** A title may stand above the headings. */
const HEADINGS_WITHIN = 5;

export interface ListColumns {
  columns: PersonColumns;
  /** How many rows come before the first student. */
  start: number;
}

/** A register's numbering, which may skip a student who has left, and start again for each period. */
function countsUp(cells: string[]): boolean {
  const numbers = cells.map((text) => (/^\d{1,3}[.)]?$/.test(text) ? parseInt(text) : NaN));
  const goesOn = (number: number, at: number): boolean => number === 1 || number > numbers[at - 1];
  return numbers.every(goesOn) && numbers[1] !== 1;
}

function byContents(rows: Row[]): PersonColumns {
  const columns: PersonColumns = {};
  const names: number[] = [];
  for (const column of range(max(rows, ({ length }) => length) ?? 0)) {
    const cells = filledCells(rows, column);
    const repeats = new Set(cells).size <= cells.length / 2;
    if (cells.length === 0 || holds(rows, column, DATE) || holds(rows, column, FLAG)) continue;
    if (names.length === 0 && countsUp(cells)) continue;
    if (holds(rows, column, EMAIL)) columns.email ??= column;
    else if (holds(rows, column, PERIOD) && (repeats || !holds(rows, column, /^\d+$/) || cells.length < 4))
      columns.section ??= column;
    else if (holds(rows, column, WORDS)) {
      // Brothers and sisters share a surname, but most of a class does not.
      if (names.length > 0 && repeats && cells.length > 3) columns.section ??= column;
      else names.push(column);
    } else if (holds(rows, column, CODE) && !repeats && (names.length === 0 || holds(rows, column, /.{3}/)))
      columns.id ??= column;
  }
  const [first, second] = names;
  if (second === undefined || holds(rows, first, /,/)) return { ...columns, name: first };
  const isWhole = (column: number): boolean => filledCells(rows, column).every((text) => text.includes(' '));
  return isWhole(first) && rows.length > 1
    ? { ...columns, name: first }
    : { ...columns, firstName: first, lastName: second };
}

/** By their headings where they have them, and else by what they hold. */
export function listColumns(rows: Row[]): ListColumns {
  const at = rows.slice(0, HEADINGS_WITHIN).findIndex((row) => namesStudents(row));
  const body = rows.slice(at + 1);
  if (at < 0) return { columns: byContents(body), start: 0 };
  const columns = whoColumns({ header: rows[at], rows: body });
  if ((columns.name ?? columns.firstName ?? columns.lastName) !== undefined) return { columns, start: at + 1 };
  const { name, firstName, lastName } = byContents(body);
  return { columns: { ...columns, name, firstName, lastName }, start: at + 1 };
}
