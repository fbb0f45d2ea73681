import { itemRoleOf, oneOf, personColumns, personRoleOf } from '../layout/labels';
import { parseMark } from '../layout/marks';
import { identityColumns } from '../layout/names';
import { holds, span } from '../layout/shape';
import type { Item, Layout, PersonColumns } from '../layout/types';
import { cell, filledCells, filledCount, type Row, type Table } from '../table/table';
import { sheetItems } from './sheet-columns';
import { readHeading } from './sheet-headings';
import { sortRows } from './sheet-rows';

const SAMPLE = 200;
const LONGEST_NAME = 40;
const NUMBERING = /^q$|(id|number|no\.?|#)$/i;
const isStudentLabel = oneOf('student, students, pupil, learner, candidate, participant, respondent');
const isOverallMark = oneOf('grade, note, nota, result');

/** A `student` column holds ids where its cells look like ids, and names otherwise. */
function whoColumns({ header, rows }: Table): PersonColumns {
  const person = personColumns(header);
  const { name } = person;
  if (name === undefined || person.id !== undefined || !isStudentLabel(header[name])) return person;
  const other = personColumns(
    header,
    [...header.keys()].filter((column) => column !== name),
  );
  const named = (other.name ?? other.lastName) !== undefined;
  return named || holds(rows, name, /[\d@_]/) ? { ...other, id: name } : person;
}

/** Whether the rows below sit under the header's filled cells, as they would not under a title. */
function fits({ header, rows }: Table): boolean {
  const used = new Set<number>();
  for (const row of rows.slice(0, SAMPLE)) row.forEach((text, column) => text && used.add(column));
  return [...used].filter((column) => header[column]).length >= used.size * 0.6;
}

/** A title such as `Name:, Unit 3 quiz` is followed by the real header. */
function precedesHeader({ header, rows }: Table): boolean {
  const labels = (row: Row): number => row.filter((text) => personRoleOf(text) ?? itemRoleOf(text)).length;
  const outdoes = (row: Row): boolean => filledCount(row) >= filledCount(header) && labels(row) >= labels(header);
  const differs = (row: Row): boolean => row.join() !== header.join();
  const titled = (row: Row): boolean => row.every((text) => parseMark(text) === null);
  return rows
    .slice(0, 5)
    .some(
      (row) =>
        identityColumns(personColumns(row)).length > 0 &&
        outdoes(row) &&
        differs(row) &&
        titled(row) &&
        (filledCount(row) > filledCount(header) || header[0].endsWith(':')),
    );
}

/** The columns of a sheet with one row per answer, if it is one. */
function answerColumns({ header }: Table): Item['columns'] | undefined {
  const columns: Item['columns'] = {};
  for (const [column, title] of header.entries()) {
    const role = itemRoleOf(title);
    if (role !== 'question' || columns.question === undefined) {
      if (role) columns[role] ??= column;
    } else {
      // Beside `Question ID`, a plain `Question` is the wording.
      const [wording, question] = [columns.question, column].sort(
        (a, b) => Number(NUMBERING.test(header[a])) - Number(NUMBERING.test(header[b])),
      );
      Object.assign(columns, { question, wording: columns.wording ?? wording });
    }
  }
  if (columns.score === undefined && header.some(isOverallMark)) columns.score = header.findIndex(isOverallMark);
  columns.question ??= columns.wording;
  const repeated = header.filter((title) => itemRoleOf(title) === 'answer').length > 1;
  const holdsWork = (columns.answer ?? columns.score ?? columns.choice) !== undefined;
  return columns.question !== undefined && holdsWork && !repeated ? columns : undefined;
}

function layoutOf(table: Table, person: PersonColumns): Layout {
  const { header } = table;
  const columns = answerColumns(table);
  const { students: rows, summary, maxima, keys } = sortRows(table, person, columns?.question);
  const common = { header, rows, system: 'sheet', format: 'Spreadsheet', person, leftOut: { summary } } as const;
  if (columns) {
    const references = new Map(keys.map((row) => [cell(row, columns.question), cell(row, columns.answer)]));
    return { ...common, rowPerAnswer: true, loose: true, items: [{ columns, references }] };
  }
  return { ...common, ...sheetItems({ header, rows }, person, maxima, keys[0]) };
}

/** Joins a header of two rows: each question's title, over `Answer` and `Score`. */
function withSubheadings({ header, rows }: Table): Table {
  const [below = []] = rows;
  const parts = below.filter(Boolean).map((title) => readHeading(title).part);
  if (!parts.includes('answer') || !parts.includes('score') || parts.includes(undefined)) return { header, rows };
  const titles = span(0, Math.max(header.length, below.length)).map((column) => header[column] || cell(below, column));
  return { header: titles, rows: rows.slice(1) };
}

/** A cover sheet lists labels down its side: `Name`, `Class`, `Date`. */
function isCover({ header, rows }: Table): boolean {
  return (
    filledCount(header) === 2 && holds(rows, 0, (text) => text.endsWith(':') || readHeading(text).part === 'other')
  );
}

/** A home-made sheet or a plain layout, with a label over its students. */
export function labelledSheet(given: Table): Layout | undefined {
  if (identityColumns(personColumns(given.header)).length === 0 || precedesHeader(given) || isCover(given)) return;
  const table = withSubheadings(given);
  return fits(table) ? layoutOf(table, whoColumns(table)) : undefined;
}

/** A sheet with no label that is known: its first column names the students if it can, else each row is one. */
export function unlabelledSheet(table: Table): Layout | undefined {
  const { header, rows } = table;
  const titles = header.slice(1).filter(Boolean);
  const numbered = titles.length > 2 && titles.every((title, index) => parseMark(title) === index + 1);
  if (!fits(table) || (!numbered && titles.some((title) => parseMark(title) !== null))) return;
  if (rows.length < 2 || rows.filter((row) => row.length === header.length).length < rows.length * 0.8) return;
  const first = filledCells(rows, 0);
  const free =
    !header[0].includes('?') && !/^q\D{0,8}\d/i.test(header[0]) && !itemRoleOf(header[0]) && !personRoleOf(header[0]);
  const distinct = answerColumns(table) !== undefined || new Set(first).size > first.length * 0.8;
  const named = free && distinct && first.every((text) => text.length <= LONGEST_NAME);
  // Without a sign that the first row is a header, it may be a student, in a mere list of names.
  const asks = header.some((title) => /\?|^q\D{0,8}\d/i.test(title));
  const headsMarks = header.some((_, column) => column > 0 && holds(rows, column, /^\d{1,3}([.,]\d+)?$/));
  if (!asks && !answerColumns(table) && !(named && (headsMarks || !header[0]))) return;
  const layout = layoutOf(table, { ...personColumns(header), ...(named && { name: 0 }) });
  const note = named
    ? `No column is labelled as the students’, so the first${header[0] && `, headed ‘${header[0]}’,`} was taken for their names.`
    : 'No column names the students, so each row counts as one.';
  return { ...layout, notes: [note, ...(layout.notes ?? [])] };
}
