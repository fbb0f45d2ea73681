import { greatest } from 'd3-array';
import type { Verdict } from '../gradebook';
import { CERTAIN } from './ideas';
import type { Reader } from './read';
import { TUNED } from './tuned';

/** That an answer shows an idea. */
export interface Shown {
  idea: string;
  row: number;
  fit: number;
}

/**
 * The idea that each undecided answer of a part reads as, if any. They say much the same, so each one's fit is
 * averaged with the part's: a few that resemble an idea by chance stay with the rest, and a few that do not follow the many.
 */
export function readTogether({ ideas, chances, support, evidence }: Reader, part: readonly number[]): Shown[] {
  const open = part.filter((row) => !evidence[row].ideas);
  const votes = ideas.map(({ idea, fits }) => {
    let [total, weight] = [0, 0];
    for (const row of part) {
      const { ideas: shown, refused } = evidence[row];
      const own = shown || refused?.includes(idea) ? TUNED.placedVote : 1;
      total += own * (shown ? Number(shown.includes(idea)) : fits[row]);
      weight += own;
    }
    return total / weight;
  });
  // Without a right answer to go by, the chances rest on the class's agreement, and a class may agree on an error.
  const mayBe = (verdict: Verdict, row: number): boolean =>
    !support ||
    verdict === 'unknown' ||
    (verdict === 'right' ? chances[row] > TUNED.mayBeRight : chances[row] < TUNED.mayBeWrong);
  return open.flatMap((row) => {
    const candidates = ideas.flatMap(({ idea, verdict, fits }, at): Shown | [] => {
      if (fits[row] === CERTAIN) return { idea, row, fit: CERTAIN };
      const fit = (fits[row] + votes[at]) / 2;
      return fits[row] !== 0 && fit >= TUNED.leastFit && mayBe(verdict, row) ? { idea, row, fit } : [];
    });
    const best = greatest(candidates, ({ fit }) => fit);
    return candidates.filter((each) => each === best || each.fit === CERTAIN);
  });
}
