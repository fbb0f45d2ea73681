/**
 * Sentence vectors of unit length, by the exact text. A method that is given none works from words alone, as it does
 * when the texts are in a language that the encoder does not know.
 */
export type Meanings = ReadonlyMap<string, Float32Array>;
