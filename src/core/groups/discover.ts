import { greatest, group, mean, range } from 'd3-array';
import type { Verdict } from '../gradebook';
import { nearestParts, sampleOf, TUNED, without, type Reading } from '../reader';
import { agreementOf, likenesses } from './affinity';
import { partition } from './partition';

/** Answers that may share a group: those of one option, and not on opposite sides of right and wrong. */
export interface Side {
  rows: number[];
  /** By term. */
  weights: Float64Array;
  hasOption: boolean;
}

/** Puts answers that say just the same in the part that holds most of them. */
function reunited(parts: number[][], { space }: Reading): number[][] {
  const placed = parts.flatMap((rows, part) => rows.map((row) => ({ row, part })));
  const result = parts.map((): number[] => []);
  for (const twins of group(placed, ({ row }) => space.claims()[row].identity).values()) {
    const [{ part }] = greatest(group(twins, (twin) => twin.part).values(), ({ length }) => length) ?? twins;
    for (const { row } of twins) result[part].push(row);
  }
  return result.filter((rows) => rows.length > 0);
}

/** Divides a side's free rows into parts that say the same. The others only tell what is usual there. */
export function discover(
  reading: Reading,
  { rows, weights, hasOption }: Side,
  verdicts: readonly Verdict[],
  isFree: (row: number) => boolean,
): number[][] {
  const { space, chances } = reading;
  const free = rows.filter(isFree);
  if (free.length < 2) return free.map((row) => [row]);
  const sample = sampleOf(free);
  const all = [...sample, ...sampleOf(without(rows, free), 100)];
  const isMarked = (row: number): boolean => verdicts[row] !== 'unknown';
  const alike = likenesses(reading, all, weights, rows.every(isMarked));
  const size = sample.length;
  const affinity = new Float64Array(size * size);
  for (let i = 0; i < size; i++) {
    for (let j = 0; j < i; j++) {
      const [first, second] = [sample[i], sample[j]];
      const doubt = isMarked(first) || isMarked(second) ? 0 : agreementOf(chances[first], chances[second], space.size);
      affinity[i * size + j] = affinity[j * size + i] = alike[i * all.length + j] + doubt + (hasOption ? TUNED.option : 0);
    }
  }
  const parts = partition(affinity, size).map((items) => items.map((item) => sample[item]));

  const others = without(free, sample);
  const shared = parts.filter((members) => members.length > 1);
  const usual = shared.map((members) => mean(members, (row) => chances[row]) ?? 0);
  const agrees = (row: number, part: number): boolean => Math.abs(chances[row] - usual[part]) < 0.5;
  if (others.length > 0)
  nearestParts(space.kinship(), others, shared, agrees).forEach(({ part }, at) => {
    if (part < 0) parts.push([others[at]]);
    else shared[part].push(others[at]);
  });
  return reunited(parts, reading);
}
