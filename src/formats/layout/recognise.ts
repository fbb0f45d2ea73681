import { InputError, isInputError } from '../../core/errors';
import { FORMATS } from '../systems';
import { unlabelledSheet } from '../systems/sheet';
import { excerpt, filledCount, placeOf, withoutEmptyColumns, type Sheet } from '../table/table';
import { withDistinctIds } from './items';
import { checkCount } from '../limits';
import type { Format, Layout } from './types';

/** How far down a header is looked for. */
const MOST_TITLE_ROWS = 25;
/** No export spends more columns than this on a question. */
const COLUMNS_PER_QUESTION = 10;

/** Refuses rows whose cells may have slid under the wrong headings, and a last row that stops short. */
function checkRows(sheet: Sheet, start: number, layout: Layout, lengths: number[]): void {
  const width = lengths[start];
  const long = sheet.rows.find((row, index) => index > start && lengths[index] > width);
  if (long) {
    throw new InputError(
      `${placeOf(sheet, long)} (‘${excerpt(long.find(Boolean) ?? '', 30)}’) has more cells than the header, so they may ` +
        'sit under the wrong headings. Put quote marks round any cell that holds the separator, or add the missing heading.',
    );
  }
  const last = sheet.rows[sheet.rows.length - 1];
  const body = lengths.slice(start + 1, -1);
  const stopsShort = lengths[lengths.length - 1] < width && body.length > 0 && body.every((length) => length === width);
  if (sheet.unterminated && stopsShort && layout.rows.at(-1) === last) {
    throw new InputError(
      `${placeOf(sheet, last)}, the last, stops short, so the file looks cut off. Download it again.`,
    );
  }
}

async function findLayout(sheet: Sheet, formats: Format[]): Promise<Layout | undefined> {
  const lengths = sheet.rows.map((row) => row.length);
  for (const [start, header] of sheet.rows.slice(0, MOST_TITLE_ROWS).entries()) {
    if (filledCount(header) < 2) continue;
    checkCount('questions', header.length / COLUMNS_PER_QUESTION);
    const table = { header, rows: sheet.rows.slice(start + 1) };
    for (const format of formats) {
      const layout = await format(table);
      if (!layout) continue;
      checkRows(sheet, start, layout, lengths);
      const leftOut = { title: sheet.rows.slice(0, start), ...layout.leftOut };
      return { ...layout, leftOut, items: withDistinctIds(layout.items) };
    }
  }
}

function noTable(sheets: Sheet[]): InputError {
  const rows = sheets.flatMap((sheet) => sheet.rows.slice(0, 100));
  if (rows.length === 0)
    return new InputError('The file is empty. Export the results again, once students have answered.');
  if (rows.every((row) => filledCount(row) < 2)) {
    return new InputError(
      'The file has only one column, so it cannot hold both students and their answers or marks. ' +
        'Bring a table with a column for the student and one for each question.',
    );
  }
  return new InputError(
    `No header row was found above the answers or marks (the file starts ‘${excerpt(rows[0].filter(Boolean).join(', '), 40)}’). ` +
      'Add a first row with ‘Student’ over the names and a title over each question.',
  );
}

/** The layouts of a file's sheets, best first, or the refusal for one that has a known shape but cannot be read. */
export async function* layoutsOf(sheets: Sheet[]): AsyncGenerator<Layout | InputError> {
  const waiting = new Set(sheets.map(withoutEmptyColumns));
  for (const formats of [FORMATS, [unlabelledSheet]]) {
    for (const sheet of waiting) {
      const found = await findLayout(sheet, formats).catch((error: unknown) => {
        if (isInputError(error)) return error;
        throw error;
      });
      if (!found) continue;
      waiting.delete(sheet);
      yield found;
    }
  }
  yield noTable(sheets);
}
