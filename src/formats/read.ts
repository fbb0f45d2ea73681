import { isInputError } from '../core/errors';
import { assemble } from './assemble/assemble';
import { layoutsOf } from './layout/recognise';
import { openFile } from './table/open';
import type { InputFile, Reading } from './types';

/** Reads the files of one quiz. */
export async function readFiles(files: InputFile[]): Promise<Reading> {
  const [book] = await openFile(files[0]);
  const layout = (await layoutsOf(book.sheets).next()).value;
  if (isInputError(layout)) throw layout;
  return assemble(layout, book.name, {});
}
