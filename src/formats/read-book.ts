import { assemble, NoWorkError } from './assemble/assemble';
import { noTable, recognise } from './layout/recognise';
import { shapeOf, withCorrection, type Corrections } from './layout/roles';
import type { Layout } from './layout/types';
import { FORMATS } from './systems';
import { unlabelledSheet } from './systems/sheet';
import type { Book } from './table/open';
import { withoutEmptyColumns, type Sheet } from './table/table';
import type { InputFile, Reading } from './types';

export interface FileReading {
  /** With the correction that was applied, so that it reads the same way again. */
  file: InputFile;
  /** As recognised, before any correction. */
  layout: Layout;
  reading: Reading;
}

function readLayout(layout: Layout, { file, sheets }: Book, sheet: number, remembered: Corrections): FileReading {
  const correction = file.correction ?? remembered[shapeOf(layout)] ?? {};
  const reading = assemble(withCorrection(layout, correction), file.name, file.replies ?? {});
  const { notes } = reading.source;
  if (Object.keys(correction).length > 0) notes.push('The columns were read as you corrected them.');
  if (sheets.length > 1) {
    notes.push(`Only the sheet ‘${sheets[sheet].name}’ was read. To bring in another, copy its cells and paste them.`);
  }
  return { file: { ...file, correction }, layout, reading };
}

/** Reads the first sheet that holds answers or marks, and prefers one whose labels are known. */
export async function readBook(book: Book, remembered: Corrections): Promise<FileReading> {
  const unknown = new Map<number, Sheet>();
  let refusal: NoWorkError | undefined;
  for (const formats of [FORMATS, [unlabelledSheet]]) {
    for (const index of formats === FORMATS ? book.sheets.keys() : [...unknown.keys()]) {
      const sheet = unknown.get(index) ?? withoutEmptyColumns(book.sheets[index].read());
      const layout = await recognise(sheet, formats);
      try {
        if (layout) return readLayout(layout, book, index, remembered);
        unknown.set(index, sheet);
      } catch (error) {
        if (!(error instanceof NoWorkError)) throw error;
        refusal ??= error;
      }
    }
  }
  throw refusal ?? noTable([...unknown.values()]);
}
