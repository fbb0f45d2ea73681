// Ideas are learnt from all periods together. These are views of that one result.
import type { Period } from '../gradebook';
import { withStudents } from './holdings';
import { shownOn } from './members';
import type { Card, Holdings, Pattern } from './types';

/** How many of one period hold an idea, and for how many more it is suggested. */
export interface PeriodCount {
  name: string;
  held: number;
  suggested: number;
}

/** The holdings of one period's students. A card keeps its name and verdict, and goes if it has none of them. */
export function holdingsIn(holdings: Holdings, { students }: Period): Holdings {
  const own = (ids: string[]): string[] => ids.filter((id) => students.has(id));
  const narrowed = (whole: Card): Card => {
    const borrowed = whole.borrowed && own(whole.borrowed);
    const card = { ...whole, students: own(whole.students), suggested: own(whole.suggested), borrowed, whole };
    return { ...card, quotes: withStudents(whole, shownOn(card)).quotes };
  };
  return new Map(
    Array.from(holdings, ([question, found]) => [
      question,
      {
        ...found,
        cards: found.cards.map(narrowed).filter((card) => card.students.length + card.suggested.length > 0),
        ungrouped: own(found.ungrouped),
        blank: own(found.blank),
      },
    ]),
  );
}

/** The card with the students of every period, which is what a verdict, a name or a comment is about. */
export function wholeOf(card: Card): Card {
  return card.whole ?? card;
}

/** The patterns that one period's answers show, with only those answers. */
export function patternsIn(patterns: Pattern[], period: Period | undefined): Pattern[] {
  if (!period) return patterns;
  return patterns
    .map((whole) => ({ ...whole, answers: whole.answers.filter(({ student }) => period.students.has(student)), whole }))
    .filter(({ answers }) => answers.length > 0);
}

/** An idea's students, period by period. Those who have no period are listed only if any of them show it. */
export function countsByPeriod(periods: readonly Period[], held: string[], suggested: string[]): PeriodCount[] {
  return periods.flatMap(({ name, sections, students }) => {
    const [holders, others] = [held, suggested].map((ids) => ids.filter((id) => students.has(id)).length);
    return sections.length > 0 || holders + others > 0 ? { name, held: holders, suggested: others } : [];
  });
}
