import { range } from 'd3-array';
import { addScaled } from '../math/dense';
import {
  centrePairs,
  cosines,
  emptyPairs,
  levelsOf,
  overlaps,
  standardised,
  without,
  type PairMatrix,
} from './similarity';
import { cellCount, varies, withColumns, type ScoreTable } from './table';

/** For each pair of questions, roughly the log odds that they share a topic, against the usual pair. */
export interface Evidence extends PairMatrix {
  /** The standard deviation that chance alone gives a cell. */
  noise: number;
}

/** Taking out all of a student's level also takes out the largest topic; taking out none groups by discrimination. */
const LEVEL_REMOVED = 0.5;
/** Real correlations are assumed to vary by at least this share of the chance variance. */
const LEAST_SIGNAL = 0.15;
/** Log odds for one standard deviation of likeness in wording. */
const WORDING_WEIGHT = 0.6;
/** The usual spread of likeness. A floor, so that one stray shared word is not blown up. */
const LEAST_WORDING_SPREAD = 0.05;

/**
 * A correlation r from n students has variance 1 / n, so its log odds are r × n × the spread of the real
 * correlations. Hence marks count for more in a larger class, and for little where they vary only by chance.
 */
function scoreEvidence(table: ScoreTable): Evidence {
  const size = table.columns.length;
  const evidence = emptyPairs(size);
  const kept = range(size).filter((question) => varies(table.columns[question]));
  if (kept.length < 2) return { ...evidence, noise: 0 };
  const varied = withColumns(table, kept);
  const takers = cellCount(varied) / kept.length;
  const scores = standardised(varied);
  const pairs = cosines(without(scores, levelsOf(scores), () => LEVEL_REMOVED));
  const variance = centrePairs(
    pairs,
    overlaps(varied),
    varied.columns.map(({ assessment }) => assessment),
  );
  const scale = takers * Math.sqrt(Math.max(variance - 1 / takers, LEAST_SIGNAL / takers));
  kept.forEach((a, i) =>
    kept.forEach((b, j) => (evidence.values[a * size + b] = scale * pairs.values[i * kept.length + j])),
  );
  return { ...evidence, noise: scale / Math.sqrt(takers) };
}

/** Whether a question's wording is at all like another's. */
export function isWorded({ size, values }: PairMatrix, question: number): boolean {
  return values.subarray(question * size, (question + 1) * size).some((likeness) => likeness > 0);
}

export function wordingEvidence(likeness: PairMatrix): Evidence {
  const { size } = likeness;
  const worded = range(size).map((question) => Number(isWorded(likeness, question)));
  const evidence = { size, values: likeness.values.slice() };
  const weights = evidence.values.map((_, cell) =>
    cell % (size + 1) === 0 ? 0 : worded[Math.floor(cell / size)] * worded[cell % size],
  );
  const spread = Math.sqrt(
    centrePairs(
      evidence,
      { size, values: weights },
      worded.map(() => 0),
    ),
  );
  const scale = WORDING_WEIGHT / Math.max(spread, LEAST_WORDING_SPREAD);
  return { size, values: evidence.values.map((value) => scale * value), noise: scale * spread };
}

/** Adds what the marks say to what the wording says. Any measure of likeness from 0 to 1 will do for the wording. */
export function weighEvidence(table: ScoreTable, likeness: PairMatrix): Evidence {
  const [marks, wording] = [scoreEvidence(table), wordingEvidence(likeness)];
  addScaled(marks.values, 0, 1, wording.values, 0, wording.values.length);
  return { ...marks, noise: Math.hypot(marks.noise, wording.noise) };
}
