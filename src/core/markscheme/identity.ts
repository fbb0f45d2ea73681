// Which of the points in an edited text are those that were there before, and so keep their ticks.
import { cross, range, sort } from 'd3-array';
import { plainName } from '../ideas';
import type { DraftPoint, SchemePoint } from './types';
import { likeness } from './wordings';

/** Wordings that share this much are one point, reworded. */
const REWORDED = 0.5;

function resemblance(point: SchemePoint, known: SchemePoint): number {
  if (plainName(point.name) === plainName(known.name)) return 2;
  const wordings = cross([point.name, ...point.accept], [known.name, ...known.accept]);
  return Math.max(...wordings.map(([ours, theirs]) => likeness(ours, theirs)));
}

/** The points with the identities of those `known`, the most alike first. */
export function identified(points: readonly SchemePoint[], known: readonly DraftPoint[]): DraftPoint[] {
  const pairs = cross(range(points.length), range(known.length), (at, was) => ({
    at,
    was,
    score: resemblance(points[at], known[was]),
  }));
  const partners = new Map<number, number>();
  const isFree = (at: number, was: number): boolean => !partners.has(at) && ![...partners.values()].includes(was);
  const likest = sort(
    pairs.filter(({ score }) => score >= REWORDED),
    ({ score }) => -score,
    ({ at, was }) => Math.abs(at - was),
  );
  for (const { at, was } of likest) if (isFree(at, was)) partners.set(at, was);
  // A line that was typed over, between neighbours that stand as they did, is that point in other words.
  const stands = (at: number): boolean => at < 0 || at === points.length || partners.get(at) === at;
  if (points.length === known.length && partners.size > 0)
    for (const at of range(points.length)) if (isFree(at, at) && stands(at - 1) && stands(at + 1)) partners.set(at, at);

  return points.map((point, at) => {
    const { id, quote, examples } = known[partners.get(at) ?? -1] ?? {};
    return { ...point, id, quote, examples };
  });
}
