import { mean, quantileSorted, rollups, sum } from 'd3-array';
import { fitLogistic, sigmoid, type Line } from '../../math/logistic';

/** A marked variant, with what the learner made of it without seeing its marks. */
export interface Trial {
  /** Its marks, as shares of full marks. */
  shares: number[];
  /** From other questions' marks alone. */
  expected: number;
  /** With its own question's other marks too. */
  estimate: number;
}

/** Turns an estimate into one of the teacher's steps. */
export interface Scale {
  /** Shares of full marks, rising from 0 to 1. */
  steps: number[];
  /** The probability of each step, for a question with so many marked variants. */
  chances(estimate: number, marked: number): number[];
  /** The place of the step to suggest. */
  pick(estimate: number, chances: number[]): number;
}

const MOST_STEPS = 21;
/** The priors on the curves, which hold until there are marks to go by. */
const SLOPES = { expected: 4.5, estimate: 6 };
const SPREAD = { intercept: 0.4, slope: 1.5 };
/** With so many marked variants a question is halfway from the curve for new questions to that for marked ones. */
const WARM_UP = 1.5;

function stepsOf(trials: readonly Trial[]): number[] {
  const partial = trials.flatMap(({ shares }) => shares.filter((share) => share > 0 && share < 1));
  const uses = rollups(
    partial,
    (equal) => equal.length,
    (share) => share,
  ).sort((a, b) => b[1] - a[1] || a[0] - b[0]);
  return [0, 1, ...uses.slice(0, MOST_STEPS - 2).map(([share]) => share)].sort((a, b) => a - b);
}

/** A cumulative logit model: for each step, a logistic curve for the chance of reaching it. */
export function fitScale(trials: readonly Trial[]): Scale {
  const steps = stepsOf(trials);
  const sorted = trials.map((trial) => trial.estimate).sort((a, b) => a - b);
  // The finer the steps, the smaller the errors of a useful estimate.
  const sharpness = (steps.length - 1) ** 0.6;
  const thresholds = steps.slice(1).map((step, below) => {
    const middle = (steps[below] + step) / 2;
    const reached = trials.map(({ shares }) => mean(shares, (share) => Number(share > middle)) ?? 0);
    const curve = (of: 'expected' | 'estimate'): Line =>
      fitLogistic(
        trials.map((trial) => trial[of] - middle),
        reached,
        { intercept: 0, slope: SLOPES[of] * sharpness },
        { intercept: SPREAD.intercept * sharpness, slope: SPREAD.slope * sharpness },
      );
    // Estimates crowd to the middle, so a cut lies where it gives the step as often as the teacher does.
    const matched = quantileSorted(sorted, 1 - sum(reached) / trials.length) ?? middle;
    const evidence = Math.min(sum(reached), trials.length - sum(reached));
    const cut = (evidence * matched + middle) / (evidence + 1);
    return { middle, cut, cold: curve('expected'), warm: curve('estimate') };
  });

  return {
    steps,
    chances(estimate, marked) {
      const warmth = marked / (marked + WARM_UP);
      const reaching = [1];
      for (const { middle, cold, warm } of thresholds) {
        const logOdds = ({ intercept, slope }: Line): number => intercept + slope * (estimate - middle);
        reaching.push(
          Math.min(reaching[reaching.length - 1], sigmoid(warmth * logOdds(warm) + (1 - warmth) * logOdds(cold))),
        );
      }
      return reaching.map((chance, step) => chance - (reaching[step + 1] ?? 0));
    },
    pick: (estimate, chances) =>
      steps.length === 2 ? Number(chances[1] > 0.5) : thresholds.filter(({ cut }) => estimate > cut).length,
  };
}
