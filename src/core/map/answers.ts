import { maxIndex, mean, range, sort } from 'd3-array';
import type { Answer, Question } from '../gradebook';
import type { QuestionGroups } from '../groups';
import { dotRow, principalScores, type SparseRows } from '../math';
import { centreOf, nearestParts, readCorpus, wordVectors } from '../reader';
import { frameFor, matchPlaces, placeBeside, radiusFor, scatter, sunflower, type Disc, type Point } from './layout';

export interface MapPoint {
  student: string;
  /** From 0 to 1. */
  x: number;
  y: number;
}

/** So that a handful of dots is not blown apart. In units of the distance between dots, as is the gap. */
const LEAST_SIDE = 14;
const gapFor = (dots: number): number => Math.max(3, 0.22 * Math.sqrt(dots));

/** One disc for each part, beside the earlier part that is most like it. */
function discsOf(vectors: SparseRows, parts: number[][], gap: number): Disc[] {
  const discs: Disc[] = [];
  parts.forEach((rows, at) => {
    const radius = radiusFor(rows.length);
    const direction = centreOf(vectors, rows);
    const neighbour = maxIndex(parts.slice(0, at), (earlier) =>
      mean(earlier, (row) => dotRow(vectors, row, direction)),
    );
    const centre: Point = at === 0 ? [0, 0] : placeBeside(discs, discs[neighbour], radius, gap);
    discs.push({ centre, radius });
  });
  return discs;
}

function shapeOf(vectors: SparseRows, rows: number[]): Point[] {
  const [across, down] = principalScores(vectors, rows, 2);
  return rows.map((_, at) => [across[at], down[at]]);
}

/**
 * A place in the unit square for every answer that is not blank. A group is a disc of evenly spaced dots, ordered by
 * its principal axes. The ungrouped answers lie loosely between the discs, each towards the group that is most like it.
 */
export function mapAnswers(question: Question, answers: readonly Answer[], groups: QuestionGroups): MapPoint[] {
  const members = sort(
    groups.groups.map(({ students }) => students),
    (students) => -students.length,
  );
  const students = [...members.flat(), ...groups.ungrouped];
  const textOf = new Map(answers.map(({ student, text }) => [student, text]));
  const vectors = wordVectors(
    readCorpus(
      question,
      students.map((student) => textOf.get(student) ?? ''),
    ),
  );
  let next = 0;
  const parts = members.map(({ length }) => range(next, (next += length)));
  const loose = range(next, students.length);

  const gap = gapFor(students.length);
  const discs = discsOf(vectors, parts, gap);
  const frame = frameFor(discs, loose.length, gap / 2, LEAST_SIDE);
  const wishes =
    parts.length === 0
      ? shapeOf(vectors, loose)
      : nearestParts(vectors, loose, parts).map(({ part }) => (discs[part] ?? frame).centre);
  const points = [
    ...parts.flatMap((rows, at) => matchPlaces(shapeOf(vectors, rows), sunflower(discs[at].centre, rows.length))),
    ...matchPlaces(wishes, scatter(frame, discs, loose.length, gap / 2)),
  ];
  const scaled = (point: Point, axis: number): number => 0.5 + (point[axis] - frame.centre[axis]) / (2 * frame.radius);
  return points.map((point, row) => ({ student: students[row], x: scaled(point, 0), y: scaled(point, 1) }));
}
