// One period's part of an idea's trend, as numbers that can be added up and that point to nobody.
import {
  countsOf,
  followUpOfSome,
  presentOf,
  type FollowUp,
  type FollowUpCounts,
  type Sighting,
  type Trend,
} from '../../core/followup';
import type { Student } from '../../core/gradebook';

export type Outcomes = Pick<FollowUpCounts, 'fixed' | 'still' | 'new' | 'other' | 'open' | 'absent'>;

export interface Tally {
  /** The students who answered. Once it is retested, only those who answered both times, so that absence cures nobody. */
  outOf: number;
  before: number;
  /** Others, for whom it was only suggested. */
  perhapsBefore: number;
  /** The latest retest. Only the `absent` are outside `outOf`. */
  retest?: Outcomes;
}

export function tallyOf({ sightings, followUps }: Trend, members: ReadonlySet<string>): Tally | undefined {
  const own = (students: Student[]): Set<string> => new Set(students.flatMap(({ id }) => (members.has(id) ? id : [])));
  const perhapsIn = (earlier: Sighting[]): string[] => {
    const held = own(earlier.flatMap((each) => each.held));
    return [...own(earlier.flatMap((each) => each.suggested))].filter((id) => !held.has(id));
  };
  const bothTimes = ({ answeredBefore, answered }: Pick<FollowUp, 'answeredBefore' | 'answered'>): Set<string> => {
    const earlier = own(answeredBefore);
    return own(answered.filter(({ id }) => earlier.has(id)));
  };

  const latest = presentOf(
    followUps
      .map((followUp) => followUpOfSome(followUp, ({ id }) => members.has(id)))
      .filter((followUp) => bothTimes(followUp).size > 0),
  );
  if (!latest) {
    const outOf = own(sightings.flatMap(({ answered }) => answered)).size;
    const before = own(sightings.flatMap(({ held }) => held)).size;
    return outOf > 0 ? { outOf, before, perhapsBefore: perhapsIn(sightings).length } : undefined;
  }

  const paired = bothTimes(latest);
  const counts = countsOf({
    students: latest.students.filter(({ student, outcome }) => outcome === 'absent' || paired.has(student.id)),
  });
  const position = sightings.findIndex(({ assessment }) => assessment.id === latest.assessments[0].id);
  const { fixed, still, other, open, absent } = counts;
  return {
    outOf: paired.size,
    before: counts.before - absent,
    perhapsBefore: perhapsIn(sightings.slice(0, position)).filter((id) => paired.has(id)).length,
    retest: { fixed, still, new: counts.new, other, open, absent },
  };
}
