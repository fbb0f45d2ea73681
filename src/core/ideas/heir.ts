import { greatest } from 'd3-array';
import { shownOn } from './members';
import type { Card } from './types';

/** The card that an edit or a regrouping has put in another's place: the one with most of its students. */
export function heirOf(former: Card, cards: readonly Card[]): Card | undefined {
  const students = new Set(shownOn(former));
  const shared = (card: Card): number => shownOn(card).filter((student) => students.has(student)).length;
  const related = cards.filter((card) => card.question === former.question && shared(card) > 0);
  return related.find(({ idea }) => idea !== undefined && idea === former.idea) ?? greatest(related, shared);
}
