import { greatest } from 'd3-array';
import { dot } from '../math';
import { centreOf, clash, opposed, sampleOf, type Reader } from '../reader';
import type { Cluster } from './cluster';
import type { Group } from './types';

/** The cosine of two groups' centres from which they may say the same. */
const ALIKE = 0.35;
const MOST_COMPARED = 30;

/** The groups, each unnamed one with the idea or larger group that it may be the same as. They go with the `clusters` by place. */
export function withProposals(
  { space, evidence }: Reader,
  clusters: readonly Cluster[],
  groups: readonly Group[],
): Group[] {
  if (groups.length < 2) return [...groups];
  const cards = groups.map((group, place) => {
    const { rows } = clusters[place];
    const centre = centreOf(space.kinship(), sampleOf(rows, MOST_COMPARED));
    return {
      group,
      place,
      centre,
      size: rows.length,
      side: group.likely ?? group.verdict,
      claim: space.claims()[rows[0]],
      choice: evidence[rows[0]].choice,
    };
  });
  return cards.map((card) => {
    if (card.group.idea !== undefined) return card.group;
    const targets = cards
      .filter(({ group, size, place }) => group.idea !== undefined || (size - card.size || card.place - place) > 0)
      .filter(({ side }) => side === card.side || side === 'unknown' || card.side === 'unknown')
      .filter(({ claim, choice }) => choice === card.choice && !clash(claim, card.claim) && !opposed(claim, card.claim))
      .map(({ group, centre }) => ({ key: group.key, cosine: dot(centre, 0, card.centre, 0, centre.length) }));
    const best = greatest(targets, ({ cosine }) => cosine);
    return best && best.cosine >= ALIKE ? { ...card.group, sameAs: best.key } : card.group;
  });
}
