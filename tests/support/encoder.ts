import { readEncoder } from '../../src/cli/encoder';

export const HAS_MODEL = readEncoder() !== undefined;
export const NO_MODEL = 'The sentence encoder has not been fetched: run node scripts/fetch-encoder.js.';
