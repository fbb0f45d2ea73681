import { mean, range } from 'd3-array';
import type { Example, Question } from '../gradebook';
import { dot, dotRow, type SparseRows } from '../math';
import { once } from '../once';
import type { Meanings } from '../vectors';
import { claimsOf, type Claim } from './claims';
import { readCorpus, type Corpus } from './corpus';
import { examplesFor } from './examples';
import { kindVectors } from './mixture';
import { sampleOf, sumOf } from './rows';
import { blend, meaningVectors, pairVectors, rarityWeights, termWeights, wordVectors } from './views';

/** One question's answers, and after them its examples, as rows. It owes nothing to any decision on the answers. */
export interface Space {
  corpus: Corpus;
  /** How many of the rows are answers. */
  size: number;
  examples: Example[];
  claims: () => Claim[];
  /** By term: its weight in `words`. */
  weights: Float64Array;
  words: SparseRows;
  /** The sentence vectors as they are, and less the question's topic. Unset unless every text has one. */
  sentences?: Float64Array[];
  meaning?: SparseRows;
  /** By words, their order and meaning together. */
  likeness: () => SparseRows;
  /** The chance that two texts are of one kind. */
  kinds: () => SparseRows;
  /** A blend of those two, by which ideas are read. */
  kinship: () => SparseRows;
  /** By answer: how much more than usual the class agrees with it. Right answers agree, and wrong ones go their own ways. */
  consensus: () => Float64Array;
}

/** So many answers tell enough by their words, and a vector for each would take much memory. */
const MOST_WITH_MEANINGS = 2500;
const MOST_CLASSMATES = 60;
const NEAREST_SHARE = 1 / 6;
const WORDS_SHARE = 0.2;
const USUAL = { agreement: 0.8, share: 0.3 };
/** The mixture's share in the likeness by which ideas are read. */
const KIND_SHARE = 0.3;

/** Each answer's mean cosine with the other answers. */
function likenessToAll(view: SparseRows, size: number): Float64Array {
  const total = sumOf(view, range(size));
  return new Float64Array(size).map((_, row) => (dotRow(view, row, total) - 1) / size);
}

/** Each answer's mean cosine with those of the other answers that are nearest to it. */
function likenessToNearest(sentences: Float64Array[], size: number): Float64Array {
  const others = Int32Array.from(sampleOf(range(size), MOST_CLASSMATES));
  const cosines = new Float64Array(others.length);
  const nearest = Math.max(1, Math.floor(NEAREST_SHARE * others.length));
  return new Float64Array(size).map((_, row) => {
    const own = sentences[row];
    others.forEach((other, at) => (cosines[at] = other === row ? 0 : dot(own, 0, sentences[other], 0, own.length)));
    return mean(cosines.sort().subarray(-nearest)) ?? 0;
  });
}

/** Less their mean or, where there is a `usual` one, less a point between the two: a class that agrees has more right answers. */
function centred(values: Float64Array, usual?: number): Float64Array {
  const own = mean(values) ?? 0;
  const centre = own + USUAL.share * ((usual ?? own) - own);
  return values.map((value) => value - centre);
}

export function spaceOf(question: Question, answers: readonly string[], meanings?: Meanings): Space {
  const examples = examplesFor(question, answers);
  const size = answers.length;
  const texts = [...answers, ...examples.map(({ text }) => text)];
  const corpus = readCorpus(question, texts);
  const worth = termWeights(corpus);
  const weights = rarityWeights(corpus, worth);
  const words = wordVectors(corpus, weights);
  const sentences =
    meanings && size > 0 && size <= MOST_WITH_MEANINGS && texts.every((text) => meanings.has(text))
      ? texts.map((text) => new Float64Array(meanings.get(text) as Float32Array))
      : undefined;
  const meaning = sentences && meaningVectors(sentences, size);

  const wording = once(() => blend([words, 0.5], [pairVectors(corpus), 0.5]));
  const likeness = once(() => (meaning ? blend([wording(), 0.5], [meaning, 0.5]) : wording()));
  // The first findings come from words, and the teacher is waiting for them.
  const kinds = once(() => kindVectors(corpus, worth, meaning !== undefined));
  const consensus = once(() => {
    const byWords = likenessToAll(wording(), size);
    if (!sentences) return centred(byWords);
    const agreement = likenessToNearest(sentences, size).map((value, row) => value + WORDS_SHARE * byWords[row]);
    return centred(agreement, USUAL.agreement);
  });
  return {
    corpus,
    size,
    examples,
    weights,
    words,
    sentences,
    meaning,
    likeness,
    kinds,
    consensus,
    claims: once(() => claimsOf(corpus)),
    kinship: once(() => blend([likeness(), 1 - KIND_SHARE], [kinds(), KIND_SHARE])),
  };
}
