import { InputError } from '../../core/errors';
import type { Prediction, Scorer } from '../../core/scoring/types';
import { loadGradebook } from '../input';
import { choose, type Options } from '../options';

const METHODS: Record<string, () => Promise<{ createScorer: (options: Options) => Promise<Scorer> }>> = {
  default: () => import('../methods/default'),
  sampler: () => import('../methods/sampler'),
  forest: () => import('../methods/forest'),
  svm: () => import('../methods/svm'),
};

export async function run(options: Options): Promise<{ predictions: Prediction[] }> {
  const { method = 'default', scorer: saved, embedding } = options;
  const { createScorer } = await (saved ? import('../methods/saved') : choose('method', method, METHODS)());
  if (embedding && method !== 'sampler' && method !== 'forest') {
    throw new InputError('--embedding goes with --method sampler or --method forest.');
  }
  const gradebook = await loadGradebook(options.files);
  const scorer = await createScorer(options);
  return { predictions: await scorer(gradebook, options.seed) };
}
