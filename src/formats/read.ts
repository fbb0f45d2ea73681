import { InputError, isInputError } from '../core/errors';
import type { OnProgress } from '../core/progress';
import { relationTo } from './combine/relation';
import { updated } from './combine/update';
import type { Corrections } from './layout/recall';
import { describeConcern } from './messages';
import { readBook, type FileReading } from './read-book';
import { openFile } from './table/open';
import type { InputFile, Reading } from './types';

export interface WeighedReading extends Reading {
  /** Why the app would show its preview first. */
  concerns: string[];
}

/** Runs a step on one of several files, and names that file in a refusal. */
async function naming<Result>(name: string | undefined, step: () => Promise<Result>): Promise<Result> {
  try {
    return await step();
  } catch (error) {
    if (name && isInputError(error)) error.message = `${name}: ${error.message}`;
    throw error;
  }
}

/** Reads each file, and each table in a zip, on its own. One that cannot be read fails them all. */
export async function readEach(
  files: InputFile[],
  remembered: Corrections = {},
  onProgress?: OnProgress,
): Promise<FileReading[]> {
  const results: FileReading[] = [];
  for (const [index, file] of files.entries()) {
    await naming(files.length > 1 ? file.name : undefined, async () => {
      const books = await openFile(file);
      for (const book of books) {
        results.push(await naming(books.length > 1 ? book.file.name : undefined, () => readBook(book, remembered)));
      }
    });
    onProgress?.((index + 1) / files.length);
  }
  return results;
}

/** Reads the files of one quiz: Moodle's two reports, say, or an export and a newer one. */
export async function readFiles(files: InputFile[]): Promise<WeighedReading> {
  const results = await readEach(files);
  const concerns = results.flatMap(({ layout, concerns }) =>
    concerns.map((one) => describeConcern(one, layout.header)),
  );
  const reading = results
    .map((result) => result.reading)
    .reduce((older, newer) => {
      if (relationTo(older, newer, true).verdict === 'newer export') return updated(older, newer);
      const [first, second] = [older, newer].map(({ source }) => source.files[0]);
      throw new InputError(
        `${first} and ${second} are not the same attempt at the same quiz. Read them one at a time.`,
      );
    });
  return { ...reading, concerns };
}
