import { greatest, sum } from 'd3-array';
import type { Evidence } from './evidence';
import type { PairMatrix } from './similarity';

/** The likeness of wording from which two questions are taken to be about the same thing, and to be the same. */
export const RELATED_WORDING = 0.25;
const SAME_WORDING = 0.95;
/** In standard deviations of chance. */
const CLEAR_LINK = 2.5;

/**
 * The topics to suggest for a question, given the questions labelled in other quizzes (`members`, by topic key):
 * those of the same question asked before, or else the nearest topic, if marks or wording clearly tie it there.
 */
export function suggestTopics(
  question: number,
  members: ReadonlyMap<string, number[]>,
  { evidence, likeness, structure }: { evidence: Evidence; likeness: PairMatrix; structure: boolean },
): string[] {
  const row = question * likeness.size;
  const ties = [...members].map(([key, others]) => ({
    key,
    link: sum(others, (other) => evidence.values[row + other]) / Math.sqrt(others.length),
    wording: Math.max(...others.map((other) => likeness.values[row + other])),
  }));
  const same = ties.filter(({ wording }) => wording >= SAME_WORDING);
  if (same.length > 0) return same.map(({ key }) => key);
  // A link is measured against the usual pair, so it is 0 where only one pair shares a word.
  const nearest = greatest(ties, ({ link, wording }) => link + wording);
  if (!nearest || nearest.link + nearest.wording <= 0) return [];
  const clear = nearest.wording >= RELATED_WORDING || (structure && nearest.link >= CLEAR_LINK * evidence.noise);
  return clear ? [nearest.key] : [];
}
