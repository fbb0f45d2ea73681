import type { Embedding } from '../embeddings/types';
import type { Scorer } from '../scoring/types';
import { fitSampler } from './fit';
import { misconceptionScorer } from './misconception-scorer';
import { DEFAULT_K } from './model';
import { predictMisconception } from './predict';

export function samplerScorer(embedding: Embedding, k = DEFAULT_K): Scorer {
  return misconceptionScorer(embedding, (observations, rows, seed) =>
    predictMisconception(fitSampler(observations, observations.labels, { k, seed }), observations, rows),
  );
}
