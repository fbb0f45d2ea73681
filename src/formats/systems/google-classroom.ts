import { itemRoleOf, personColumns } from '../layout/labels';
import { parseMark } from '../layout/marks';
import { EMAIL, holds, span } from '../layout/shape';
import type { Layout } from '../layout/types';
import { cell, partition, type Row, type Table } from '../table/table';

const DATE = /\d[-/. ]\p{L}{3}|\p{L}{3}\.? \d|\d[-/.]\d+[-/.]\d|\d\/\d/u;

/** The grades download: `Last Name, First Name, Email Address`, then rows of dates and points above the students. */
export function googleClassroom({ header, rows }: Table): Layout | undefined {
  const email = [2, 1].find((column) => holds(rows, column, EMAIL));
  if (email === undefined) return;
  const isLabelRow = (row: Row): boolean => span(1, email + 1).every((column) => !cell(row, column));
  const work = (row: Row): string[] => row.slice(email + 1).filter(Boolean);
  const firstStudent = rows.findIndex((row) => !isLabelRow(row));
  const above = rows.slice(0, firstStudent);
  if (!above.some((row) => work(row).some((text) => DATE.test(text)) || /^date$/i.test(row[0]))) return;

  const numeric = above.filter((row) => work(row).some((text) => parseMark(text) !== null));
  const points = numeric.find((row) => itemRoleOf(row[0]) !== undefined) ?? numeric[0];
  const items = span(email + 1, header.length).flatMap((score) => {
    const max = parseMark(cell(points ?? [], score)) ?? undefined;
    const isAssignment = max !== undefined || above.some((row) => DATE.test(cell(row, score)));
    return isAssignment && header[score] ? [{ id: header[score], max, columns: { score } }] : [];
  });
  const [summary, students] = partition(rows, (row) => isLabelRow(row) && (email === 2 || above.includes(row)));
  const names = email === 2 ? { lastName: 0, firstName: 1 } : { name: 0 };
  const person = { ...names, ...personColumns(header, span(0, email)), email };
  return {
    header,
    rows: students,
    system: 'google',
    format: 'Google Classroom grades',
    person,
    items,
    leftOut: { summary },
  };
}
