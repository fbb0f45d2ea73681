import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { cumsum } from 'd3-array';
import model from '../core/vectors/encoder/model.json' with { type: 'json' };
import { MEANING_DIMENSION, RUNTIME_NAME, type Encode, type EncoderFiles } from '../core/vectors';
import { InputError } from '../core/errors';

// A clone has the first two; an installed package has only the built site.
const FOLDERS = ['public/encoder', 'node_modules/onnxruntime-web/dist', 'dist/encoder'];

/** Texts that several threads work through. Both arrays are in shared memory. */
export interface SharedJob {
  shares: readonly string[][];
  /** The next share that no thread has taken. */
  next: Int32Array;
  vectors: Float32Array;
}

const find = (name: string): URL | undefined =>
  FOLDERS.map((folder) => new URL(`../../${folder}/${name}`, import.meta.url)).find(existsSync);

/** Undefined where the model has not been fetched. */
export function readEncoder(): EncoderFiles | undefined {
  const found = [RUNTIME_NAME, model.network.name, model.tokenizer.name].map(find);
  if (!found.every((file) => file !== undefined)) return undefined;
  const [runtime, network, tokenizer] = found.map((file) => readFileSync(file));
  const sha256 = (bytes: Buffer): string => createHash('sha256').update(bytes).digest('hex');
  if (sha256(network) !== model.network.sha256 || sha256(tokenizer) !== model.tokenizer.sha256) {
    throw new InputError('The sentence encoder’s files are damaged. Build or install again, or pass --words-only.');
  }
  return { runtime, network, tokenizer };
}

/** Encodes texts until none is left. */
export async function takePart(encode: Encode, { shares, next, vectors }: SharedJob): Promise<void> {
  const starts = [0, ...cumsum(shares, ({ length }) => length)];
  for (let share; (share = Atomics.add(next, 0, 1)) < shares.length;) {
    const own = await encode(shares[share]);
    own.forEach((vector, row) => vectors.set(vector, (starts[share] + row) * MEANING_DIMENSION));
  }
}
