import { greatest } from 'd3-array';
import type { Answer } from '../../core/gradebook';
import { formatNumber } from '../../ui/format';

/** What new full marks do to the marks already given, shown by the highest. Nothing where none would be worth less or more. */
export function effectOfMaximum(answers: readonly Answer[], from: number, to: number): string | undefined {
  const highest = greatest(answers.map(({ score }) => score ?? 0));
  if (!highest || from === to) return undefined;
  const outOf = (max: number): string => `${formatNumber(highest)} / ${formatNumber(max)}`;
  return `The marks already given keep their points, so ${outOf(from)} becomes ${outOf(to)}.`;
}
