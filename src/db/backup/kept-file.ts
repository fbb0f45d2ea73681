// The file that the teacher chose for Reteach to keep current.
import { bankStamp } from '../bank/upkeep';
import { listClasses } from '../classes';
import { newId } from '../ids';
import { db } from '../schema';
import type { KeptFile } from '../types';
import { storedEmbeddings } from '../vectors';

export interface Keeping {
  file: KeptFile;
  /** Changes with anything that a backup holds. Undefined where there is nothing of the teacher's to back up. */
  stamp?: string;
}

async function stampOfWork(): Promise<string | undefined> {
  const classes = await listClasses();
  if (classes.every(({ invented }) => invented)) return undefined;
  return JSON.stringify([
    classes.map(({ revision, quizzes }) => [revision, quizzes.length]),
    await bankStamp(),
    await db.library.toCollection().primaryKeys(),
    (await storedEmbeddings()).map(({ version }) => version),
  ]);
}

export async function loadKeeping(): Promise<Keeping | undefined> {
  const [file] = await db.keptFile.toArray();
  return file && { file, stamp: await stampOfWork() };
}

export function isBehind({ file, stamp }: Keeping): boolean {
  return stamp !== undefined && stamp !== file.stamp;
}

export function keepIn(handle: FileSystemFileHandle): Promise<void> {
  return db.transaction('rw', db.keptFile, async () => {
    await db.keptFile.clear();
    await db.keptFile.add({ id: newId(), handle });
  });
}

export function stopKeeping(): Promise<void> {
  return db.keptFile.clear();
}
