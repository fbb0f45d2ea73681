import { itemRoleOf, oneOf, personColumns, personRoleOf } from '../layout/labels';
import { parseMark } from '../layout/marks';
import { ID_ROLES, type Item, type Layout, type PersonColumns } from '../layout/types';
import { cell, filledCells, filledCount, type Row, type Table } from '../table/table';
import { sheetItems } from './sheet-columns';

const SAMPLE = 200;
const isStudentLabel = oneOf('student, students, pupil, learner, candidate, participant, respondent');
const isOverallMark = oneOf('grade, note, nota, result');
const isSummaryLabel = oneOf(
  `average, averages, class average, average score, avg, mean, class mean, median, mode, total, totals, class total, sum,
  count, min, minimum, highest, lowest, standard deviation, std dev, stdev, sd, % correct, moyenne, moyenne de la classe,
  médiane, durchschnitt, mittelwert, summe, promedio, media, gemiddelde, date, due date, topic, weight`,
);
const isMaxLabel = (label: string): boolean => itemRoleOf(label) === 'max' || itemRoleOf(label) === 'score';
const isKeyLabel = (label: string): boolean => itemRoleOf(label) === 'reference';

/** A `student` column holds ids where its cells look like ids, and names otherwise. */
function whoColumns({ header, rows }: Table): PersonColumns {
  const { name, ...person } = personColumns(header);
  if (name === undefined) return person;
  const cells = filledCells(rows.slice(0, SAMPLE), name);
  const holdsIds =
    isStudentLabel(header[name]) && cells.filter((text) => /[\d@_]/.test(text)).length > cells.length / 2;
  if (!holdsIds || person.id !== undefined) return { ...person, name };
  const other = personColumns(header, [...header.keys()].slice(name + 1));
  return { ...person, name: other.name, id: name };
}

function identityColumns(person: PersonColumns): number[] {
  return [...ID_ROLES, ...(['name', 'firstName', 'lastName'] as const)].flatMap((role) => person[role] ?? []);
}

/** Whether the rows below sit under the header's filled cells, as they would not under a title. */
function fits({ header, rows }: Table): boolean {
  const used = new Set(rows.slice(0, SAMPLE).flatMap((row) => row.flatMap((text, column) => (text ? [column] : []))));
  const headed = [...used].filter((column) => header[column]).length;
  return filledCount(header) >= 2 && headed >= (used.size * 2) / 3;
}

/** A title such as `Name:, Unit 3 quiz` is followed by the real header. */
function precedesHeader({ header, rows }: Table): boolean {
  const labels = (row: Row): number => row.filter((text) => personRoleOf(text) ?? itemRoleOf(text)).length;
  const names = (row: Row): boolean => identityColumns(personColumns(row)).length > 0;
  return rows
    .slice(0, 5)
    .some((row) => names(row) && labels(row) >= labels(header) && filledCount(row) > filledCount(header));
}

function answerColumns({ header }: Table): Item['columns'] | undefined {
  const columns: Item['columns'] = {};
  for (const [column, title] of header.entries()) {
    const role = itemRoleOf(title);
    // `Question ID` beside `Question`: the second is the wording.
    if (role === 'question' && columns.question !== undefined) columns.wording ??= column;
    else if (role) columns[role] ??= column;
  }
  if (columns.score === undefined && header.some(isOverallMark)) columns.score = header.findIndex(isOverallMark);
  columns.question ??= columns.wording;
  const repeated = header.filter((title) => itemRoleOf(title) === 'answer').length > 1;
  const holdsWork = (columns.answer ?? columns.score ?? columns.choice) !== undefined;
  return columns.question !== undefined && holdsWork && !repeated ? columns : undefined;
}

/** The label of a row that is no student: it has one identifying cell, and that may be such a label. */
function rowLabel(row: Row, identity: number[], ids: (number | undefined)[]): string {
  const filled = identity.filter((column) => cell(row, column));
  if (filled.length === 0) return row.find(Boolean) ?? '';
  return filled.length === 1 || ids.every((column) => !cell(row, column))
    ? filled.map((column) => row[column]).join(' ')
    : '';
}

function rowPerStudent(table: Table, person: PersonColumns): Pick<Layout, 'rows' | 'items' | 'leftOut' | 'notes'> {
  const identity = identityColumns(person);
  const ids = ID_ROLES.map((role) => person[role]);
  const labels = table.rows.map((row) => rowLabel(row, identity, ids));
  const labelled = (test: (label: string) => boolean): Row[] => table.rows.filter((_, index) => test(labels[index]));
  const maxRows = labelled(isMaxLabel);
  // "Max" alone may be a pupil: it is the maxima only if it holds numbers that nobody beats by much.
  const maxima = maxRows.find(
    (row) => !/^max$/i.test(labels[table.rows.indexOf(row)]) || isCeiling(row, table.rows, identity),
  );
  const key = labelled(isKeyLabel)[0];
  const summary = new Set([
    ...labelled(isSummaryLabel),
    ...maxRows.filter((row) => row === maxima || !/^max$/i.test(labels[table.rows.indexOf(row)])),
    ...(key ? [key] : []),
  ]);
  const rows = table.rows.filter((row) => !summary.has(row));
  return {
    rows,
    leftOut: { summary: [...summary] },
    ...sheetItems({ header: table.header, rows }, person, maxima, key),
  };
}

function isCeiling(row: Row, rows: Row[], identity: number[]): boolean {
  const columns = [...row.keys()].filter((column) => row[column] && !identity.includes(column));
  const numbers = columns.filter((column) => parseMark(row[column]) !== null);
  const beaten = numbers.filter((column) =>
    rows.some((other) => (parseMark(cell(other, column)) ?? 0) > (parseMark(row[column]) ?? 0)),
  );
  const wrote = columns.some(
    (column) => !numbers.includes(column) && rows.filter((other) => cell(other, column)).length > rows.length / 2,
  );
  return numbers.length > 0 && beaten.length === 0 && !wrote;
}

function layoutOf(table: Table, person: PersonColumns): Layout {
  const common = { ...table, system: 'sheet', format: 'Spreadsheet', person } as const;
  const columns = answerColumns(table);
  if (!columns) return { ...common, ...rowPerStudent(table, person) };
  return { ...common, rowPerAnswer: true, items: [{ columns }] };
}

/** A home-made sheet or a plain layout, with a label over its students. */
export function labelledSheet(table: Table): Layout | undefined {
  if (identityColumns(personColumns(table.header)).length === 0 || !fits(table) || precedesHeader(table)) return;
  return layoutOf(table, whoColumns(table));
}

/** A sheet with no label that is known: its first column names the students if it can, else each row is one. */
export function unlabelledSheet(table: Table): Layout | undefined {
  const { header, rows } = table;
  const titles = header.slice(1).filter(Boolean);
  const numbered = titles.every((title, index) => parseMark(title) === index + 1);
  if (!fits(table) || (!numbered && titles.some((title) => parseMark(title) !== null))) return;
  if (rows.length < 2 || rows.filter((row) => row.length === header.length).length < rows.length * 0.8) return;
  const person = personColumns(header);
  const first = filledCells(rows, 0);
  const short = first.every((text) => text.length <= 40) && !header[0].includes('?') && !itemRoleOf(header[0]);
  const distinct = answerColumns(table) !== undefined || new Set(first).size > first.length * 0.8;
  const named = short && distinct && !personRoleOf(header[0]);
  const layout = layoutOf(table, named ? { ...person, name: 0 } : person);
  const note = named
    ? `No column is labelled as the students’, so the first one${header[0] && `, ‘${header[0]}’,`} was taken.`
    : 'No column names the students, so each row counts as one.';
  return { ...layout, notes: [note, ...(layout.notes ?? [])] };
}
