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

/** Who is where now, and the quizzes that say so. */
export interface Present extends Pick<FollowUp, 'answeredBefore' | 'answered' | 'students'> {
  assessments: FollowUp['assessment'][];
}

const idsOf = (students: readonly Student[]): Set<string> => new Set(students.map(({ id }) => id));

function withLater(present: Present, { assessment, answeredBefore, answered, students }: FollowUp): Present {
  const [sat, listed] = [idsOf(answered), idsOf(answeredBefore)];
  const others = present.answered.filter(({ id }) => !sat.has(id));
  if (2 * others.length <= present.answered.length)
    return { assessments: [assessment], answeredBefore, answered, students };
  const stay = idsOf(others);
  const isKept = ({ id }: Student): boolean => stay.has(id) || !(listed.has(id) || sat.has(id));
  return {
    assessments: [...present.assessments, assessment],
    answeredBefore: [...present.answeredBefore.filter(isKept), ...answeredBefore.filter(({ id }) => !stay.has(id))],
    answered: [...others, ...answered],
    students: [
      ...present.students.filter(({ student }) => isKept(student)),
      ...students.filter(({ student }) => !stay.has(student.id)),
    ],
  };
}

/** The latest of some follow-ups. One that most did not sit, such as a retake or another period's, adds to the one before. */
export function presentOf(followUps: readonly FollowUp[]): Present | undefined {
  const nobody: Present = { assessments: [], answeredBefore: [], answered: [], students: [] };
  return followUps.length > 0 ? followUps.reduce(withLater, nobody) : undefined;
}

/** The part of a follow-up that is about some of its students. */
export function followUpOfSome(followUp: FollowUp, isIn: (student: Student) => boolean): FollowUp {
  return {
    ...followUp,
    answeredBefore: followUp.answeredBefore.filter(isIn),
    answered: followUp.answered.filter(isIn),
    students: followUp.students.filter(({ student }) => isIn(student)),
  };
}

/** One period's part of a follow-up. A student who missed the later quiz goes by the section that they had before. */
export function followUpIn(followUp: FollowUp, period: Period | undefined): FollowUp {
  if (!period) return followUp;
  return followUpOfSome(
    followUp,
    ({ id, section }) => period.students.has(id) || period.sections.includes(sectionKey(section)),
  );
}

/** Every quiz has groups and missed points. Only those that were retested are followed through a term, beside the teacher's ideas. */
export function isFollowed({ group, isPoint, followUps }: Trend): boolean {
  return followUps.length > 0 || !(group || isPoint);
}
