import { group, range, sort } from 'd3-array';
import type { Answer } from '../gradebook/types';
import { dotRow } from '../math/sparse';
import { withoutClashes } from './claims';
import { inCompany } from './company';
import { discover, type Grain } from './discover';
import { attract } from './examples';
import { represent, type Representation } from './representation';
import { nearestParts, sumOf } from './rows';
import type { Verdict } from './types';
import type { Wordings } from './wording';

/** The rows of one group, the most typical first. */
export interface Cluster {
  rows: number[];
  idea?: string;
}

/** From this share of marked answers, right and wrong ones are grouped separately from the start. */
const MOSTLY_MARKED = 0.9;
/** In a large class, a group needs one answer in so many. */
const SMALLEST_SHARE = 100;
const FINE: Grain = { threshold: 0.27, resolution: 1 };
/** For right answers, of which a teacher wants few groups. */
const COARSE: Grain = { threshold: 0.1, resolution: 0.6 };
const WITHIN_OPTION: Grain = { threshold: 0.03, resolution: 0.5 };
/** The share of an option's students that a second reason for it needs. */
const DISTINCT_SHARE = 0.15;

function typicalFirst({ words }: Representation, rows: number[]): number[] {
  const total = sumOf(words, rows);
  return sort(rows, (row) => -dotRow(words, row, total));
}

/** The wrong answers and the right ones, each with the unmarked ones that are more like them. */
function byVerdict({ words }: Representation, rows: number[], verdicts: readonly Verdict[]): number[][] {
  const having = (verdict: Verdict): number[] => rows.filter((row) => verdicts[row] === verdict);
  const sides = [having('wrong'), having('right')];
  if (sides.some((side) => side.length === 0)) return [rows];
  const unmarked = having('unknown');
  nearestParts(words, unmarked, sides).forEach(({ part }, at) => sides[Math.max(part, 0)].push(unmarked[at]));
  return sides;
}

/** Those who chose one option stay together, but for the groups whose reasons are clearly of another kind. */
function withinOption(representation: Representation, rows: number[]): number[][] {
  const [main, ...others] = sort(discover(representation, rows, WITHIN_OPTION), (part) => -part.length);
  const distinct = others
    .map((part) => inCompany(representation, part))
    .filter((part) => part.length >= Math.max(3, DISTINCT_SHARE * rows.length));
  const taken = new Set([main, distinct].flat(2));
  return [[...main, ...rows.filter((row) => !taken.has(row))], ...distinct];
}

/** The parts that the answers fall into by themselves. They owe nothing to the teacher's edits, so an edit moves little. */
function freeParts(
  representation: Representation,
  answers: readonly Answer[],
  verdicts: readonly Verdict[],
  isMarked: boolean,
): number[][] {
  const divide = (rows: number[]): number[][] => byVerdict(representation, rows, verdicts);
  return [...group(range(answers.length), (row) => answers[row].choice)].flatMap(([choice, rows]) => {
    if (choice !== undefined) return divide(rows).flatMap((side) => withinOption(representation, side));
    if (!isMarked) return discover(representation, rows, FINE).flatMap(divide);
    return divide(rows).flatMap((side) =>
      discover(representation, side, verdicts[side[0]] === 'right' ? COARSE : FINE),
    );
  });
}

/** The groups among written answers. A row in none is like no other, or was set apart. */
export function clusterAnswers(
  wordings: Wordings,
  answers: readonly Answer[],
  verdicts: readonly Verdict[],
): Cluster[] {
  const isMarked = verdicts.filter((verdict) => verdict !== 'unknown').length >= MOSTLY_MARKED * answers.length;
  const representation = represent(wordings, isMarked ? verdicts : []);
  const { claims } = representation;
  const parts = freeParts(representation, answers, verdicts, isMarked);

  const ideas = attract(representation, parts, answers, verdicts).map(({ idea, examples, attracted }) => {
    const mayJoin = new Set(inCompany(representation, [...examples, ...attracted]));
    const joining = typicalFirst(
      representation,
      attracted.filter((row) => mayJoin.has(row)),
    );
    return {
      idea,
      rows: typicalFirst(representation, withoutClashes([...examples, ...joining], claims, examples.length)),
    };
  });

  const taken = new Set(ideas.flatMap(({ rows }) => rows));
  const isFree = (row: number): boolean => !taken.has(row) && !answers[row].apart;
  const isLargeEnough = (rows: number[]): boolean => rows.length >= Math.max(2, answers.length / SMALLEST_SHARE);
  const found = parts
    .map((rows) => rows.filter(isFree))
    .filter(isLargeEnough)
    .map((rows) => typicalFirst(representation, rows))
    // An option is a claim in itself, and holds together whatever reasons are given for it.
    .map((rows) =>
      answers[rows[0]].choice === undefined ? withoutClashes(inCompany(representation, rows), claims) : rows,
    )
    .filter(isLargeEnough);

  for (const row of found.flat()) taken.add(row);
  const twins = group(range(answers.length).filter(isFree), (row) =>
    [claims[row].identity, verdicts[row], answers[row].choice].join(),
  );
  return [...ideas, ...[...found, ...[...twins.values()].filter(isLargeEnough)].map((rows) => ({ rows }))];
}
