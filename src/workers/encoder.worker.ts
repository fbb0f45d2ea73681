import { expose } from 'comlink';
import { reducedMeanings } from '../core/vectors';
import { download, encodeTexts } from '../services/encoder/jobs';

const api = { download, encodeTexts, reducedMeanings };
export type EncoderApi = typeof api;
expose(api);
