import { mean } from 'd3-array';
import { buildRows, type SparseRows } from '../math';
import { vectorLength, weighByRarity } from '../text';
import type { Phrases } from './phrases';

/** A pair of words repeats what its two words already say, so it counts for less. */
const PAIR_WEIGHT = 0.5;

export interface Centre {
  /** By phrase number, of unit length. */
  weights: Map<number, number>;
  /** The mean length of its texts' vectors. */
  usualLength: number;
}

/** Likeness between texts over their phrases, each weighted by its inverse document frequency. */
export class Likeness {
  readonly #inText: number[][];
  readonly #weights: Float64Array;
  readonly #lengths: Float64Array;
  readonly #usualLength: number;
  #vectors: SparseRows | undefined;

  constructor({ inText, terms }: Phrases) {
    const weights = weighByRarity(
      inText,
      terms.length,
      (holders, phrase) => Math.log(1 + inText.length / holders) * (terms[phrase].includes(' ') ? PAIR_WEIGHT : 1),
    );
    this.#inText = inText;
    this.#weights = weights;
    this.#lengths = new Float64Array(inText.map((phrases) => vectorLength(phrases, weights) || 1));
    this.#usualLength = mean(this.#lengths) ?? 1;
  }

  /** A row for each text, with its length drawn towards the usual one, so that saying more besides costs less. */
  get vectors(): SparseRows {
    const usual = this.#usualLength;
    return (this.#vectors ??= buildRows(this.#inText.length, (text, put) => {
      const length = Math.sqrt(this.#lengths[text] * usual);
      for (const phrase of this.#inText[text]) put(phrase, this.#weights[phrase] / length);
    }));
  }

  centreOf(texts: readonly number[]): Centre {
    const weights = new Map<number, number>();
    for (const text of texts) {
      for (const phrase of this.#inText[text]) weights.set(phrase, (weights.get(phrase) ?? 0) + this.#weights[phrase]);
    }
    let squares = 0;
    for (const weight of weights.values()) squares += weight ** 2;
    for (const [phrase, weight] of weights) weights.set(phrase, weight / Math.sqrt(squares));
    return { weights, usualLength: mean(texts, (text) => this.#lengths[text]) ?? 1 };
  }

  /** The cosine, with the text's length drawn towards the usual one, so that saying more besides costs less. */
  to({ weights, usualLength }: Centre, text: number): number {
    let sum = 0;
    for (const phrase of this.#inText[text]) sum += (weights.get(phrase) ?? 0) * this.#weights[phrase];
    return sum / Math.sqrt(this.#lengths[text] * usualLength);
  }

  /** The texts, the most like the others first. */
  typicalFirst(texts: readonly number[]): number[] {
    const centre = this.centreOf(texts);
    const scored = texts.map((text) => ({ text, likeness: this.to(centre, text) }));
    return scored.sort((a, b) => b.likeness - a.likeness).map(({ text }) => text);
  }
}
