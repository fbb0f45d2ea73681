import type { InputError } from '../core/errors';
import { assemble, NoWorkError } from './assemble/assemble';
import type { Replies } from './assemble/report';
import { noTable, recognise } from './layout/recognise';
import { shapeOf, withCorrection, type Corrections } from './layout/roles';
import type { Layout } from './layout/types';
import { FORMATS } from './systems';
import { unlabelledSheet } from './systems/sheet';
import type { Book } from './table/open';
import { withoutEmptyColumns, type Sheet } from './table/table';
import type { Reading } from './types';

/** What the teacher has said about files. */
export interface ReadSettings {
  corrections?: Corrections;
  replies?: Replies;
}

export interface BookReading {
  /** As recognised, before any correction. */
  layout: Layout;
  reading: Reading;
}

function readLayout(
  layout: Layout,
  book: Book,
  sheet: number,
  { corrections = {}, replies = {} }: ReadSettings,
): BookReading {
  const correction = corrections[shapeOf(layout)];
  const reading = assemble(withCorrection(layout, correction), book.name, replies);
  const { notes } = reading.source;
  if (correction) notes.push('Your correction of the columns was applied.');
  if (book.sheets.length > 1) {
    notes.push(
      `Only the sheet ‘${book.sheets[sheet].name}’ was read. To bring in another, copy its cells and paste them.`,
    );
  }
  return { layout, reading };
}

/** Reads the first sheet that holds answers or marks. Where none does, the first refusal says why. */
export async function readBook(book: Book, settings: ReadSettings): Promise<BookReading> {
  const unknown = new Map<number, Sheet>();
  let refusal: InputError | undefined;
  for (const formats of [FORMATS, [unlabelledSheet]]) {
    for (const index of formats === FORMATS ? book.sheets.keys() : [...unknown.keys()]) {
      try {
        const sheet = unknown.get(index) ?? withoutEmptyColumns(book.sheets[index].read());
        const layout = await recognise(sheet, formats);
        if (layout) return readLayout(layout, book, index, settings);
        unknown.set(index, sheet);
      } catch (error) {
        if (!(error instanceof NoWorkError)) throw error;
        refusal ??= error;
      }
    }
  }
  throw refusal ?? noTable([...unknown.values()]);
}
