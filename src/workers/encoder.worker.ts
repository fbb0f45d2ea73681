import { expose } from 'comlink';
import { reducedMeanings } from '../core/encoder/embedding';
import { encodeTexts } from './encoder/jobs';

const api = { encodeTexts, reducedMeanings };
export type EncoderApi = typeof api;
expose(api);
