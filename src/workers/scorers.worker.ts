import { expose } from 'comlink';
import type { Gradebook } from '../core/gradebook/types';
import { DEFAULT_SEED } from '../core/math/random';
import { svmScorer } from '../core/scoring/published/scorer';
import { validatePipeline } from '../core/scoring/published/validate';
import { reviewWords } from '../core/scoring/published/review';
import type { SavedScorer } from '../core/scoring/saved/file';
import { savedScorer } from '../core/scoring/saved/scorer';
import { trainScorer } from '../core/scoring/saved/train';

const api = {
  validatePipeline,
  reviewWords,
  trainScorer,
  predictSaved: (gradebook: Gradebook, scorer: SavedScorer) => savedScorer(scorer)(gradebook, DEFAULT_SEED),
  predictPublished: (gradebook: Gradebook, ...settings: Parameters<typeof svmScorer>) =>
    svmScorer(...settings)(gradebook, DEFAULT_SEED),
};
export type ScorersApi = typeof api;
expose(api);
