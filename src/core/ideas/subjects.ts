import { shownCards } from './findings';
import type { MissedPoint } from './missed';
import { isMissedPoint, type Need } from './needs';
import type { Card } from './types';

/** What a starter is about: a wrong idea or a missed point, under one question. */
export type Subject = Card | MissedPoint;

/** An idea that several questions draw out has a starter under each where it is wrong. */
export function subjectsOf(need: Need): Subject[] {
  return isMissedPoint(need) ? [need] : shownCards(need).filter(({ verdict }) => verdict === 'wrong');
}

/** Undefined for a group that nobody has made an idea yet. */
export function ideaOf(subject: Subject): string | undefined {
  return isMissedPoint(subject) ? subject.point.id : subject.idea;
}

export function addressOf(subject: Subject): [question: string, key: string] {
  return [subject.question, isMissedPoint(subject) ? subject.point.id : subject.key];
}
