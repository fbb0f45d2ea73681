import { max, sum } from 'd3-array';
import { labelKey } from '../layout/labels';
import { meansNoMark, parseMark } from '../layout/marks';
import { DATE_TIME, EMAIL, holds } from '../layout/shape';
import type { Item, PersonColumns } from '../layout/types';
import { cell, excerpt, filledCells, type Row, type Table } from '../table/table';
import { readHeading, type Heading } from './sheet-headings';

const READS_AS_QUESTION = /\?|\d\s*[×÷+*x=]\s*\d|^(what|how|calculate|solve|find|work out)\b/i;
const QUESTION_NUMBER = /^(?:q|question)?(\d+\p{L}?)$/u;
const MOSTLY = 0.8;
/** Marks for one question rarely run higher. */
const LIKELY_MAX = 20;

const isContactOrDate = (text: string): boolean =>
  EMAIL.test(text) || DATE_TIME.test(text) || /^\+?[\d ()-]{9,}$|^\d+[./]\d+[./]\d+$/.test(text);

interface Column extends Heading {
  column: number;
  cells: string[];
}

/** The share of a column that is numbers, give or take the ways of saying "absent". */
function numberShare(cells: string[]): number {
  return 1 - cells.filter((text) => parseMark(text) === null && !meansNoMark(text)).length / (cells.length || 1);
}

function numberIn(label = ''): string | undefined {
  return QUESTION_NUMBER.exec(labelKey(label))?.[1];
}

/** Whether a column such as `Score` or `Q1 score` is about the question that `first` opens. */
function belongsTo(first: Column, { part, stem }: Column): boolean {
  if (part === undefined || part === 'answer' || part === 'other') return false;
  if (first.part === 'score' && part === 'score')
    return stem === undefined && first.stem !== undefined && !numberIn(first.stem);
  if (stem === undefined || labelKey(stem) === labelKey(first.stem ?? first.title)) return true;
  const own = numberIn(first.stem ?? first.title.split(/[.:)]?\s(?=\D)/)[0]);
  return (
    numberIn(stem) !== undefined && (own ? own === numberIn(stem) : part !== 'score' || numberShare(first.cells) < 1)
  );
}

/** The columns in runs, one per question. */
function runsOf(columns: Column[]): Column[][] {
  const runs: Column[][] = [];
  let run: Column[] | undefined;
  for (const column of columns) {
    const { part, stem } = column;
    if (run && belongsTo(run[0], column) && run.slice(1).every((other) => other.part !== part)) run.push(column);
    else if (part === undefined || part === 'answer') runs.push((run = [column]));
    // A `Score` that follows a total is another total.
    else if (part === 'score' && (stem !== undefined || runs.length === 0 || /\d/.test(column.title)))
      runs.push((run = [column]));
    // `Main idea` and `Tone key` are questions, unlike `Q1 feedback`.
    else if (stem !== undefined && !numberIn(stem) && part !== 'comment')
      runs.push((run = [{ ...column, part: undefined, stem: undefined }]));
    else run = undefined;
  }
  return runs;
}

function loneItem({ title, part, column, cells, max: stated }: Column): Pick<Item, 'columns' | 'numbersInDoubt'> {
  const share = numberShare(cells);
  if (part === 'answer' || share < MOSTLY) return { columns: { answer: column } };
  if (part === 'score') return { columns: { score: column } };
  const highest = max(cells, (text) => parseMark(text) ?? undefined) ?? 0;
  const asks = READS_AS_QUESTION.test(title);
  // Small numbers among a few words may be marks with remarks.
  if (share < 1 && stated === undefined)
    return { columns: { answer: column }, numbersInDoubt: !asks && highest <= LIKELY_MAX };
  const numbersInDoubt = stated === undefined ? asks && highest > 1 : highest > stated;
  const areAnswers = numbersInDoubt && asks && highest > (stated ?? LIKELY_MAX);
  return { columns: areAnswers ? { answer: column } : { score: column }, numbersInDoubt };
}

function itemOf([first, ...rest]: Column[], header: Row, key: Row): Item {
  const score = rest.find(({ part }) => part === 'score');
  const item: Item = {
    id: header[first.column],
    wording: first.stem && /^q/i.test(first.stem) && numberIn(first.stem) ? first.stem : first.title,
    max: score?.max ?? first.max,
    ...(score ? { columns: { answer: first.column } } : loneItem(first)),
  };
  for (const { part, column } of rest) if (part && part !== 'comment' && part !== 'other') item.columns[part] = column;
  if (item.columns.answer !== undefined) item.reference = cell(key, first.column) || undefined;
  return item;
}

/** The one plain `Score` of a sheet is its total if it comes before the questions, or adds up those of them with marks. */
function totalAmong(columns: Column[], rows: Row[]): Column | undefined {
  const scores = columns.filter(({ part, stem }) => part === 'score' && stem === undefined);
  const questions = columns.filter(
    (column) => column.part !== 'other' && column.part !== 'comment' && !scores.includes(column),
  );
  if (scores.length !== 1 || questions.length === 0) return undefined;
  const [score] = scores;
  if (score.column < questions[0].column) return score;
  const marks = questions.filter(({ cells }) => numberShare(cells) >= MOSTLY);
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
    if (!heading.part && !READS_AS_QUESTION.test(title) && !numberIn(title) && holds(rows, column, isContactOrDate))
      heading.part = 'other';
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
    run.some(({ part, cells, max }) => part !== 'comment' && (cells.length > 0 || max !== undefined)),
  );
  return {
    items: filled.map((run) => itemOf(run, header, key)),
    notes: all
      .filter(({ title, cells }) => !title && cells.length > 0)
      .map(({ cells }) => `A column with no heading (‘${excerpt(cells[0], 30)}’) was not read.`),
  };
}
