import { formatNumber, percent } from '../../ui/format';

/** The risk in accepting marks with these confidences. It is a floor: on real answers the scorer can be too sure. */
export function riskInWords(confidences: readonly number[]): string {
  const marks = `these ${formatNumber(confidences.length)} marks`;
  const errors = confidences.reduce((total, confidence) => total + 1 - confidence, 0);
  if (errors >= 1) return `Expect at least about ${formatNumber(Math.round(errors))} of ${marks} to be wrong.`;
  const chance = percent(Math.max(0.01, 1 - confidences.reduce((all, confidence) => all * confidence, 1)));
  return `The chance that ${confidences.length === 1 ? 'this mark' : `any of ${marks}`} is wrong is at least about ${chance}.`;
}
