import { InputError } from '../../core/errors';
import { isVectorMethod } from '../../core/gradebook';
import { LEARNING_SCORERS, predictWith, type Prediction } from '../../core/scoring';
import { loadGradebook } from '../input';
import { chooseName, type Options } from '../options';
import { scorerFromOptions } from '../scorer';

export async function run(options: Options): Promise<{ predictions: Prediction[] }> {
  if (options.scorer && options.method) throw new InputError('Give either --scorer or --method, not both.');
  const method = options.scorer ? 'saved' : chooseName('method', options.method ?? 'default', LEARNING_SCORERS);
  if (options.embedding && !isVectorMethod(method)) {
    throw new InputError('--embedding goes with --method sampler or --method forest.');
  }
  const gradebook = await loadGradebook(options.files, options.pack);
  return {
    predictions: await predictWith(await scorerFromOptions(method, gradebook, options), gradebook, options.seed),
  };
}
