import type { Draws } from '../math/draws';
import type { Indicators } from './indicators';
import type { Parameters } from './model';
import { lowestBit, PatternOdds } from './pattern-odds';
import type { Training } from './training';

/** Up to this K, listing every pattern is as quick as moving between them. */
const MAX_LISTED_K = 3;

/** Picks a position from `from` to before `to`, in proportion to exp(logOdds), which it overwrites. */
function pick(logOdds: Float64Array, from: number, to: number, uniform: number): number {
  let highest = -Infinity;
  for (let i = from; i < to; i++) highest = Math.max(highest, logOdds[i]);
  let total = 0;
  for (let i = from; i < to; i++) logOdds[i] = total += Math.exp(logOdds[i] - highest);
  const target = uniform * total;
  let chosen = from;
  for (let i = from; i < to - 1; i++) chosen += Number(logOdds[i] < target);
  return chosen;
}

/** Draws each P[k] given the others. The last one that is set stays set, since M = 1. */
function flipEach(odds: PatternOdds, start: number, uniforms: Float64Array, from: number): number {
  let pattern = start;
  for (let k = 0; k < odds.single.length; k++) {
    const others = pattern & ~(1 << k);
    if (others === 0) continue;
    pattern = uniforms[from + k] * (1 + Math.exp(-odds.gain(k, others))) < 1 ? others | (1 << k) : others;
  }
  return pattern;
}

/** Takes out a member at random and draws its replacement, so that {1} reaches {2} without passing through {1, 2}. */
function swapOne(
  odds: PatternOdds,
  pattern: number,
  uniforms: Float64Array,
  from: number,
  scratch: Float64Array,
): number {
  const count = odds.single.length;
  let members = 0;
  for (let rest = pattern; rest !== 0; rest &= rest - 1) scratch[members++] = lowestBit(rest);
  const others = pattern & ~(1 << scratch[Math.floor(uniforms[from] * members)]);
  for (let k = 0; k < count; k++) scratch[k] = (others >> k) & 1 ? -Infinity : odds.gain(k, others);
  return others | (1 << pick(scratch, 0, count, uniforms[from + 1]));
}

/** Draws a non-zero P for each of the `free` answers. */
export function patternStep(
  training: Training,
  parameters: Parameters,
  indicators: Indicators,
  free: Int32Array,
  draws: Draws,
): () => void {
  const { vectors, dimension, student, question } = training;
  const { k } = parameters;
  const odds = new PatternOdds(parameters);
  const listed = k <= MAX_LISTED_K;
  const scratch = new Float64Array(listed ? 1 << k : k);
  const drawsEach = listed ? 1 : k + 2;
  return () => {
    odds.refresh();
    const uniforms = draws.uniforms(free.length * drawsEach);
    for (let i = 0; i < free.length; i++) {
      const answer = free[i];
      odds.load(vectors, answer * dimension, student[answer], question[answer]);
      if (listed) {
        odds.list(scratch);
        indicators.set(answer, pick(scratch, 1, scratch.length, uniforms[i]));
      } else {
        const flipped = flipEach(odds, indicators.patterns[answer], uniforms, i * drawsEach);
        indicators.set(answer, swapOne(odds, flipped, uniforms, i * drawsEach + k, scratch));
      }
    }
  };
}
