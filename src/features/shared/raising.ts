import { max } from 'd3-array';
import type { Answer } from '../../core/gradebook';
import { formatNumber } from '../../ui/format';

/** Full marks cannot go below it. A mark by points is no total, since it follows them. */
export function highestTotal(answers: readonly Answer[]): number {
  return max(answers, ({ score, byPoints }) => (byPoints ? null : score)) ?? 0;
}

/** What new full marks do to the totals already given, shown by the highest. Nothing where none would be worth less or more. */
export function effectOfMaximum(answers: readonly Answer[], from: number, to: number): string | undefined {
  const highest = highestTotal(answers);
  if (!highest || from === to) return undefined;
  const outOf = (full: number): string => `${formatNumber(highest)} / ${formatNumber(full)}`;
  const which = answers.some(({ byPoints }) => byPoints) ? 'Marks not given by ticks' : 'The marks already given';
  return `${which} stay as they are, so ${outOf(from)} becomes ${outOf(to)}.`;
}
