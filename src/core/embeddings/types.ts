import type { OnProgress } from '../progress';

/** One vector a row, row after row. */
export interface Vectors {
  count: number;
  dimension: number;
  values: Float32Array;
}

export type EmbeddingName = 'lstm' | 'word2vec' | 'glove';

/** Turns each text into a vector (the paper's f). */
export interface Embedding {
  dimension: number;
  embed(texts: readonly string[], onProgress?: OnProgress): Promise<Vectors>;
}
