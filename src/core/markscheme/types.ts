import type { KnownIdea } from '../gradebook';

export const SCHEME_LIMITS = { characters: 10_000, points: 40, pointLength: 300 };

export interface SchemePoint extends Pick<KnownIdea, 'anyOf'> {
  name: string;
  marks: number;
  accept: string[];
  reject: string[];
}

/** What a mark scheme's text says. */
export interface MarkScheme<Point extends SchemePoint = SchemePoint> {
  points: Point[];
  /** The wrong ideas that it lists. */
  wrong: string[];
  /** What it asks of a marker that no tick can stand for. */
  notes: string[];
  /** The full marks that it states. */
  total?: number;
}

/** A point as the teacher is editing it. */
export interface DraftPoint extends SchemePoint {
  /** The idea that it is, and whose ticks it keeps. Unset: a new one. */
  id?: string;
  /** The student's words that it began as. */
  quote?: string;
  /** Students' sentences that show it. */
  examples?: string[];
}
