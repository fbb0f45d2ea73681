// What one card says about its members.
import type { Verdict } from '../gradebook';
import type { Card } from './types';

/** A card's verdict or, failing that, what it is likely to be. */
export type Leaning = Verdict | 'likely wrong' | 'partly right' | 'likely right';

export function leaningOf({ verdict, likely, partlyRight }: Card): Leaning {
  if (verdict !== 'unknown') return verdict;
  return partlyRight ? 'partly right' : likely ? `likely ${likely}` : verdict;
}

/** Whether a card is one point of several. It is ticked in Marking, with the rest of its answer's points in view. */
export function earnsPart({ worth = 1 }: Card): boolean {
  return worth < 1;
}

/** The students whom a card stands for: its own or, while it has none, those suggested. */
export function shownOn({ students, suggested }: Card): string[] {
  return students.length > 0 ? students : suggested;
}

/** Those whom the question's own scheme suggests. */
export function ownSuggestions({ suggested, borrowed }: Card): string[] {
  if (!borrowed) return suggested;
  const isBorrowed = new Set(borrowed);
  return suggested.filter((student) => !isBorrowed.has(student));
}

/** Whether a card is here only because some answers resemble its idea under another question. */
export function isOnlyBorrowed({ source, students, suggested, borrowed }: Card): boolean {
  return !source && students.length === 0 && borrowed?.length === suggested.length;
}

/** Whether the teacher has yet to say that a card is one idea. Marks say that answers are wrong, but not that they are wrong alike. */
export function isUnchecked({ verdict, idea, exact }: Card): boolean {
  return verdict === 'unknown' || (verdict === 'wrong' && idea === undefined && !exact);
}

/** Those whom the teacher is asked about, the surest first: all of an unchecked card, or another's suggestions. */
export function membersToSort(card: Card): string[] {
  const { students, suggested } = card;
  return isUnchecked(card) ? [...students, ...suggested] : suggested;
}

/** Whether to ask again before the card is called wrong, since it says what the model answer says. */
export function needsSecondLook({ likeReference = false, verdict, basis }: Card): boolean {
  return likeReference || (verdict === 'right' && basis === 'reference');
}

/** For an unnamed group: the idea from another question that most of its answers resemble. */
function ideaFromElsewhere({ idea, students }: Card, cards: readonly Card[]): Card | undefined {
  const lenders = idea === undefined ? cards.filter(({ borrowed }) => borrowed) : [];
  const members = new Set(lenders.length > 0 ? students : []);
  return lenders.find(({ borrowed = [] }) => 2 * borrowed.filter((one) => members.has(one)).length > members.size);
}

/** The card among its question's that may say the same. A verdict given since may have told them apart. */
export function proposedMerge(card: Card, cards: readonly Card[]): Card | undefined {
  const other = ideaFromElsewhere(card, cards) ?? cards.find(({ key }) => key === card.sameAs && key !== card.key);
  const mayAgree = [card.verdict, other?.verdict].includes('unknown') || card.verdict === other?.verdict;
  return mayAgree ? other : undefined;
}

export function cardsByStudent(cards: readonly Card[], list: 'students' | 'suggested'): Map<string, Card[]> {
  const byStudent = new Map<string, Card[]>();
  for (const card of cards)
    for (const student of card[list]) byStudent.set(student, [...(byStudent.get(student) ?? []), card]);
  return byStudent;
}
