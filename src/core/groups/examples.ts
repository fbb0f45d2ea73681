import { group, sum } from 'd3-array';
import type { Answer } from '../gradebook/types';
import { dotRow } from '../math/sparse';
import type { Representation } from './representation';
import { centreOf, nearestParts, squaredLength, sumOf } from './rows';
import type { Verdict } from './types';

export interface IdeaPart {
  idea: string;
  examples: number[];
  attracted: number[];
}

/** How like an idea's examples an answer must be to join them, */
const NEAR = 0.3;
/** or this like, where its whole part is much like the examples. */
const NEAR_WITH_PART = 0.1;
const PART_NEAR = 0.5;

/** By row: its likeness to the rest of its part. */
function likenessToOwn({ blend }: Representation, members: number[]): number[] {
  const total = sumOf(blend, members);
  const dots = members.map((row) => dotRow(blend, row, total));
  const squared = sum(dots);
  return members.map((row, at) => {
    const own = squaredLength(blend, row);
    return (dots[at] - own) / Math.sqrt(Math.max(squared - 2 * dots[at] + own, 1e-6));
  });
}

/**
 * Lets the teacher's examples draw answers out of the parts found without them. A few examples from a part draw all
 * that is like them. Examples that are a whole part say nothing new, and draw only what fits them better than its own.
 */
export function attract(
  representation: Representation,
  parts: number[][],
  answers: readonly Answer[],
  verdicts: readonly Verdict[],
): IdeaPart[] {
  const { blend } = representation;
  const placed = answers.flatMap(({ idea, apart }, row) => (idea === undefined || apart ? [] : { idea, row }));
  if (placed.length === 0) return [];
  const ideas = Array.from(
    group(placed, ({ idea }) => idea),
    ([idea, rows]): IdeaPart => ({ idea, examples: rows.map(({ row }) => row), attracted: [] }),
  );
  const partOf = new Map(parts.flatMap((members) => members.map((row) => [row, members])));
  const isFree = (row: number): boolean => answers[row].idea === undefined && !answers[row].apart;
  const freeShare = new Map(parts.map((members) => [members, members.filter(isFree).length / members.length]));
  const completeness = ideas.map(
    ({ examples }) => 1 - sum(examples, (row) => freeShare.get(partOf.get(row) ?? []) ?? 0) / examples.length,
  );
  const marks = ideas.map(({ examples }) => new Set(examples.map((row) => verdicts[row])));
  const allows = (row: number, idea: number): boolean =>
    verdicts[row] === 'unknown' || marks[idea].has(verdicts[row]) || marks[idea].has('unknown');

  const free = parts.map((members) => members.filter(isFree));
  const rows = free.flat();
  const nearest = nearestParts(
    blend,
    rows,
    ideas.map(({ examples }) => examples),
    allows,
  );
  const centres = ideas.map(({ examples }) => centreOf(blend, examples));
  let at = 0;
  for (const members of free) {
    const own = members.length > 1 ? likenessToOwn(representation, members) : [0];
    const total = members.length > 1 ? sumOf(blend, members) : undefined;
    const length = total && Math.sqrt(sum(members, (row) => dotRow(blend, row, total)));
    const adopted = centres.some(
      (centre) => length && sum(members, (row) => dotRow(blend, row, centre)) > PART_NEAR * length,
    );
    members.forEach((row, rank) => {
      const { part, likeness } = nearest[at++];
      if (part >= 0 && likeness >= Math.max(adopted ? NEAR_WITH_PART : NEAR, completeness[part] * own[rank]))
        ideas[part].attracted.push(row);
    });
  }
  return ideas;
}
