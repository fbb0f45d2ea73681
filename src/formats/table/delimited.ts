import { max, rollup } from 'd3-array';
import Papa from 'papaparse';
import { InputError } from '../../core/errors';
import { personRoleOf } from '../layout/labels';
import { checkTableSize } from '../limits';
import { excerpt, type Row, type Sheet } from './table';

/** Rarest in prose first, which settles a tie. */
const DELIMITERS = ['\t', ';', ',', '|'];
const SAMPLE = { characters: 100_000, rows: 40 };
const DECLARATION = /^"?sep=(.)"?[,;\t]*\n/i;
/** A cell such as `"Higher" sun`, which a spreadsheet puts on the clipboard as it is. */
const BARE_QUOTATION = /(?<=^|\t)"[^"\t\n]+"[^"\t\n][^\t\n]*/gm;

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

function quoteError(errors: Papa.ParseError[], row: Row, number: number, text: string): InputError {
  const [{ code, index = 0 }] = errors;
  const place = `Row ${number}, at ‘"${excerpt(text.slice(index, index + 200), 30)}’`;
  return new InputError(
    code === 'MissingQuotes' && !row.at(-1)?.includes('\n')
      ? `${place}: the file ends inside a quoted cell, so it looks cut off. Download it again.`
      : `${place}: a quote mark is not closed properly. Download the file again, or mend that cell in a spreadsheet.`,
  );
}

function split(text: string, delimiter: string, firstNumber: number): Sheet {
  const sheet: Sheet = { rows: [], numbers: [], text: { terminated: text.endsWith('\n') } };
  let number = firstNumber - 1;
  let cells = 0;
  Papa.parse<Row>(text, {
    delimiter,
    newline: '\n',
    // The fast mode splits the whole text before the first step, where no limit could stop it.
    fastMode: false,
    step: ({ data: row, errors }) => {
      number++;
      if (errors.length > 0) throw quoteError(errors, row, number, text);
      let filled = false;
      for (let column = 0; column < row.length; column++) if ((row[column] = row[column].trim())) filled = true;
      checkTableSize(number - firstNumber, (cells += row.length));
      if (!filled) return;
      sheet.rows.push(row);
      sheet.numbers.push(number);
    },
  });
  return sheet;
}

/** Excel can write a million rows of bare separators below a table. */
function withoutEmptyTail(text: string): string {
  let end = text.length;
  while (end > 0 && '\n,;\t '.includes(text[end - 1])) end--;
  const lineEnd = text.indexOf('\n', end);
  return lineEnd < 0 ? text : text.slice(0, lineEnd + 1);
}

/** CSV, TSV or pasted cells. */
export function parseDelimited(raw: string): Sheet {
  const whole = withoutEmptyTail(raw.includes('\r') ? raw.replace(/\r\n?/g, '\n') : raw);
  const declared = DECLARATION.exec(whole);
  const text = whole.slice(declared?.[0].length);
  const delimiter = declared?.[1] ?? guessDelimiter(text);
  const firstNumber = declared ? 2 : 1;
  try {
    return split(text, delimiter, firstNumber);
  } catch (error) {
    const quoted = delimiter === '\t' && text.replace(BARE_QUOTATION, (bare) => `"${bare.replaceAll('"', '""')}"`);
    if (!quoted || quoted === text) throw error;
    return split(quoted, delimiter, firstNumber);
  }
}
