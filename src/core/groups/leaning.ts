// What the reader adds to a card: whether it is likely wrong, and what else it may be the same as.
import { maxIndex, mean } from 'd3-array';
import type { Question } from '../gradebook';
import { dot } from '../math';
import { centreOf, coverageOf, sampleOf, TUNED, type Reading } from '../reader';
import { likenesses } from './affinity';
import type { Cluster } from './cluster';
import type { Group } from './types';

/** What is called likely right is folded away, so that takes more than an even chance. */
const LIKELY_RIGHT = 0.6;
const LIKE_REFERENCE = 0.7;
const MOST_COMPARED = 8;

/** For each unnamed cluster: the place of the idea or larger cluster that it may be the same as, or -1. */
function proposals(reading: Reading, clusters: readonly Cluster[], leanings: readonly string[]): number[] {
  const { kinship } = reading.space;
  if (clusters.length < 2) return clusters.map(() => -1);
  const totals = clusters.map(({ rows }) => centreOf(kinship(), sampleOf(rows, 30)));
  return clusters.map(({ rows, idea }, at) => {
    if (idea !== undefined) return -1;
    const cosines = clusters.map((other, place) => {
      const isTarget = other.idea !== undefined || other.rows.length > rows.length || (other.rows.length === rows.length && place < at);
      const mayAgree = leanings[at] === leanings[place] || [leanings[at], leanings[place]].includes('unknown');
      return isTarget && mayAgree ? dot(totals[at], 0, totals[place], 0, totals[at].length) : 0;
    });
    const best = maxIndex(cosines);
    return cosines[best] >= TUNED.sameAs ? best : -1;
  });
}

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
    const likelies = groups.map((group, at) => (group.verdict === 'unknown' ? likelyOf(clusters[at]) : undefined));
  const sameAs = proposals(reading, clusters, groups.map(({ verdict }, at) => likelies[at] ?? verdict));
  return groups.map((group, at) => {
    const { rows } = clusters[at];
    const likely = likelies[at];
    const likeReference = meanOf(coverage, rows) >= LIKE_REFERENCE && (group.verdict === 'right' || meanOf(chances, rows) >= LIKELY_RIGHT);
    return { ...group, ...(likely && { likely }), ...(likeReference && { likeReference }), ...(sameAs[at] >= 0 && { sameAs: groups[sameAs[at]].key }) };
  });
}
