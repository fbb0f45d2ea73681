import { greatest, group } from 'd3-array';

import type { Reading } from '../types';
import { findInClass, identified, type Identified } from './classmates';
import { relationTo, type Relation } from './relation';

export interface KnownQuiz {
  id: string;
  classId: string;
  reading: Reading;
}

export type Destination =
  | { to: 'new class' }
  | { to: 'class'; classId: string; sharedStudents: number }
  | ({ to: 'update'; id: string } & Relation);

const NEW_CLASS = { to: 'new class' } as const;

/** Each class, with how far its students are the file's. `overlap` is undefined where nobody can be told apart. */
function overlaps(
  students: Identified[],
  known: KnownQuiz[],
): { classId: string; sharedStudents: number; overlap?: number }[] {
  return Array.from(
    group(known, ({ classId }) => classId),
    ([classId, quizzes]) => {
      const members = quizzes.flatMap(({ reading }) => identified(reading));
      const sharedStudents = findInClass(students, members).size;
      const fewest = Math.min(students.length, new Set(members.map(({ id }) => id)).size);
      return { classId, sharedStudents, overlap: fewest > 0 ? sharedStudents / fewest : undefined };
    },
  );
}

/**
 * Where a reading belongs: one place where that is plain, else several for the teacher to choose from, the safest first.
 * `openClass` is the class that it was dropped on.
 */
export function destinationsOf(reading: Reading, known: KnownQuiz[], openClass?: string): Destination[] {
  const updates = known.map(({ id, classId, reading: stored }) => {
    const relation = relationTo(stored, reading);
    // Another system words and marks the same work in its own way, so only the teacher may lay one over the other.
    if (relation.verdict === 'newer export' && stored.source.system !== reading.source.system)
      relation.verdict = 'unclear';
    return { to: 'update' as const, id, classId, ...relation };
  });
  const likeliest = (verdict: Relation['verdict'], among = updates): (typeof updates)[number] | undefined =>
    greatest(
      among.filter((update) => update.verdict === verdict),
      (update) => update.unchangedStudents + update.sharedStudents / 1e6,
    );
  const certain = likeliest('newer export');
  if (certain) return [certain];

  const students = identified(reading);
  const classes = overlaps(students, known).map((overlap) => ({ to: 'class' as const, ...overlap }));
  const open = classes.find(({ classId }) => classId === openClass);
  const best = greatest(
    classes,
    ({ overlap = 0, classId }) => overlap + Number(classId === openClass && overlap >= 0.5),
  );
  // Bare row numbers are shared by any two classes.
  const numbered = students.every(({ id, name }) => name === id && /^\D{0,8}\d{1,3}$/.test(id));
  const home = open && (open.overlap ?? 1) >= 0.2 ? open : best && (best.overlap ?? 0) >= 0.2 ? best : undefined;
  const sure = home !== undefined && (home === open || (!open && !numbered && (home.overlap ?? 0) >= 0.5));

  const unclear = likeliest(
    'unclear',
    updates.filter(({ classId }) => classId === home?.classId),
  );
  if (sure) return unclear ? [home, unclear] : [home];
  const latecomers = likeliest(
    'other students',
    updates.filter(({ classId }) => classId === openClass),
  );
  const places = home && !numbered ? [home, NEW_CLASS] : [NEW_CLASS, home];
  return [...places, open, unclear ?? latecomers].filter((place) => place !== undefined);
}
