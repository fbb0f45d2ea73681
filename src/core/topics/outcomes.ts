import type { Mastery } from './mastery';

export interface Outcome extends Mastery {
  /** How many of the students in `shares` reach the threshold. */
  reached: number;
}

/** Allows for rounding: 0.1 + 0.2 + 0.4 marks out of 1 reach 70%. */
const ROUNDING = 1e-9;

/** For each topic, how many of the students marked on it earned at least `threshold` of its marks. */
export function outcomesOf(topics: readonly Mastery[], threshold: number): Outcome[] {
  return topics.map((topic) => ({
    ...topic,
    reached: [...topic.shares.values()].filter((share) => share >= threshold - ROUNDING).length,
  }));
}
