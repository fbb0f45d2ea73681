export { rowsAt } from './distinct';
export { comesFrom, DEFAULT_EMBEDDING, EMBEDDINGS, embeddingsFrom, type EmbeddingFrom } from './embeddings';
export { reducedMeanings } from './encoder/embedding';
export { readsAsEnglish } from './encoder/english';
export { inShares, threadsFor } from './encoder/sharing';
export { MOST_TEXTS, obstacleTo, refuseTooMany, textsOf, writtenTexts, type Obstacle } from './encoder/texts';
export {
  MEANING_DIMENSION,
  REDUCED_DIMENSION,
  RUNTIME_NAME,
  type Encode,
  type EncoderFiles,
  type Meanings,
  type PinnedFile,
} from './encoder/types';
export type { LstmModel } from './lstm/model';
export type { LstmTrainingOptions } from './lstm/train';
export { embeddingOf } from './model';
export { lengthProblem, usefulLength } from './notes';
export { SHIPPED_DIMENSION } from './shipped';
export type { Embedding, EmbeddingModel, TrainingStep, Vectors, WordVectors } from './types';
export { coverageOf, vocabularyOf, wordEmbedding } from './words/embedding';
export { readGlove } from './words/glove';
export { trainWord2Vec } from './words/word2vec';
export { worthEncoding } from './encoder/worth-encoding';
