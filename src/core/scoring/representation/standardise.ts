import { mean, sum } from 'd3-array';
import type { Trait } from './traits';

/** Keeps a trait that hardly varies from being blown up. */
const LEAST_SPREAD = 0.05;

export interface StandardTrait {
  promising: boolean;
  /** For each variant of each question in turn: how far it is from its question's mean. */
  within: Float64Array;
  /** For each question: how far its mean is from the other questions'. */
  between: Float64Array;
}

/** Splits each trait into its parts within and between questions, both in units of its spread within questions. */
export function standardise(traitsByQuestion: readonly Trait[][], counts: readonly number[]): StandardTrait[] {
  return (traitsByQuestion[0] ?? []).map(({ promising = false }, trait) => {
    const columns = traitsByQuestion.map((traits) => traits[trait].values ?? []);
    const means = columns.map((values) => mean(values));
    const within = new Float64Array(sum(counts));
    let [start, squares] = [0, 0];
    columns.forEach((values, question) => {
      for (let row = 0; row < values.length; row++) {
        within[start + row] = values[row] - (means[question] ?? 0);
        squares += within[start + row] ** 2;
      }
      start += counts[question];
    });
    const spread = Math.max(LEAST_SPREAD, Math.sqrt(squares / (1 + sum(columns, (values) => values.length))));
    const overall = mean(means) ?? 0;
    return {
      promising,
      within: within.map((value) => value / spread),
      between: Float64Array.from(means, (value = overall) => (value - overall) / spread),
    };
  });
}
