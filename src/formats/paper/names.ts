// A class list, as a teacher types it or copies it from a register, a spreadsheet or an e-mail.
import { InputError } from '../../core/errors';
import { checkPaperCount } from '../limits';
import { nameIn } from '../layout/names';
import { parseDelimited } from '../table/delimited';
import { cell, filledCount, type Row } from '../table/table';
import { namesStudents } from '../sheet/who';
import { listColumns, PERIOD } from './columns';
import { ADDRESS, linesOf, SUFFIX } from './lines';
import { titlesAbove } from './titles';
import type { Listed } from './types';

export const LONGEST_NAME = 100;

const NUMBERING = /^(?:\(?\d{1,3}(?:[.):]|\s+[-–])?\s+|\d{1,3}[.)]|[-–•*·]\s*)(?=\D)/;
const ID = /(?<=^|[\s,(#])\p{L}{0,3}\d{4,}\p{L}?(?=$|[\s,)])/u;
const ENDING = /(?:\(([^()]+)\)|(?:,|\s[-–])\s*([^,–-]+)|\s((?:period |class )?\p{L}?\d\S*))$/iu;
/** Rows that a gradebook puts among its students. */
const NO_STUDENT =
  /^(?:points possible|test student|student,? test|total(?:\W+\d.*)?|boys|girls|average|class average|mean|(?:class|student) list)\W*$/i;

export interface ReadNames {
  students: Listed[];
  /** The lines that were taken for no student, but for headings. */
  skipped: string[];
}

/** "Lee, Amy" is Amy Lee, and "King, Jr., Martin" is Martin King Jr. */
function inSpokenOrder(name: string): string {
  const parts = name.split(',').flatMap((part) => part.trim() || []);
  const [surname, ...given] = parts.filter((part) => !SUFFIX.test(part));
  return [...given, surname, ...parts.filter((part) => SUFFIX.test(part))].join(' ');
}

const tidied = (name: string): string =>
  inSpokenOrder(name.replace(/["<>]|\(\s*#?\s*\)/g, ' ').replace(/^[\s,;:#–-]+|[\s,;:#–-]+$/g, '')).replace(
    /\s+/g,
    ' ',
  );

function studentOnLine(line: string): Listed {
  const email = ADDRESS.exec(line)?.[1];
  const bare = line.replace(NUMBERING, '').replace(ADDRESS, ' ');
  const schoolId = ID.exec(bare)?.[0];
  const rest = bare.replace(ID, ' ').replace(/\(\s*#?\s*\)|[\s,;–-]+$/g, '');
  const ending = ENDING.exec(rest);
  const section = ending?.slice(1).find(Boolean)?.trim();
  // "Sam Taylor (2)" and "Table 4" are names.
  const isPeriod = ending && section && PERIOD.test(section) && (/\p{L}/u.test(section) || ending[2] !== undefined);
  return { name: tidied(isPeriod ? rest.slice(0, ending.index) : rest), email, schoolId, ...(isPeriod && { section }) };
}

function studentInRow(row: Row, { columns }: ReturnType<typeof listColumns>): Listed {
  const [id, sisId, email, login, section] = (['id', 'sisId', 'email', 'login', 'section'] as const).map(
    (role) => cell(row, columns[role]) || undefined,
  );
  // Only Canvas has an id of its own beside the school's.
  const ids = columns.sisId === undefined ? { schoolId: id } : { canvasId: id, schoolId: sisId };
  return { name: tidied(nameIn(row, columns).replace(NUMBERING, '')), ...ids, email, login, section };
}

/** The cells of each line, where the lines are a table's. "Lee, Amy" is one name, and no row of two cells. */
function tableOf(lines: string[]): Row[] | undefined {
  if (lines.some((line) => /\S\t+\S/.test(line)))
    return lines.map((line) => line.split('\t').map((text) => text.trim()));
  const rows = lines.map((line) => line.split(/[,;|]/).map((text) => text.replaceAll('"', '').trim()));
  const hasHeadings = rows.slice(0, 2).some((row) => row.length > 1 && namesStudents(row));
  const isWide =
    lines.length > 1 &&
    lines.every((line, at) => (rows[at].length > 2 && !line.includes(', ')) || /\S\s*[;|]\s*\S/.test(line));
  if (!hasHeadings && !isWide) return undefined;
  try {
    const parsed = parseDelimited(lines.join('\n')).rows.map((row) => row.map((text) => text.trim()));
    // Under the one heading "Last name, First name", the comma parts nothing but the name.
    return parsed.length === lines.length ? parsed : rows;
  } catch (error) {
    if (error instanceof InputError) return rows;
    throw error;
  }
}

/** Reads pasted names. A line such as "Period 2" gives its period to those below it. */
export function readNames(text: string): ReadNames {
  const lines = linesOf(text.replace(/[\u00a0\u200b\ufeff]/g, ' '));
  checkPaperCount('students', lines.length - 1);
  const tooLong = lines.filter((line) => line.length > 50 * LONGEST_NAME);
  const fitting = lines.filter((line) => line.length <= 50 * LONGEST_NAME);
  const table = tableOf(fitting);
  const isPeriodLine = (at: number): boolean =>
    (!table || filledCount(table[at]) === 1) && /\p{L}/u.test(fitting[at]) && PERIOD.test(textAt(at));
  const textAt = (at: number): string => fitting[at].replace(/[\s:,;]+$/, '').trim();
  const places = [...fitting.keys()].filter((at) => !isPeriodLine(at));
  const layout = table && listColumns(places.map((at) => table[at]));
  const first = places[layout?.start ?? 0] ?? Infinity;

  const read: ReadNames = { students: [], skipped: tooLong };
  const studentLines: string[] = [];
  let period: string | undefined;
  for (const [at, line] of fitting.entries()) {
    if (isPeriodLine(at)) period = textAt(at);
    if (isPeriodLine(at) || at < first || namesStudents([table?.[at].find(Boolean) ?? textAt(at)])) continue;
    const student = layout ? studentInRow(table[at], layout) : studentOnLine(line.trim());
    const name = student.name || (student.email ?? student.schoolId ?? student.login ?? '');
    const isName = /[\p{L}\p{N}]/u.test(name) && name.length <= LONGEST_NAME && !NO_STUDENT.test(name);
    if (isName) read.students.push({ ...student, name, section: student.section ?? period });
    (isName ? studentLines : read.skipped).push(line.trim());
  }
  const titles = titlesAbove(read.students);
  read.students.splice(0, titles);
  read.skipped.unshift(...studentLines.slice(0, titles));
  checkPaperCount('students', read.students.length);
  return read;
}
