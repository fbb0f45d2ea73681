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

/** By student: the follow-up that has the last word on them. */
function lastWords(followUps: readonly FollowUp[]): Map<string, FollowUp> {
  const last = new Map<string, FollowUp>();
  const answeredLast = new Set<string>();
  for (const followUp of followUps) {
    const sat = new Set(followUp.answered.map(({ id }) => id));
    const all = [...new Set([...followUp.answeredBefore.map(({ id }) => id), ...sat])];
    const known = all.filter((id) => answeredLast.has(id));
    const isRetake = 2 * known.filter((id) => sat.has(id)).length < known.length;
    const inPile = new Set(followUp.inPile);
    for (const id of all) {
      if (inPile.has(id) && answeredLast.has(id)) continue;
      if (sat.has(id)) answeredLast.add(id);
      else if (isRetake && answeredLast.has(id)) continue;
      else answeredLast.delete(id);
      last.set(id, followUp);
    }
  }
  return last;
}

/**
 * Each period's latest follow-up. One that most of its periods' students did not sit, such as a retake, adds to the one before.
 * So does one on paper, for as long as a student's paper is in the pile.
 */
export function presentOf(followUps: readonly FollowUp[]): Present | undefined {
  if (followUps.length === 0) return undefined;
  const last = lastWords(followUps);
  const parts = followUps.map((followUp) => followUpOfSome(followUp, ({ id }) => last.get(id) === followUp));
  return {
    assessments: parts.flatMap(({ assessment, answered }) => (answered.length > 0 ? assessment : [])),
    answeredBefore: parts.flatMap(({ answeredBefore }) => answeredBefore),
    answered: parts.flatMap(({ answered }) => answered),
    students: parts.flatMap(({ students }) => students),
  };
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
