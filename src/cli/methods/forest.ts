import { forestMisconception } from '../../core/forest/misconception';
import { misconceptionScorer } from '../../core/sampler/misconception-scorer';
import type { Scorer } from '../../core/scoring/types';
import { embeddingFromOptions } from '../embedding';
import type { Options } from '../options';

export async function createScorer(options: Options): Promise<Scorer> {
  return misconceptionScorer(await embeddingFromOptions(options), forestMisconception);
}
