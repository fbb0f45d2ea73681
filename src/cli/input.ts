import { readFile, stat } from 'node:fs/promises';
import { basename } from 'node:path';
import { InputError } from '../core/errors';
import { arrange, NO_DECISIONS, type Gradebook } from '../core/gradebook';
import { checkFileSize } from '../formats/limits';
import { readFiles, type WeighedReading } from '../formats/read';
import type { InputFile } from '../formats/types';
import { describeDefault } from '../formats/messages';

const MOST_REMARKS = 10;

async function load(path: string, checkSize = checkFileSize): Promise<InputFile> {
  const info = await stat(path).catch(() => undefined);
  if (!info || info.isDirectory()) throw new InputError(`There is no file at ‘${path}’.`);
  checkSize(info.size);
  return { name: basename(path), bytes: await readFile(path) };
}

function remarkOn(remarks: string[]): void {
  for (const remark of remarks.slice(0, MOST_REMARKS)) console.error(remark);
  if (remarks.length > MOST_REMARKS) console.error(`… and ${remarks.length - MOST_REMARKS} more like these.`);
}

/** Reads the files of one quiz. Where the app would ask, it takes the default and says so on standard error. */
export async function loadReading(paths: string[]): Promise<WeighedReading> {
  if (paths.length === 0) throw new InputError('Name the file to read.');
  const reading = await readFiles(await Promise.all(paths.map((path) => load(path))));
  const { doubts, notes } = reading.source;
  remarkOn([...reading.concerns.map((concern) => `In doubt. ${concern}`), ...doubts.map(describeDefault), ...notes]);
  return reading;
}

/** With `packPath`, the questions have that pack's schemes. */
export async function loadGradebook(paths: string[], packPath?: string): Promise<Gradebook> {
  if (packPath === undefined) return arrange((await loadReading(paths)).gradebook, NO_DECISIONS);
  const [{ checkPackSize, readPackBytes }, { withPack }] = await Promise.all([
    import('../formats/pack/file'),
    import('../formats/pack/apply'),
  ]);
  const pack = readPackBytes((await load(packPath, checkPackSize)).bytes);
  const { gradebook, remarks } = withPack((await loadReading(paths)).gradebook, pack);
  remarkOn(remarks);
  return gradebook;
}
