// Views of a follow-up.
import { sectionKey, type Period, type Student } from '../gradebook';
import type { FollowUp, Outcome, Trend } from './types';

export interface FollowUpCounts extends Record<Outcome, number> {
  /** How many held it before. Each of them is fixed, still holds it, is wrong in another way, is open or is absent. */
  before: number;
  /** How many hold it now: `still` and `new`. */
  after: number;
  /** The open answers that seem to show it. While any answer is open, `after` may yet grow. */
  perhaps: number;
}

export function countsOf({ students }: Pick<FollowUp, 'students'>): FollowUpCounts {
  const counts = { fixed: 0, still: 0, new: 0, other: 0, open: 0, absent: 0, before: 0, perhaps: 0 };
  for (const { outcome, before, guess } of students) {
    counts[outcome]++;
    if (before === 'held') counts.before++;
    if (guess?.is === 'holds') counts.perhaps++;
  }
  return { ...counts, after: counts.still + counts.new };
}

/** One period's part of a follow-up. A student who missed the later quiz goes by the section that they had before. */
export function followUpIn(followUp: FollowUp, period: Period | undefined): FollowUp {
  if (!period) return followUp;
  const isIn = ({ id, section }: Student): boolean =>
    period.students.has(id) || period.sections.includes(sectionKey(section));
  return {
    ...followUp,
    answeredBefore: followUp.answeredBefore.filter(isIn),
    answered: followUp.answered.filter(isIn),
    students: followUp.students.filter(({ student }) => isIn(student)),
  };
}

/** Every quiz has groups and missed points. Only those that were retested are followed through a term, beside the teacher's ideas. */
export function isFollowed({ group, isPoint, followUps }: Trend): boolean {
  return followUps.length > 0 || !(group || isPoint);
}
