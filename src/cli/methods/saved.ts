import { readFile } from 'node:fs/promises';
import { InputError } from '../../core/errors';
import { readScorer } from '../../core/scoring/saved/file';
import { LEWIS_SCORER } from '../../core/scoring/saved/lewis/shipped';
import { savedScorer } from '../../core/scoring/saved/scorer';
import type { Scorer } from '../../core/scoring/types';
import type { Options } from '../options';

export async function createScorer({ scorer = 'lewis', method }: Options): Promise<Scorer> {
  if (method) throw new InputError('Give either --scorer or --method, not both.');
  if (scorer === 'lewis') return savedScorer(LEWIS_SCORER);
  const text = await readFile(scorer, 'utf8').catch(() => {
    throw new InputError(`There is no scorer file at ‘${scorer}’. Name a saved scorer's file, or ‘lewis’.`);
  });
  return savedScorer(readScorer(text));
}
