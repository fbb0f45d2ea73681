import { group, groups, range, sort, sum } from 'd3-array';
import { isUnplaced, type Answer, type Verdict } from '../gradebook';
import { dotRow } from '../math';
import { readTogether, sumOf, TUNED, withoutClashes, type Reader } from '../reader';
import { liftedWeights, type Side } from './affinity';
import { cohesionIn, type Cohesion } from './cohesion';
import { discover } from './discover';

/** The rows of one group, the surest first. */
export interface Cluster {
  rows: number[];
  idea?: string;
}

/** In a large class, a group needs one answer in so many. */
const SMALLEST_SHARE = 100;
/** A second reason for one option needs so many students. */
const DISTINCT_REASON = 3;

function typicalFirst({ space: { words, meaning } }: Reader, rows: number[]): number[] {
  const views = (meaning ? [words, meaning] : [words]).map((view) => ({ view, total: sumOf(view, rows) }));
  return sort(rows, (row) => -sum(views, ({ view, total }) => dotRow(view, row, total)));
}

function sidesOf(reader: Reader, answers: readonly Answer[], verdicts: readonly Verdict[]): Side[] {
  // Placing answers must not change how the rest are grouped, so only marks count here.
  const isMarked = 2 * sum(answers, ({ score }) => Number(score !== null)) > answers.length;
  const sides = groups(
    range(answers.length),
    (row) => answers[row].choice,
    (row) => isMarked && reader.chances[row] < 0.5,
  );
  const lifted = isMarked && verdicts.includes('right') ? liftedWeights(reader, verdicts) : reader.space.weights;
  return sides.flatMap(([choice, halves]) =>
    halves.map(([isWrong, rows]) => ({
      rows,
      weights: isWrong ? lifted : reader.space.weights,
      hasOption: choice !== undefined,
      isMarked,
    })),
  );
}

/** For each idea, the answers that were placed under it, and then those that read as it. */
function ideaClusters(reader: Reader, answers: readonly Answer[], sides: Side[], cohesive: Cohesion): Cluster[] {
  const isOpen = (row: number): boolean => isUnplaced(answers[row]);
  const asked = sides.filter(({ rows }) => reader.ideas.some(({ fits }) => rows.some((row) => fits[row] > 0)));
  const held = [
    ...answers.flatMap(({ ideas = [] }, row) => ideas.map((idea) => ({ idea, row, fit: 1 }))),
    ...asked
      .flatMap((side) => discover(reader, side, side.rows))
      .flatMap((part) => readTogether(reader, part))
      .filter(({ row }) => isOpen(row)),
  ];
  return groups(held, ({ idea }) => idea).map(([idea, members]) => {
    const rows = sort(members, ({ fit }) => -fit).map(({ row }) => row);
    const placed = typicalFirst(
      reader,
      rows.filter((row) => !isOpen(row)),
    );
    // An answer that owes its place to its part's vote must have something in common with the rest.
    const { fits } = reader.ideas.find((each) => each.idea === idea) ?? {};
    const linked = new Set(cohesive(rows));
    const read = rows.filter((row) => isOpen(row) && (linked.has(row) || (fits?.[row] ?? 0) >= TUNED.leastFit / 2));
    return { idea, rows: [...placed, ...withoutClashes(read, reader.space.claims())] };
  });
}

/** The groups among written answers. A row in none is like no other, or was set apart. */
export function clusterAnswers(reader: Reader, answers: readonly Answer[], verdicts: readonly Verdict[]): Cluster[] {
  const claims = reader.space.claims();
  const sides = sidesOf(reader, answers, verdicts);
  const cohesive = cohesionIn(reader.space);
  const ideas = ideaClusters(reader, answers, sides, cohesive);
  const taken = new Set(ideas.flatMap(({ rows }) => rows));
  const isFree = (row: number): boolean => !taken.has(row) && isUnplaced(answers[row]);
  const isLargeEnough = (rows: number[]): boolean => rows.length >= Math.max(2, answers.length / SMALLEST_SHARE);

  /** An option is a claim in itself, so its largest group takes those whose reasons are like no other's. */
  function withinOption(parts: number[][]): number[][] {
    const [largest = [], ...rest] = sort(parts, (rows) => -rows.length);
    const distinct = rest.map(cohesive).filter((rows) => rows.length >= DISTINCT_REASON && isLargeEnough(rows));
    const apart = new Set(distinct.flat());
    const joining = rest.flat().filter((row) => !apart.has(row));
    const said = [...largest, ...joining].map((row) => verdicts[row]).find((verdict) => verdict !== 'unknown');
    return [[...largest, ...joining.filter((row) => [said, 'unknown'].includes(verdicts[row]))], ...distinct];
  }

  const found = sides
    .flatMap((side) => {
      const parts = discover(reader, side, side.rows.filter(isFree)).map((rows) =>
        rows.length > 1 ? typicalFirst(reader, rows) : rows,
      );
      if (side.hasOption) return withinOption(parts);
      return parts.filter(isLargeEnough).map((rows) => cohesive(withoutClashes(rows, claims)));
    })
    .filter(isLargeEnough);

  for (const row of found.flat()) taken.add(row);
  const twins = group(range(answers.length).filter(isFree), (row) =>
    [claims[row].identity, verdicts[row], answers[row].choice].join(),
  );
  return [...ideas, ...[...found, ...[...twins.values()].filter(isLargeEnough)].map((rows) => ({ rows }))];
}
