import { max } from 'd3-array';
import { itemRoleOf, labelKey, oneOf, personRoleOf } from '../layout/labels';
import { meansNoMark, parseMark } from '../layout/marks';
import type { Item, ItemRole, PersonColumns } from '../layout/types';
import { cell, excerpt, filledCells, type Row, type Table } from '../table/table';

const isNoQuestion = oneOf(
  `%, #, no, nr, n°, row, percent, percentage, % score, score %, grade, letter grade, final grade, overall, overall grade,
  result, rank, level, average, mean, sum, comment, comments, teacher comments, feedback, note, notes, remarks, status,
  duration, time taken, time spent, start time, end time, completion time, teacher, school, course, year, year group,
  gender, sex, age, dob, date of birth, phone, phone number, address, parent email, middle name, preferred name, seat,
  moyenne, somme, pourcentage, commentaire, commentaires, remarques, appréciation, summe, gesamt, gesamtpunkte, prozent,
  kommentar, bemerkung, bemerkungen, nota, promedio, comentarios, observaciones, totale, totaal, cijfer`,
);
const TOTAL = /^(grand|quiz|test|overall)?total(score|points|marks?|pts|%|percent)?$/;
const STATED_MAX =
  /\s*(?:[([]\s*(?:\/|out of|sur|max\.?:?)\s*([\d.,]+)\s*(?:pts?|points?|marks?)?\s*[)\]]|[([]\s*([\d.,]+)\s*(?:pts?\.?|points?|marks?|punkte|puntos|p)\s*[)\]]|(?<=\p{L}\s?\d*)\s*(?:\/|\bout of)\s*([\d.,]+))$/iu;
const PART = /^(.+?)[\s_:–-]+\(?([\p{L}]+(?: answer)?)\)?$/u;
const LEADING_PART = /^(\p{L}+)[\s_:–-]+(.+)$/u;
const READS_AS_QUESTION = /\?|\d\s*[×÷+*x=]\s*\d|^(what|how|calculate|solve|find|work out)\b/i;
/** Marks for one question rarely run higher. */
const LIKELY_MAX = 20;

interface Heading {
  /** The title less a stated maximum. */
  title: string;
  max?: number;
  /** What the title says that the column holds, and for which question: `Q1 score`. */
  part?: ItemRole | 'other';
  stem?: string;
}

function partOf(word: string): Heading['part'] {
  return /^(comments?|feedback|notes)$/i.test(word) ? 'other' : itemRoleOf(word);
}

function readHeading(text: string): Heading {
  const stated = text.length < 1000 ? STATED_MAX.exec(text) : null;
  const title = text.slice(0, stated?.index) || text;
  const heading = { title, max: parseMark(stated?.slice(1).find(Boolean) ?? '') ?? undefined };
  // A re-saved file numbers its repeats: `Score.1`, `Score2`.
  const whole = partOf(title.replace(/[\s._]*\(?\d+\)?$/, ''));
  if (whole && whole !== 'question') return { ...heading, part: whole };
  if (title.length > 200) return heading;
  const [, stem, last = ''] = PART.exec(title) ?? [];
  if (partOf(last)) return { ...heading, part: partOf(last), stem };
  const [, first = '', rest] = LEADING_PART.exec(title) ?? [];
  return partOf(first) ? { ...heading, part: partOf(first), stem: rest } : heading;
}

/** Numbers, give or take the ways of saying "absent" and, in a long column, a rare slip of the pen. */
function holdsMarks(cells: string[]): boolean {
  const words = cells.filter((text) => parseMark(text) === null && !meansNoMark(text));
  return words.length <= cells.length / 10 && words.every((text) => text.length <= 3);
}

function loneItem(id: string, heading: Heading, column: number, cells: string[], stated: number | undefined): Item {
  const item = { id, wording: heading.title, max: stated };
  if (heading.part === 'answer' || !holdsMarks(cells)) return { ...item, columns: { answer: column } };
  const highest = max(cells, (text) => parseMark(text) ?? undefined) ?? 0;
  const asks = READS_AS_QUESTION.test(heading.title);
  const numbersInDoubt = heading.part !== 'score' && (stated === undefined ? asks && highest > 1 : highest > stated);
  const answers = numbersInDoubt && asks && highest > (stated ?? LIKELY_MAX);
  return { ...item, columns: answers ? { answer: column } : { score: column }, numbersInDoubt };
}

/** Whether a column such as `Score` or `Q1 score` belongs to the question on its left. */
function continues(heading: Heading, item: Item | undefined, previous: Heading | undefined): item is Item {
  if (!item || !previous || !heading.part || heading.part === 'answer') return false;
  if (heading.stem === undefined) return true;
  const stem = labelKey(heading.stem);
  if (stem === labelKey(previous.stem ?? '') || stem === labelKey(previous.title)) return true;
  return /^q?\d+\p{L}?$/u.test(stem) && heading.part === 'score' && item.columns.answer !== undefined;
}

/** Whether a `Score` column is the sum of the columns of marks, which makes it a total. */
function addsUp(rows: Row[], column: number, items: Item[]): boolean {
  const marks = items.flatMap(({ columns }) => columns.score ?? []);
  const sum = (row: Row): number => marks.reduce((total, mark) => total + (parseMark(cell(row, mark)) ?? 0), 0);
  const adding = rows.filter((row) => Math.abs((parseMark(cell(row, column)) ?? 0) - sum(row)) < 0.01);
  return marks.length > 1 && adding.length >= rows.length * 0.8;
}

/** The questions of a sheet with one row per student. */
export function sheetItems(
  { header, rows }: Table,
  person: PersonColumns,
  maxima: Row = [],
  key: Row = [],
): { items: Item[]; notes: string[] } {
  const items: Item[] = [];
  const notes: string[] = [];
  const about = new Set(Object.values(person));
  const headings = header.map(readHeading);
  const bareScores = headings.filter(({ part, stem }) => part === 'score' && stem === undefined).length;
  let open: { item: Item; heading: Heading } | undefined;

  for (const [column, heading] of headings.entries()) {
    const { title, part, stem } = heading;
    const cells = filledCells(rows, column);
    const stated = heading.max ?? parseMark(cell(maxima, column)) ?? undefined;
    if (about.has(column) || personRoleOf(title) || isNoQuestion(title) || TOTAL.test(labelKey(title))) continue;
    if (!title) {
      if (cells.length > 0) notes.push(`A column with no heading (‘${excerpt(cells[0], 30)}’) was not read.`);
      continue;
    }
    const bare = part !== undefined && part !== 'answer' && stem === undefined;
    if (bare && part === 'score' && bareScores === 1 && !/\d/.test(title) && addsUp(rows, column, items)) continue;
    if (open && part && continues(heading, open.item, open.heading)) {
      const { item } = open;
      const { answer, score } = item.columns;
      const paired =
        part === 'score' &&
        open.heading.part !== 'score' &&
        (answer ?? score) === open.item.columns[answer === undefined ? 'score' : 'answer'] &&
        (answer === undefined || score === undefined);
      if (paired) {
        Object.assign(item, { max: stated ?? item.max, numbersInDoubt: false });
        item.columns = { ...item.columns, answer: answer ?? score, score: column };
        if (open.heading.part === 'answer') item.wording = open.heading.stem ?? item.wording;
        if (!items.includes(item)) items.push(item);
        continue;
      }
      if (part !== 'score') {
        if (part !== 'other' && part !== 'question') item.columns[part] ??= column;
        continue;
      }
    }
    // What is left of `Score`, `Max` or `Feedback` is about the whole quiz, unless there is nothing else.
    if (
      bare &&
      !/\d/.test(title) &&
      (part !== 'score' ||
        headings.filter((other, at) => !about.has(at) && other.title && !isNoQuestion(other.title)).length > 1)
    )
      continue;
    const item = loneItem(header[column], heading, column, cells, stated);
    if (cell(key, column) && item.columns.answer !== undefined) item.reference = key[column];
    open = { item, heading };
    if (cells.length > 0 || stated !== undefined) items.push(item);
  }
  return { items, notes };
}
