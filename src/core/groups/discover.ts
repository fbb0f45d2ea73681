import { greatestIndex, group } from 'd3-array';
import { clash } from './claims';
import { partition } from './partition';
import type { Representation } from './representation';
import { nearestParts, pairwise, sampleOf, without } from './rows';

/** How readily answers are grouped. */
export interface Grain {
  /** The chance of being of one kind above which two answers attract each other. */
  threshold: number;
  /** Modularity's resolution: the share of the likeness expected by chance that counts against a pair. */
  resolution: number;
}

/** The weight of the answers' own words, beside their memberships. */
const WORD_WEIGHT = 1.4;
const CLASH_AFFINITY = -1;

/** a_ij = (c_ij − threshold) + λ (s_ij − resolution · d_i d_j / Σd), for memberships c and words s with degrees d. */
function affinities({ memberships, words, claims }: Representation, rows: number[], grain: Grain): Float64Array {
  const size = rows.length;
  const affinity = pairwise(memberships, rows);
  const likeness = pairwise(words, rows);
  const degrees = new Float64Array(size);
  for (let pair = 0; pair < likeness.length; pair++) degrees[pair % size] += likeness[pair];
  const chance = grain.resolution / degrees.reduce((total, degree) => total + degree, 1e-9);
  for (let i = 0; i < size; i++) {
    for (let j = 0; j < i; j++) {
      const [a, b] = [claims[rows[i]], claims[rows[j]]];
      const pair = i * size + j;
      const beyondChance = likeness[pair] - chance * degrees[i] * degrees[j];
      const value = affinity[pair] - grain.threshold + WORD_WEIGHT * beyondChance;
      affinity[pair] = affinity[j * size + i] = clash(a, b) ? CLASH_AFFINITY : value;
    }
  }
  return affinity;
}

/** Puts answers that have the same terms in the part that holds most of them. */
function reunited(parts: number[][], { claims }: Representation): number[][] {
  const placed = parts.flatMap((rows, part) => rows.map((row) => ({ row, part })));
  const result = parts.map((): number[] => []);
  for (const twins of group(placed, ({ row }) => claims[row].identity).values()) {
    const votes = [...group(twins, ({ part }) => part).values()];
    const { part } = votes[greatestIndex(votes, (vote) => vote.length) ?? 0][0];
    for (const { row } of twins) result[part].push(row);
  }
  return result.filter((rows) => rows.length > 0);
}

/** Divides the rows into parts that say the same. Some may be of one row, or hold a row that has little company. */
export function discover(representation: Representation, rows: number[], grain: Grain): number[][] {
  const sample = sampleOf(rows);
  const found = partition(affinities(representation, sample, grain), sample.length);
  const parts = found.map((items) => items.map((item) => sample[item]));
  const others = without(rows, sample);
  const shared = parts.filter((members) => members.length > 1);
  nearestParts(representation.blend, others, shared).forEach(({ part }, at) => {
    if (part < 0) parts.push([others[at]]);
    else shared[part].push(others[at]);
  });
  return reunited(parts, representation);
}
