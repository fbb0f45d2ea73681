// What the reader adds to a card: whether it is likely wrong, and what else it may be the same as.
import { greatest, mean } from 'd3-array';
import type { Question } from '../gradebook';
import { coverageOf, sampleOf, TUNED, type Reading } from '../reader';
import { likenesses } from './affinity';
import type { Cluster } from './cluster';
import type { Group } from './types';

/** What is called likely right is folded away, so that takes more than an even chance. */
const LIKELY_RIGHT = 0.6;
const LIKE_REFERENCE = 0.7;
const MOST_COMPARED = 8;

export function leaningsOf(reading: Reading, question: Question, clusters: readonly Cluster[], groups: readonly Group[]): Group[] {
  const { chances, support, space } = reading;
  const coverage = coverageOf(space);
  const meanOf = (values: Float64Array | undefined, rows: number[]): number => (values && mean(rows, (row) => values[row])) ?? 0;
  function likelyOf({ rows, idea }: Cluster): Group['likely'] {
    const known = reading.ideas.find((each) => each.idea === idea)?.verdict ?? 'unknown';
    if (known !== 'unknown') return known;
    if (!support) return undefined;
    const chance = meanOf(chances, rows);
    return chance < TUNED.wrongBelow ? 'wrong' : chance >= LIKELY_RIGHT && meanOf(support, rows) > 0 ? 'right' : undefined;
  }
  return groups.map((group, at) => {
    const { rows } = clusters[at];
    const likely = group.verdict === 'unknown' ? likelyOf(clusters[at]) : undefined;
    const likeReference = meanOf(coverage, rows) >= LIKE_REFERENCE && (group.verdict === 'right' || meanOf(chances, rows) >= LIKELY_RIGHT);
    return { ...group, ...(likely && { likely }), ...(likeReference && { likeReference }) };
  });
}
