// Ways of seeing a corpus. In each, a text is a row of unit length, so that the dot product of two is their cosine.
import { mean } from 'd3-array';
import { buildRows, joinColumns, type SparseRows } from '../math';
import { unitRows, weighByRarity } from '../text';
import type { Corpus } from './corpus';
import { TUNED } from './tuned';

/** The share of texts with a digit from which a question is about numbers. */
const FIGURING = 0.4;
const DIGIT = /\d/;
const STOP_WORD = 0.1;
const MOST_BREVITY = 1.6;
/** A term is paired with so many of those that follow it. */
const REACH = 3;

/**
 * By term: how much it counts. A word that short answers use ("soil") carries an idea by itself, while one found only
 * in long answers restates the question.
 */
export function termWeights({ answers, vocabulary }: Corpus): Float64Array {
  const typical = mean(answers, ({ content }) => content.length) ?? 1;
  const uses = new Float64Array(vocabulary.terms.length).fill(2);
  const brevity = uses.slice();
  for (const { features, content } of answers) {
    for (const term of features) {
      uses[term]++;
      brevity[term] += (typical + 1) / (content.length + 1);
    }
  }
  // Where few write figures, a number is a word like any other: "half of the Moon".
  const figuring = Math.min(1, (mean(answers, ({ text }) => Number(DIGIT.test(text))) ?? 0) / FIGURING);
  const number = 1 + (TUNED.number - 1) * figuring;
  const byKind = { number, fraction: number, stop: STOP_WORD, negation: 1, operator: 1, denial: 1 };
  return Float64Array.from(vocabulary.kinds, (kind, term) =>
    kind === 'word' ? Math.min(MOST_BREVITY, brevity[term] / uses[term]) ** 2 : byKind[kind],
  );
}

/** Those weights, raised for a rare term, but not for one so rare that no other text could share it. */
export function rarityWeights(corpus: Corpus, weights = termWeights(corpus)): Float64Array {
  const texts = corpus.answers.map(({ features }) => features);
  return weighByRarity(texts, weights.length, (holders, term) => {
    const rarity = Math.log((texts.length + 1) / holders) + 0.5;
    return holders && (weights[term] * Math.sqrt(rarity) * holders) / (holders + 1);
  });
}

export function wordVectors(corpus: Corpus, weights = rarityWeights(corpus)): SparseRows {
  return unitRows(
    corpus.answers.map(({ features }) => features),
    () => weights,
  );
}

/** Terms and their ordered pairs, which keep who does what to whom, and what a "not" applies to. */
export function pairVectors({ answers, vocabulary: { terms } }: Corpus): SparseRows {
  const columns = new Map<number, number>();
  const own = new Set<number>();
  return buildRows(answers.length, (row, put) => {
    const { sequence } = answers[row];
    own.clear();
    for (let first = 0; first < sequence.length; first++) {
      own.add(sequence[first]);
      for (let last = first + 1; last <= first + REACH && last < sequence.length; last++) {
        const pair = sequence[first] * terms.length + sequence[last];
        let column = columns.get(pair);
        if (column === undefined) columns.set(pair, (column = terms.length + columns.size));
        own.add(column);
      }
    }
    const value = 1 / Math.sqrt(own.size);
    for (const column of own) put(column, value);
  });
}

/** The sentence vectors less what the class's `size` answers have in common, which is the question's topic. */
export function meaningVectors(vectors: readonly Float64Array[], size: number): SparseRows {
  const centre = new Float64Array(vectors[0].length);
  for (const vector of vectors.slice(0, size)) vector.forEach((value, at) => (centre[at] += value / (size + 1)));
  return buildRows(vectors.length, (row, put) => {
    const rest = vectors[row].map((value, at) => value - centre[at]);
    const length = Math.hypot(...rest) || 1;
    rest.forEach((value, column) => put(column, value / length));
  });
}

/** The view whose dot products are the weighted sum of these views'. */
export function blend(...views: [view: SparseRows, share: number][]): SparseRows {
  return joinColumns(
    views.map(([view, share]) => ({ ...view, values: view.values.map((value) => value * Math.sqrt(share)) })),
  );
}
