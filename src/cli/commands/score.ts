import type { Prediction } from '../../core/scoring/types';
import { loadGradebook } from '../input';
import type { Options } from '../options';

export async function run(options: Options): Promise<{ predictions: Prediction[] }> {
  const gradebook = await loadGradebook(options.files);
  const { createScorer } = await import(`../methods/${options.scorer ? 'saved' : (options.method ?? 'default')}.ts`);
  return { predictions: await (await createScorer(options))(gradebook, options.seed) };
}
