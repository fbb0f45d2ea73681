// The hub's network as it comes, which ours is measured against.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { InferenceSession, Tensor } from 'onnxruntime-web/wasm';
import { readEncoder } from '../../src/cli/encoder';
import { MEANING_DIMENSION, type Encode } from '../../src/core/vectors';
import { setRuntime } from '../../src/core/vectors/encoder/encoder';
import model from '../../src/core/vectors/encoder/model.json' with { type: 'json' };
import { startTokenizer } from '../../src/core/vectors/encoder/tokens';
import { STOCK_FOLDER } from './tuning.js';

const NETWORK = join(STOCK_FOLDER, model.stock.name);

export const hasStock = (): boolean => existsSync(NETWORK);

/** The mean of the tokens' states, at unit length. */
function pooled(states: Float32Array): Float32Array {
  const vector = new Float32Array(MEANING_DIMENSION);
  for (let i = 0; i < states.length; i++) vector[i % MEANING_DIMENSION] += states[i];
  const length = Math.hypot(...vector);
  return vector.map((value) => value / length);
}

/** It takes one text a run, since this network rounds a whole batch on one scale. */
export async function startStock(): Promise<Encode> {
  const files = readEncoder();
  if (!files || !hasStock()) throw new Error('Delete public/encoder, and run node scripts/fetch-encoder.js.');
  setRuntime(files.runtime);
  const session = await InferenceSession.create(readFileSync(NETWORK));
  const tokenize = startTokenizer(files.tokenizer);

  return async (texts) => {
    const vectors: Float32Array[] = [];
    for (const ids of texts.map(tokenize)) {
      const row = (values: BigInt64Array): Tensor => new Tensor('int64', values, [1, ids.length]);
      const { last_hidden_state: states } = await session.run({
        input_ids: row(BigInt64Array.from(ids, BigInt)),
        attention_mask: row(new BigInt64Array(ids.length).fill(1n)),
        token_type_ids: row(new BigInt64Array(ids.length)),
      });
      vectors.push(pooled(states.data as Float32Array));
    }
    return vectors;
  };
}
