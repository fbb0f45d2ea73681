import { expose } from 'comlink';
import { coverageOf } from '../core/embeddings/words/embedding';
import { trainWord2Vec } from '../core/embeddings/words/word2vec';
import { probeWebGl } from './embedding/graphics';
import { embed, readGloveFile, trainLstmOn } from './embedding/jobs';

const api = { coverageOf, embed, probeWebGl, readGloveFile, trainLstmOn, trainWord2Vec };
export type EmbeddingApi = typeof api;
expose(api);
