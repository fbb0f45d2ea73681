// What marks with no ticks say about the points.
import { range } from 'd3-array';
import { pointsOf, type Answer, type Point, type Question } from '../gradebook';
import { dotRow, ridgeWeights, sigmoid } from '../math';
import { markOdds } from './marks';
import { variancesOf, type Passages } from './passages';
import { sampleOf } from './rows';
import { BY_SENTENCE } from './tuned';

const ROUNDS = 3;
const NUDGE = 0.1;
const LEAST_SLOPE = 0.1;
/** An answer's own total moves its log odds by at most this much, found in so many halvings. */
const OWN = { reach: 8, steps: 7 };

/** Whether an answer has a mark, but nobody has said which of these points it was for. */
export function hasTotalOnly({ score, ideas, refused }: Answer, points: readonly Point[]): boolean {
  return score !== null && !points.every(({ id }) => ideas?.includes(id) || refused?.includes(id));
}

/**
 * By answer: what to add to the log odds of each of its points. Totals teach it by a Gaussian process on the whole
 * answers, fitted by Gauss–Newton. An answer with a total of its own gets whatever makes its points come to that.
 */
export function leniencies(
  question: Question,
  answers: readonly Answer[],
  passages: Passages,
  logOdds: readonly Float64Array[],
): number[] {
  const shifts = answers.map(() => 0);
  const points = pointsOf(question);
  const totalled = range(answers.length).filter((row) => hasTotalOnly(answers[row], points));
  if (totalled.length === 0) return shifts;

  const odds = markOdds(question);
  const worth = Math.min(...points.map(({ marks }) => marks));
  const shortfall = (row: number, shift: number): number =>
    ((answers[row].score ?? 0) - odds.meanOf(odds.chancesOf(logOdds[row].map((value) => sigmoid(value + shift))))) /
    worth;
  const variances = variancesOf(passages, BY_SENTENCE.leniency, BY_SENTENCE.ownLeniency);
  const teaching = sampleOf(totalled);
  let weights: Float64Array = new Float64Array(variances.length);
  for (let round = 0; round < ROUNDS; round++) {
    const observations = teaching.map((row) => {
      const shift = dotRow(passages.wholes, row, weights);
      const gap = shortfall(row, shift);
      const slope = Math.max(LEAST_SLOPE, (gap - shortfall(row, shift + NUDGE)) / NUDGE);
      return { row, target: shift + gap / slope, noise: BY_SENTENCE.totalNoise / slope ** 2 };
    });
    weights = ridgeWeights(passages.wholes, observations, variances);
  }
  shifts.forEach((_, row) => (shifts[row] = dotRow(passages.wholes, row, weights)));
  for (const row of totalled) {
    for (let step = 1; step <= OWN.steps; step++)
      shifts[row] += (Math.sign(shortfall(row, shifts[row])) * OWN.reach) / 2 ** step;
  }
  return shifts;
}
