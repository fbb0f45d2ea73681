import { range, sum } from 'd3-array';
import type { Gradebook } from '../gradebook';
import { dot } from '../math';
import { readsAsEnglish } from '../vectors';
import { keyWordsOf, wordsIn } from './key-words';
import { emptyPairs, type PairMatrix } from './similarity';

/** A shorter text is a column's heading, such as "Midterm part 2", whose vector would group by its number. */
const FEWEST_WORDS = 4;
/** The cosine of two unrelated questions of one subject. */
const UNRELATED = 0.2;

/** The questions' texts that are worth a sentence vector: English wording that names its subject. */
export function questionTextsOf(gradebooks: readonly Gradebook[]): string[] {
  return gradebooks.flatMap(({ questions }) => {
    const words = questions.map(({ text }) => wordsIn(text));
    const keyWords = keyWordsOf(words);
    const texts = questions
      .filter((_, i) => words[i].length >= FEWEST_WORDS && keyWords[i].size > 0)
      .map(({ text }) => text);
    return readsAsEnglish(texts) ? texts : [];
  });
}

/** The cosines of unit vectors; 0 where a question has none. */
export function meaningLikeness(vectors: readonly (Float32Array | undefined)[]): PairMatrix {
  const { size, values } = emptyPairs(vectors.length);
  const rows = vectors.map((vector) => vector && Float64Array.from(vector));
  rows.forEach((a, i) => {
    for (let j = 0; a && j < i; j++) {
      const b = rows[j];
      if (b) values[i * size + j] = values[j * size + i] = dot(a, 0, b, 0, a.length);
    }
  });
  return { size, values };
}

/** The cosines once the mean vector is taken from each, so that what all the questions share counts for nothing. */
export function withoutCommonMeaning({ size, values }: PairMatrix): PairMatrix {
  const toMean = range(size).map((row) => (1 + sum(values.subarray(row * size, (row + 1) * size))) / size);
  const ofMean = sum(toMean) / size;
  const lengths = toMean.map((product) => Math.sqrt(Math.max(1 - 2 * product + ofMean, 1e-6)));
  const centred = values.map((cosine, cell) => {
    const [a, b] = [Math.floor(cell / size), cell % size];
    return a === b ? 0 : (cosine - toMean[a] - toMean[b] + ofMean) / (lengths[a] * lengths[b]);
  });
  return { size, values: centred };
}

/** How alike two questions are by their words or by their meaning, whichever says more, from 0 to 1. */
export function closenessOf(words: PairMatrix, meaning?: PairMatrix): PairMatrix {
  if (!meaning) return words;
  const values = words.values.map((likeness, cell) =>
    Math.max(likeness, (meaning.values[cell] - UNRELATED) / (1 - UNRELATED)),
  );
  return { size: words.size, values };
}
