import { group } from 'd3-array';
import { filledCells, type Row } from '../table/table';

const SAMPLE = 50;
const NUMBERED = /^(\D*?)(\d+(?:\.\d+)*)(\D*)$/;

export const DATE_TIME = /(\d[-/.]\d\d?[-/.]\d|\b(19|20)\d\d\b).{0,40}\d:\d\d/;
export const EMAIL = /^[^@\s]+@[^@\s]+$/;
export const WHOLE_NUMBER = /^\d+$/;

/** Whether most of the first filled cells of a column pass a test. */
export function holds(rows: Row[], column: number, test: RegExp | ((text: string) => unknown)): boolean {
  const cells = filledCells(rows.slice(0, SAMPLE), column).filter((text) => text !== '-');
  const passing = cells.filter((text) => text.length < 200 && (test instanceof RegExp ? test.test(text) : test(text)));
  return passing.length > cells.length / 2;
}

/** The positions from `start` up to, but not including, `end`. */
export function span(start: number, end: number): number[] {
  return Array.from({ length: end - start }, (_, index) => start + index);
}

export interface NumberedColumn {
  column: number;
  /** The title less its number. */
  label: string;
}

/** Columns such as `Response 2`, by their number. */
export function numberedColumns(header: Row): Map<string, NumberedColumn[]> {
  const numbered = header.flatMap((title, column) => {
    const match = title.length < 60 ? NUMBERED.exec(title) : null;
    return match ? [{ column, number: match[2], label: `${match[1]}${match[3]}`.replace('#', '').trim() }] : [];
  });
  return group(numbered, ({ number }) => number);
}

export function labelled(columns: NumberedColumn[], test: (label: string) => boolean): number | undefined {
  return columns.find(({ label }) => test(label))?.column;
}
