import { group, range } from 'd3-array';

const MOST_ROUNDS = 20;
const TINY = 1e-9;

/** Moves each item to the part that it has most affinity with, or to an empty one. Returns whether any moved. */
function moveItems(affinity: Float64Array, labels: Int32Array): boolean {
  const size = labels.length;
  const pulls = new Float64Array(size);
  let moved = false;
  for (let i = 0; i < size; i++) {
    pulls.fill(0);
    for (let j = 0; j < size; j++) pulls[labels[j]] += affinity[i * size + j];
    let best = labels[i];
    for (let label = 0; label < size; label++) if (pulls[label] > pulls[best] + TINY) best = label;
    moved ||= best !== labels[i];
    labels[i] = best;
  }
  return moved;
}

/** Joins pairs of parts that attract each other, the strongest first. Returns whether any were joined. */
function joinParts(affinity: Float64Array, labels: Int32Array): boolean {
  const size = labels.length;
  const between = new Float64Array(size * size);
  for (let i = 0; i < size; i++) {
    for (let j = 0; j < size; j++)
      if (labels[i] < labels[j]) between[labels[i] * size + labels[j]] += affinity[i * size + j];
  }
  const pairs: number[] = [];
  for (let pair = 0; pair < between.length; pair++) if (between[pair] > TINY) pairs.push(pair);
  const joined = new Map<number, number>();
  for (const pair of pairs.sort((a, b) => between[b] - between[a])) {
    const [first, second] = [Math.floor(pair / size), pair % size];
    if (!joined.has(first) && !joined.has(second)) joined.set(first, first).set(second, first);
  }
  labels.set(labels.map((label) => joined.get(label) ?? label));
  return pairs.length > 0;
}

/**
 * Correlation clustering: the parts within which the affinities add up to most, by local search. An affinity may be
 * negative, and that is what sets the number of parts. The matrix is symmetric, with 0 on its diagonal.
 */
export function partition(affinity: Float64Array, size: number): number[][] {
  const labels = Int32Array.from(range(size));
  for (let round = 0; round < MOST_ROUNDS; round++) {
    if (!moveItems(affinity, labels) && !joinParts(affinity, labels)) break;
  }
  return [...group(range(size), (item) => labels[item]).values()];
}
