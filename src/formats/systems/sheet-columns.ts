import { max, sum } from 'd3-array';
import { labelKey } from '../layout/labels';
import { meansNoMark, parseMark } from '../layout/marks';
import type { Item, PersonColumns } from '../layout/types';
import { cell, excerpt, filledCells, type Row, type Table } from '../table/table';
import { readHeading, type Heading } from './sheet-headings';

const READS_AS_QUESTION = /\?|\d\s*[×÷+*x=]\s*\d|^(what|how|calculate|solve|find|work out)\b/i;
const QUESTION_NUMBER = /^(q|question)?\d+\p{L}?$/u;
/** Marks for one question rarely run higher. */
const LIKELY_MAX = 20;

interface Column extends Heading {
  column: number;
  cells: string[];
}

/** Numbers, give or take the ways of saying "absent" and, in a long column, a rare slip of the pen. */
function holdsMarks(cells: string[]): boolean {
  const words = cells.filter((text) => parseMark(text) === null && !meansNoMark(text));
  return words.length <= cells.length / 10 && words.every((text) => text.length <= 3);
}

/** Whether a column such as `Score` or `Q1 score` is about the question that `first` opens. */
function belongsTo(first: Column, { part, stem }: Column): boolean {
  if (part === undefined || part === 'answer' || (part === 'score' && first.part === 'score')) return false;
  if (stem === undefined) return true;
  const key = labelKey(stem);
  const numbered =
    QUESTION_NUMBER.test(key) &&
    (part !== 'score' || /^\D+\d+$/.test(labelKey(first.title)) || !holdsMarks(first.cells));
  return numbered || key === labelKey(first.stem ?? first.title);
}

/** The columns in runs, one per question. */
function runsOf(columns: Column[]): Column[][] {
  const runs: Column[][] = [];
  for (const column of columns) {
    const run = runs.at(-1);
    const free = run?.every(({ part }) => part !== column.part || part === 'other');
    if (run && free && belongsTo(run[0], column)) run.push(column);
    else if (column.part === undefined || column.part === 'answer' || column.part === 'score') runs.push([column]);
    // `Main idea` and `Tone key` are questions, unlike `Q1 feedback`.
    else if (column.stem !== undefined && !QUESTION_NUMBER.test(labelKey(column.stem)))
      runs.push([{ ...column, part: undefined }]);
  }
  return runs;
}

function loneItem({ title, part, column, cells, max: stated }: Column): Pick<Item, 'columns' | 'numbersInDoubt'> {
  if (part === 'answer' || !holdsMarks(cells)) return { columns: { answer: column } };
  const highest = max(cells, (text) => parseMark(text) ?? undefined) ?? 0;
  const asks = READS_AS_QUESTION.test(title);
  const numbersInDoubt = part !== 'score' && (stated === undefined ? asks && highest > 1 : highest > stated);
  const areAnswers = numbersInDoubt && asks && highest > (stated ?? LIKELY_MAX);
  return { columns: areAnswers ? { answer: column } : { score: column }, numbersInDoubt };
}

function itemOf([first, ...rest]: Column[], header: Row, key: Row): Item {
  const score = rest.find(({ part }) => part === 'score');
  const { columns, numbersInDoubt } = score
    ? { columns: { answer: first.column }, numbersInDoubt: false }
    : loneItem(first);
  const item: Item = {
    id: header[first.column],
    wording: first.title,
    max: score?.max ?? first.max,
    columns,
    numbersInDoubt,
  };
  if (score && first.part === 'answer' && /\p{L}/u.test(first.stem ?? '')) item.wording = first.stem;
  for (const { part, column } of rest) if (part && part !== 'other') item.columns[part] = column;
  if (columns.answer !== undefined) item.reference = cell(key, first.column) || undefined;
  return item;
}

/** The one plain `Score` of a sheet is its total if it comes before the questions, or adds up those of them with marks. */
function totalAmong(columns: Column[], rows: Row[]): Column | undefined {
  const scores = columns.filter(({ part, stem }) => part === 'score' && stem === undefined);
  const questions = columns.filter((column) => column.part !== 'other' && !scores.includes(column));
  if (scores.length !== 1 || questions.length === 0) return undefined;
  const [score] = scores;
  if (score.column < questions[0].column) return score;
  const marks = questions.filter(({ cells }) => holdsMarks(cells));
  const markIn = (row: Row, { column }: Column): number => parseMark(cell(row, column)) ?? 0;
  const adding = rows.filter((row) => Math.abs(markIn(row, score) - sum(marks, (mark) => markIn(row, mark))) < 0.01);
  return marks.length > 1 && adding.length >= rows.length * 0.8 ? score : undefined;
}

/** The questions of a sheet with one row per student. */
export function sheetItems(
  { header, rows }: Table,
  person: PersonColumns,
  maxima: Row = [],
  key: Row = [],
): { items: Item[]; notes: string[] } {
  const about = new Set(Object.values(person));
  const all = header.flatMap((title, column): Column[] => {
    if (about.has(column)) return [];
    const heading = readHeading(title);
    return [
      {
        ...heading,
        max: heading.max ?? parseMark(cell(maxima, column)) ?? undefined,
        column,
        cells: filledCells(rows, column),
      },
    ];
  });
  const headed = all.filter(({ title }) => title);
  const total = totalAmong(headed, rows);
  const runs = runsOf(headed.filter((column) => column !== total));
  const filled = runs.filter((run) =>
    run.some(({ part, cells, max }) => part !== 'other' && (cells.length > 0 || max !== undefined)),
  );
  return {
    items: filled.map((run) => itemOf(run, header, key)),
    notes: all
      .filter(({ title, cells }) => !title && cells.length > 0)
      .map(({ cells }) => `A column with no heading (‘${excerpt(cells[0], 30)}’) was not read.`),
  };
}
