import { expose } from 'comlink';
import { encodeTexts } from './encoder/jobs';

const api = { encodeTexts };
export type EncoderApi = typeof api;
expose(api);
