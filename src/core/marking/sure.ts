import type { Suggestion } from '../scoring/suggest';

/** The confidence from which a suggestion is called sure. */
export const SURE = 0.95;

/** Whether it may be accepted unread. Keywords can fool any word counter, and so can a term that is a letter off. */
export function isSure(
  suggestion: Pick<Suggestion, 'score' | 'confidence' | 'basis' | 'heldBack'>,
  from = SURE,
): boolean {
  const { score, confidence, basis, heldBack } = suggestion;
  if (heldBack || basis === 'keywords' || basis === 'look-alike') return false;
  return confidence >= from && !(score > 0 && (basis === 'unmatched' || basis === 'different'));
}
