import { range } from 'd3-array';
import type { OnProgress } from '../../progress';
import type { PairMatrix } from '../similarity';
import type { ScoreTable } from '../table';

/** The questions of a class, by number: their marks, and how alike their wording is. */
export interface TopicInput {
  table: ScoreTable;
  likeness: PairMatrix;
  /** The cosines of their sentence vectors, where there are any. */
  meaning?: PairMatrix;
}

export interface Grouping {
  /** Questions' numbers. Groups may overlap, and may leave questions out. */
  groups: number[][];
  /** For each question, from 0 to 1. It ranks the questions of one method, and is not comparable across methods. */
  certainty: number[];
}

export interface TopicMethod {
  name: string;
  /** Whether it can place a question by its wording alone. */
  readsWording?: boolean;
  /** Gets at least two questions that it can place, and a k from 1 to their number. */
  group(input: TopicInput, k: number, seed: number, onProgress?: OnProgress): Grouping;
}

export function groupsOf(labels: ArrayLike<number>, k: number): number[][] {
  return range(k).map((group) => range(labels.length).filter((question) => labels[question] === group));
}

/** Each question goes where it weighs most. It is certain by the lead of that weight over the next, as a share of it. */
export function byHeaviest(weights: readonly number[][]): Grouping {
  const labels = weights.map((row) => row.indexOf(Math.max(...row)));
  const certainty = weights.map((row) => {
    const [first, second = 0] = row.toSorted((a, b) => b - a);
    return first > 0 ? (first - second) / first : 0;
  });
  return { groups: groupsOf(labels, weights[0].length), certainty };
}
