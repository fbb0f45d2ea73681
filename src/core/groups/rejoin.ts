import { range, sort } from 'd3-array';
import { clash, opposed, pairwise, sampleOf, TUNED, type Reader } from '../reader';

const MOST_COMPARED = 10;
/** How alike the answers of a part of one are taken to be. */
const ALONE = 0.6;
/** The share of the likeness within two parts that there must be between them. */
const AS_ALIKE = 0.55;

/**
 * Joins parts whose answers are nearly as like the other's as their own. The caution that keeps right answers from
 * wrong ones would otherwise leave one plain idea on several cards.
 */
export function rejoined({ space }: Reader, parts: number[][]): number[][] {
  const largestFirst = sort(parts, (rows) => -rows.length);
  const samples = largestFirst.map((rows) => sampleOf(rows, MOST_COMPARED));
  const compared = samples.flat();
  const likeness = pairwise(space.likeness(), compared);
  function between(first: number[], second: number[]): number {
    let total = 0;
    for (const i of first) for (const j of second) total += likeness[i * compared.length + j];
    return total / (first.length * (second.length - Number(first === second)));
  }
  let end = 0;
  const sets = samples.map((sample, part) => {
    const items = range(end, (end += sample.length));
    const within = items.length > 1 ? Math.max(0, between(items, items)) : ALONE;
    return { rows: largestFirst[part], items, within, claim: space.claims()[sample[0]] };
  });

  const hosts: typeof sets = [];
  for (const set of sets) {
    const host = hosts.find(({ items, within, claim }) => {
      const needed = Math.max(TUNED.leastRejoined, AS_ALIKE * Math.sqrt(set.within * within));
      return between(items, set.items) >= needed && !clash(claim, set.claim) && !opposed(claim, set.claim);
    });
    if (host) host.rows = [...host.rows, ...set.rows];
    else hosts.push(set);
  }
  return hosts.map(({ rows }) => rows);
}
