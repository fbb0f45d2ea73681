import { max, rollup } from 'd3-array';
import Papa from 'papaparse';
import { InputError } from '../../core/errors';
import { personRoleOf } from '../layout/labels';
import { checkTableSize, LIMITS } from '../limits';
import { excerpt, type Row, type Sheet } from './table';

/** Rarest in prose first, which settles a tie. */
const DELIMITERS = ['\t', ';', ',', '|'];
const SAMPLE = { characters: 100_000, rows: 40 };
const LONE_RETURN = /\r(?!\n)/g;
const DECLARATION = /^"?sep=(.)"?[,;\t]*\r?\n/i;
/** A cell such as `"Higher" sun`, which a spreadsheet puts on the clipboard as it is. */
const BARE_QUOTATION = /(?<=^|\t)"[^"\t\n]+"[^"\t\r\n][^\t\r\n]*/gm;

/** How well a delimiter makes a table of the sample. Papa's own guess is misled by titles and decimal commas. */
function fit(sample: string, delimiter: string): number {
  const { data, errors } = Papa.parse<Row>(sample, { delimiter, newline: '\n', skipEmptyLines: 'greedy' });
  const split = data.slice(0, SAMPLE.rows).filter((row) => row.length > 1);
  const widths = rollup(
    split,
    (rows) => rows.length,
    (row) => row.length,
  );
  const labelled = split.slice(0, 10).some((row) => row.slice(0, 20).some((title) => personRoleOf(title)));
  const misquoted = errors.some(({ code, row = 0 }) => code === 'InvalidQuotes' && row < SAMPLE.rows);
  return (split.length + (max(widths.values()) ?? 0)) * (labelled ? 2 : 1) * (misquoted ? 0.6 : 1);
}

function guessDelimiter(text: string): string {
  const sample = text
    .slice(0, SAMPLE.characters)
    .split('\n', 10 * SAMPLE.rows)
    .join('\n');
  const fits = DELIMITERS.map((delimiter) => (sample.includes(delimiter) ? fit(sample, delimiter) : 0));
  return DELIMITERS[fits.indexOf(Math.max(...fits))];
}

function quoteError({ code, row = 0, index = 0 }: Papa.ParseError, text: string, firstNumber: number): InputError {
  const place = `Row ${firstNumber + row}, at ‘"${excerpt(text.slice(index, index + 200), 30)}’`;
  return new InputError(
    code === 'MissingQuotes' && !text.includes('\n', index)
      ? `${place}: the file ends inside a quoted cell, so it looks cut off. Download it again.`
      : `${place}: a quote mark is not closed properly. Download the file again, or mend that cell in a spreadsheet.`,
  );
}

/** Refuses a text with so many separators, quote marks or returns that even parsing it would be slow. */
function checkMarks(text: string, marks: string): void {
  for (const mark of text.length > LIMITS.cells ? marks : '') {
    let count = 0;
    for (let at = text.indexOf(mark); at >= 0; at = text.indexOf(mark, at + 1)) checkTableSize(0, ++count);
  }
}

function split(text: string, delimiter: string): Papa.ParseResult<Row> {
  checkMarks(text, `${delimiter}"`);
  // The fast mode splits the whole text, however many rows are asked for.
  const result = Papa.parse<Row>(text, { delimiter, newline: '\n', preview: LIMITS.rows + 1, fastMode: false });
  checkTableSize(result.data.length, 0);
  return result;
}

function sheetOf(data: Row[], firstNumber: number, terminated: boolean): Sheet {
  const sheet: Sheet = { rows: [], numbers: [], text: { terminated } };
  data.forEach((row, index) => {
    let filled = false;
    for (let column = 0; column < row.length; column++) {
      const text = row[column].trim();
      row[column] = text.includes('\r') ? text.replaceAll('\r', '') : text;
      if (text) filled = true;
    }
    if (!filled) return;
    sheet.rows.push(row);
    sheet.numbers.push(firstNumber + index);
  });
  return sheet;
}

/** Excel can write a million rows of bare separators below a table. */
function withoutEmptyTail(text: string): string {
  let end = text.length;
  while (end > 0 && '\r\n,;\t '.includes(text[end - 1])) end--;
  const lineEnd = text.indexOf('\n', end);
  return end === 0 ? '' : lineEnd < 0 ? text : text.slice(0, lineEnd + 1);
}

/** CSV, TSV or pasted cells. */
export function parseDelimited(raw: string): Sheet {
  // The return of a CRLF is taken off cell by cell, which saves copying the whole text.
  const hasLoneReturn = raw.search(LONE_RETURN) >= 0;
  if (hasLoneReturn) checkMarks(raw, '\r');
  const whole = withoutEmptyTail(hasLoneReturn ? raw.replace(LONE_RETURN, '\n') : raw);
  const declared = DECLARATION.exec(whole);
  const text = whole.slice(declared?.[0].length);
  const delimiter = declared?.[1] ?? guessDelimiter(text);
  const firstNumber = declared ? 2 : 1;
  const first = split(text, delimiter);
  const retry = first.errors.length > 0 && delimiter === '\t';
  const { data, errors } = retry
    ? split(
        text.replace(BARE_QUOTATION, (bare) => `"${bare.replaceAll('"', '""')}"`),
        delimiter,
      )
    : first;
  if (errors.length > 0) throw quoteError(first.errors[0], text, firstNumber);
  return sheetOf(data, firstNumber, text.endsWith('\n'));
}
