import { group, groups, range, sort } from 'd3-array';
import { isUnplaced, type Answer, type Verdict } from '../gradebook';
import { dotRow } from '../math';
import { sumOf, withoutClashes, type Reading } from '../reader';
import { liftedWeights } from './affinity';
import { cohesionIn } from './cohesion';
import { discover, type Side } from './discover';

/** The rows of one group, the surest first. */
export interface Cluster {
  rows: number[];
  idea?: string;
}

/** In a large class, a group needs one answer in so many. */
const SMALLEST_SHARE = 100;

function typicalFirst({ space: { words, meaning } }: Reading, rows: number[]): number[] {
  const views = (meaning ? [words, meaning] : [words]).map((view) => ({ view, total: sumOf(view, rows) }));
  return sort(rows, (row) => views.reduce((less, { view, total }) => less - dotRow(view, row, total), 0));
}

/** For each idea, the answers that were placed under it, and then those that read as it. */
function ideaClusters(reading: Reading, answers: readonly Answer[]): Cluster[] {
  const held = answers.flatMap(({ ideas }, row) => {
    const read = reading.readAs[row];
    return ideas?.map((idea) => ({ idea, row, fit: 2 })) ?? (read ? { idea: read.idea, row, fit: read.fits[row] } : []);
  });
  return groups(held, ({ idea }) => idea).map(([idea, members]) => {
    const rows = sort(members, ({ fit }) => -fit).map(({ row }) => row);
    const [placed, read] = [rows.filter((row) => answers[row].ideas), rows.filter((row) => !answers[row].ideas)];
    return { idea, rows: [...typicalFirst(reading, placed), ...withoutClashes(read, reading.space.claims())] };
  });
}

/** Once any answer is judged, an unmarked one goes with the marked ones that it is likelier to be of. */
function sidesOf(reading: Reading, answers: readonly Answer[], verdicts: readonly Verdict[]): Side[] {
  const { chances, support, space } = reading;
  const isSplit = verdicts.includes('wrong') && verdicts.includes('right');
  const isMarked = isSplit && !verdicts.includes('unknown');
  const sides = groups(
    range(answers.length),
    (row) => answers[row].choice,
    (row) => isSplit && chances[row] < 0.5,
  );
  return sides.flatMap(([choice, halves]) =>
    halves.map(([isWrong, rows]) => ({
      rows,
      weights: isWrong && isMarked ? liftedWeights(reading, verdicts) : space.weights,
      hasOption: choice !== undefined,
    })),
  );
}

/** The groups among written answers. A row in none is like no other, or was set apart. */
export function clusterAnswers(reading: Reading, answers: readonly Answer[], verdicts: readonly Verdict[]): Cluster[] {
  const claims = reading.space.claims();
  const ideas = ideaClusters(reading, answers);
  const taken = new Set(ideas.flatMap(({ rows }) => rows));
  const isFree = (row: number): boolean => !taken.has(row) && isUnplaced(answers[row]);
  const isLargeEnough = (rows: number[]): boolean => rows.length >= Math.max(2, answers.length / SMALLEST_SHARE);
  const cohesive = cohesionIn(reading.space);

  const found = sidesOf(reading, answers, verdicts).flatMap((side) => {
    const parts = discover(reading, side, verdicts, isFree).map((rows) => typicalFirst(reading, rows));
    if (!side.hasOption) return parts.filter(isLargeEnough).map((rows) => withoutClashes(cohesive(rows), claims));
    // An option is a claim in itself, so it holds those whose reasons are like no other's.
    const [largest = [], ...rest] = sort(parts, (rows) => -rows.length);
    const distinct = rest.map(cohesive).filter((rows) => rows.length > 2 && isLargeEnough(rows));
    const apart = new Set(distinct.flat());
    return [[...largest, ...rest.flat().filter((row) => !apart.has(row))], ...distinct];
  }).filter(isLargeEnough);

  for (const row of found.flat()) taken.add(row);
  const twins = group(range(answers.length).filter(isFree), (row) =>
    [claims[row].identity, verdicts[row], answers[row].choice].join(),
  );
  return [...ideas, ...[...found, ...[...twins.values()].filter(isLargeEnough)].map((rows) => ({ rows }))];
}
