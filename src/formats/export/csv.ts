import Papa from 'papaparse';

export type Cell = string | number | null | undefined;

interface CsvOptions {
  /** Excel needs the mark to read UTF-8; some gradebooks take it for part of the first header. */
  byteOrderMark?: boolean;
  quoteAll?: boolean;
}

// Spreadsheets skip white space before a formula, and some take the full-width signs too.
const FORMULA_START = /^[\s\p{Cc}]*[=+\-@＝＋－＠]/u;
// Where the list separator is a semicolon, Excel also starts a cell after one, and at a line break in a later column.
const LATER_FORMULA_START = /([;\t\r\n][ "]*)(?=[=+\-@＝＋－＠])/g;

function asText(text: string): string {
  const guarded = text.replace(LATER_FORMULA_START, "$1'");
  return FORMULA_START.test(guarded) ? `'${guarded}` : guarded;
}

function toField(cell: Cell): string | number {
  if (typeof cell === 'number') return Number.isFinite(cell) ? cell : '';
  return asText(cell ?? '');
}

/** CSV that is safe to open in a spreadsheet: text never becomes a formula, and numbers stay numbers. */
export function toCsv(
  rows: readonly (readonly Cell[])[],
  { byteOrderMark = true, quoteAll = false }: CsvOptions = {},
): string {
  const table = Papa.unparse(
    rows.map((row) => row.map(toField)),
    { quotes: quoteAll },
  );
  return `${byteOrderMark ? '\ufeff' : ''}${table}\r\n`;
}
