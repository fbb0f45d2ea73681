import { range, sort, sum } from 'd3-array';
import { countHolders } from '../../text';
import { partition } from '../partition';
import type { Sentence } from './prose';

/** Two terms go together when they stand within so many terms of each other in a sentence. */
const REACH = 4;
/** How many times oftener than by chance they must do so, to attract each other. */
const RESOLUTION = 1.3;
const MOST_TERMS = 300;

/** Terms that go together, each with how strongly the others hold it. */
export type Theme = Map<number, number>;

/** For each pair of the terms: in how many answers they stand together. One answer alone makes no pair. */
function countPairs(sentences: readonly Sentence[], width: number, terms: readonly number[]): Float64Array {
  const size = terms.length;
  const places = new Int32Array(width).fill(-1);
  terms.forEach((term, place) => (places[term] = place));
  const counts = new Float64Array(size * size);
  const lastSeenIn = new Int32Array(size * size).fill(-1);
  for (const { sequence, answer } of sentences) {
    for (let at = 0; at < sequence.length; at++) {
      for (let next = at + 1; next <= at + REACH && next < sequence.length; next++) {
        const [i, j] = [places[sequence[at]], places[sequence[next]]];
        if (i < 0 || j < 0 || i === j || lastSeenIn[i * size + j] === answer) continue;
        lastSeenIn[i * size + j] = lastSeenIn[j * size + i] = answer;
        counts[j * size + i] = ++counts[i * size + j];
      }
    }
  }
  return counts.map((count) => (count > 1 ? count : 0));
}

/**
 * The communities of the graph of terms, by modularity (Newman 2006), the strongest first. The graph has the commonest
 * terms that it `mayUse`, given how many of the sentences hold them.
 */
export function themesIn(
  sentences: readonly Sentence[],
  width: number,
  mayUse: (term: number, holders: number) => boolean,
): Theme[] {
  const holders = countHolders(
    sentences.map(({ terms }) => terms),
    width,
  );
  const usable = range(width).filter((term) => mayUse(term, holders[term]));
  const terms = sort(usable, (term) => -holders[term]).slice(0, MOST_TERMS);
  const size = terms.length;
  const counts = countPairs(sentences, width, terms);
  const degrees = terms.map((_, i) => sum(counts.subarray(i * size, (i + 1) * size)));
  const total = sum(degrees) || 1;
  const affinity = counts.map((count, cell) => {
    const [i, j] = [Math.floor(cell / size), cell % size];
    return i === j ? 0 : count - (RESOLUTION * degrees[i] * degrees[j]) / total;
  });
  const themes = partition(affinity, size)
    .filter((part) => part.length > 1)
    .map((part): Theme => new Map(part.map((i) => [terms[i], sum(part, (j) => affinity[i * size + j])])));
  return sort(themes, (theme) => -sum(theme.values()));
}
