import { oneOf, personColumns } from '../layout/labels';
import { parseMark } from '../layout/marks';
import { span } from '../layout/shape';
import { nameIn } from '../layout/names';
import type { Layout } from '../layout/types';
import { cell, columnsWhere, partition, type Row, type Table } from '../table/table';

const ASSIGNMENT = /^(.*)\s\(\d+\)$/s;
const PREVIEW_LOGIN = /^[\da-f]{40}$/i;
const isPointsLabel = oneOf('points possible');
const isPreviewName = oneOf('student test, test student');

/** The gradebook export: a column `Title (9301)` per assignment, and their maxima in a row of their own. */
export function canvasGradebook({ header, rows }: Table): Layout | undefined {
  const assignments = columnsWhere(header, (title) => ASSIGNMENT.test(title));
  if (assignments.length === 0 || assignments[0] < 2) return;
  const labelled = personColumns(header, span(0, assignments[0]));
  const person = { ...(labelled.lastName === undefined && { name: 0, id: 1 }), ...labelled };
  const firstStudent = rows.findIndex((row) => cell(row, person.id));
  const above = rows.slice(0, Math.min(firstStudent < 0 ? rows.length : firstStudent, 3));
  const points = above.find((row) => row[0] && assignments.some((column) => parseMark(cell(row, column)) !== null));
  const hasCanvasIds = labelled.sisId !== undefined || assignments.every((column) => /\d{4}\)$/.test(header[column]));
  if (!hasCanvasIds && !(points && isPointsLabel(points[0]))) return;

  const maxIn = (column: number): number | undefined => parseMark(cell(points ?? [], column)) ?? undefined;
  const columns = points
    ? span(assignments[0], header.length).filter((column) => maxIn(column) !== undefined)
    : assignments;
  const isPreview = (row: Row): boolean =>
    isPreviewName(nameIn(row, person)) || PREVIEW_LOGIN.test(cell(row, person.login));
  const summary = points ? above : above.filter((row) => !row[0]);
  const [preview, students] = partition(rows.slice(summary.length), isPreview);
  return {
    header,
    rows: students,
    system: 'canvas',
    format: 'Canvas gradebook',
    person,
    items: columns.map((score) => ({
      id: header[score],
      wording: ASSIGNMENT.exec(header[score])?.[1],
      max: maxIn(score),
      columns: { score },
    })),
    leftOut: { summary, preview },
  };
}
