import { group, range } from 'd3-array';
import { env, InferenceSession, Tensor } from 'onnxruntime-web/wasm';
import { startTokenizer } from './tokens';
import { MEANING_DIMENSION, type Encode, type EncoderFiles } from './types';

/** More tokens in one run take more memory and save no more time. */
const TOKENS_A_RUN = 128;

export function setRuntime(runtime: Uint8Array): void {
  env.wasm.numThreads = 1;
  env.wasm.wasmBinary = runtime;
}

/** The file is the graph's size, the graph and its weights, as `scripts/encoder/network.py` writes them. */
function load(network: Uint8Array): Promise<InferenceSession> {
  const graphStart = Uint32Array.BYTES_PER_ELEMENT;
  const graphEnd = graphStart + new DataView(network.buffer, network.byteOffset).getUint32(0, true);
  return InferenceSession.create(network.subarray(graphStart, graphEnd), {
    externalData: [{ path: 'weights', data: network.subarray(graphEnd) }],
    // It is fused already.
    graphOptimizationLevel: 'disabled',
  });
}

/**
 * Starts the network that `scripts/encoder` trains. Only texts of one length share a run, and each token is rounded to
 * 8 bits on its own scale, so a vector owes nothing to its neighbours.
 */
export async function startEncoder(files: EncoderFiles): Promise<Encode> {
  setRuntime(files.runtime);
  const session = await load(files.network);
  const tokenize = startTokenizer(files.tokenizer);

  return async (texts) => {
    const tokens = texts.map(tokenize);
    const vectors = new Array<Float32Array>(texts.length);
    for (const [length, waiting] of group(range(texts.length), (row) => tokens[row].length)) {
      while (waiting.length > 0) {
        const rows = waiting.splice(0, Math.ceil(TOKENS_A_RUN / length));
        const ids = Int32Array.from(rows.flatMap((row) => tokens[row]));
        const output = await session.run({ ids: new Tensor('int32', ids, [rows.length, length]) });
        const values = output.vectors.data as Float32Array;
        rows.forEach((row, i) => (vectors[row] = values.slice(i * MEANING_DIMENSION, (i + 1) * MEANING_DIMENSION)));
      }
    }
    return vectors;
  };
}
