/**
 * Sentence vectors of unit length, by the exact text. A method that is given none works from words alone, and so it
 * does on a question whose texts are missing, as those in a language that the encoder does not know are.
 */
export type Meanings = ReadonlyMap<string, Float32Array>;

export const MEANING_DIMENSION = 384;
/** As an embedding for the sampler, whose work grows with the square of this. */
export const REDUCED_DIMENSION = 40;

export const RUNTIME_NAME = 'ort-wasm-simd-threaded.wasm';

/** What the encoder runs from: ONNX Runtime's WebAssembly, the network, and its tokenizer's JSON. */
export type EncoderFiles<File = Uint8Array> = Record<'runtime' | 'network' | 'tokenizer', File>;

/** One call at a time. */
export type Encode = (texts: readonly string[]) => Promise<Float32Array[]>;

export interface PinnedFile {
  name: string;
  bytes: number;
  sha256: string;
}
