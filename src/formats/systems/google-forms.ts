import { max } from 'd3-array';
import { itemRoleOf, oneOf, personRoleOf } from '../layout/labels';
import { parseFraction } from '../layout/marks';
import { DATE_TIME, EMAIL, holds, span } from '../layout/shape';
import type { Item, Layout, PersonColumns } from '../layout/types';
import { readHeading } from '../sheet/headings';
import { cell, columnsWhere, rewrite, type Table } from '../table/table';
import { formItems, unmarkedItems } from './form-items';
import { totalIn } from './stated-total';

const isTimestamp = oneOf('timestamp, horodateur, zeitstempel, marca temporal, carimbo de data/hora, tijdstempel');
const isTotal = (title: string): boolean => /^total score$/i.test(title) || itemRoleOf(title) === 'score';

/** `wording [Score]` in its two parts. */
function bracketed(title = ''): { stem: string; tag: string } | undefined {
  const open = title.lastIndexOf('[');
  return open >= 0 && title.endsWith(']')
    ? { stem: title.slice(0, open).trim(), tag: title.slice(open + 1, -1) }
    : undefined;
}

/** The form's own columns, `Timestamp, Username, Total score`, any of which may be missing. */
function leadOf({ header, rows }: Table, limit: number): { person: PersonColumns; total?: number; end: number } {
  const person: PersonColumns = {};
  let total: number | undefined;
  let end = 0;
  for (; end < limit; end++) {
    const title = header[end];
    if (end === 0 && (isTimestamp(title) || holds(rows, end, DATE_TIME))) person.stamp = end;
    else if (person.email === undefined && (holds(rows, end, EMAIL) || personRoleOf(title) === 'login'))
      person.email = end;
    else if (total === undefined && (isTotal(title) || holds(rows, end, /^\d[\d.,]* \/ \d+$/))) total = end;
    else break;
  }
  return { person, total, end };
}

/** The quiz download: `wording`, `wording [Score]` and `wording [Feedback]` per item. */
export function googleFormsQuiz(table: Table): Layout | undefined {
  const { header, rows } = table;
  const scores = columnsWhere(header, (title, column) => {
    const { stem, tag = '' } = bracketed(title) ?? {};
    return (
      itemRoleOf(tag) === 'score' || (column > 0 && stem === header[column - 1] && holds(rows, column, parseFraction))
    );
  });
  if (scores.length === 0) return;

  const stemAt = (column: number): string | undefined => bracketed(header[column])?.stem;
  const scored = new Set(scores);
  const { person, total, end } = leadOf(
    table,
    Math.max(0, scores[0] - Number(stemAt(scores[0]) === header[scores[0] - 1])),
  );
  const items = span(end, header.length).flatMap((column): Item[] => {
    const wording = stemAt(column);
    if (scored.has(column)) {
      const fractions = rows.map((row) => parseFraction(cell(row, column)));
      let index = 0;
      rewrite(rows, column, (text) => fractions[index++]?.mark ?? text);
      const answer = header[column - 1] === wording ? column - 1 : undefined;
      const id = wording || `Question ${scores.indexOf(column) + 1}`;
      return [
        { id, wording: id, max: max(fractions, (fraction) => fraction?.max), columns: { answer, score: column } },
      ];
    }
    const isAnswer = scored.has(column + 1) && stemAt(column + 1) === header[column];
    const isFeedback =
      wording !== undefined && (scored.has(column - 1) ? stemAt(column - 1) : header[column - 1]) === wording;
    return isAnswer || isFeedback ? [] : unmarkedItems(header, [column]);
  });
  return {
    ...table,
    system: 'google',
    format: 'Google Forms quiz',
    ...formItems(table, person, items),
    total: totalIn(total, { isSum: true }),
  };
}

/** The Sheet linked to a form: a column per item, and at most a total. */
export function googleFormsSheet(table: Table): Layout | undefined {
  const { header, rows } = table;
  const { person, total, end } = leadOf(table, Math.min(3, header.length));
  const scoredAsForms = total !== undefined && end > 1 && holds(rows, total, parseFraction);
  if (!scoredAsForms && !isTimestamp(header[0])) return;
  const columns = span(end, header.length);
  // A teacher's own list of answers, or marks added beside each question.
  if (
    columns.some(
      (column) =>
        /^(question|score)$/.test(itemRoleOf(readHeading(header[column]).title) ?? '') &&
        !holds(rows, column, parseFraction),
    )
  )
    return;
  const notes = [
    'This Sheet has no marks per question. For those, choose ‘Download responses (.csv)’ in the form itself.',
  ];
  const asked = columns.filter((column) => !isTotal(header[column]));
  return {
    ...table,
    system: 'google',
    format: 'Google Forms sheet',
    ...formItems(table, person, unmarkedItems(header, asked)),
    total: totalIn(total, { isSum: false }),
    notes: total === undefined ? [] : notes,
  };
}
