import { defaultScorer } from '../../core/scoring/default';
import type { Scorer } from '../../core/scoring/types';

export async function createScorer(): Promise<Scorer> {
  return defaultScorer;
}
