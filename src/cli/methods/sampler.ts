import { samplerScorer } from '../../core/sampler/scorer';
import type { Scorer } from '../../core/scoring/types';
import { embeddingFromOptions } from '../embedding';
import type { Options } from '../options';

export async function createScorer(options: Options): Promise<Scorer> {
  return samplerScorer(await embeddingFromOptions(options), options.k);
}
