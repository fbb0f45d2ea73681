// Wrong ideas and missed points in one order.
import { groups, sort } from 'd3-array';
import { weightOf } from './findings';
import type { MissedPoint } from './missed';
import type { Card, Finding } from './types';

/** Something to reteach. */
export type Need = Finding | MissedPoint;

export function isMissedPoint(need: Need | Card): need is MissedPoint {
  return 'point' in need;
}

/** The points that somebody surely left out, and that are more than one student's. */
export function sharedMisses(missed: readonly MissedPoint[]): MissedPoint[] {
  return missed.filter(({ students, perhaps }) => students.length > 0 && students.length + perhaps.length > 1);
}

/**
 * Deals the points that several students missed in among the wrong ideas, which keep their order. A question's second most
 * missed point weighs a half, its third a third, and so on, or one long mark scheme would hide every wrong idea.
 */
export function toReteach(wrong: readonly Finding[], missed: readonly MissedPoint[]): Need[] {
  // That the whole answer was perhaps left out says only that some are likely wrong.
  const shared = missed.filter(
    ({ students, perhaps, worth }) => students.length + perhaps.length > 1 && (students.length > 0 || worth < 1),
  );
  const weighed = groups(shared, ({ question }) => question).flatMap(([, own]) =>
    sort(own, (point) => -weightOf(point)).map((point, rank) => ({ point, weight: weightOf(point) / (rank + 1) })),
  );
  const waiting = sort(weighed, ({ weight }) => -weight);
  const needs: Need[] = [];
  let next = 0;
  for (const finding of wrong) {
    while (next < waiting.length && waiting[next].weight > weightOf(finding)) needs.push(waiting[next++].point);
    needs.push(finding);
  }
  return [...needs, ...waiting.slice(next).map(({ point }) => point)];
}
