import { readBook } from './read-book';
import { openFile } from './table/open';
import type { InputFile, Reading } from './types';

/** Reads the files of one quiz. */
export async function readFiles(files: InputFile[]): Promise<Reading> {
  const [book] = await openFile(files[0]);
  return (await readBook(book, {})).reading;
}
