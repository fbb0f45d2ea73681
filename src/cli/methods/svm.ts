import { svmScorer } from '../../core/scoring/published/scorer';
import { NO_WORD_LISTS } from '../../core/scoring/published/lists';
import type { Scorer } from '../../core/scoring/types';

export async function createScorer(): Promise<Scorer> {
  return svmScorer(NO_WORD_LISTS);
}
