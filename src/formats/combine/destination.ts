import { greatest, group } from 'd3-array';
import { bySection, isOnPaper } from '../../core/gradebook';
import { LIMITS } from '../limits';
import type { Reading } from '../types';
import { findInClass, hasNumbersForNames, identified, type Identified } from './classmates';
import { dateOf } from './describe';
import { hasNumbersOnly, likenessTo, type Outline } from './outline';
import { mayBeSameQuestions, relationTo, type Relation } from './relation';
import { areNamedAsPeriods } from './section-names';

export interface KnownQuiz {
  id: string;
  classId: string;
  outline: Outline;
  /** When it was taken. Unset for one that is being imported. */
  date?: number;
  /** Needed only for those that `worthComparing` gives. */
  reading?: Reading;
}

export type Destination =
  | { to: 'new class' }
  | { to: 'class'; classId: string; sharedStudents: number }
  | ({ to: 'update'; id: string } & Relation)
  | { to: 'period'; id: string }
  | { to: 'classes'; periods: Period[] };

/** One of several classes whose students a file holds. */
export interface Period {
  classId: string;
  /** Their ids in the file. */
  students: string[];
}

const NEW_CLASS = { to: 'new class' } as const;

interface Overlap extends Period {
  size: number;
  overlap?: number;
}

/** Below this, quizzes whose questions are only numbered share no more work than chance gives. */
const LEAST_LIKENESS = 0.5;

/** Other students who answer the same questions later than this are likelier next term's class than another period. */
const PERIODS_APART = 21 * 24 * 60 * 60 * 1000;

/**
 * Whether other students who answer a quiz's questions are likelier another period of it than a class of their own. Where
 * the questions are only numbered, or the students may be the same (`isDoubtful`), the files' names must say so.
 */
function seemsPeriodOf(
  quiz: KnownQuiz,
  { gradebook, source }: Reading,
  openClass?: string,
  isDoubtful = false,
): boolean {
  const { classId, date, outline } = quiz;
  const apart = date === undefined ? 0 : Math.abs((dateOf(source) ?? Date.now()) - date);
  if (apart > PERIODS_APART && classId !== openClass) return false;
  const together = outline.members.length + gradebook.students.length;
  if (together > LIMITS.students || together * outline.questions.length > LIMITS.answers) return false;
  if (outline.firstFile && areNamedAsPeriods(outline.firstFile, source.files[0])) return true;
  return !isDoubtful && ![outline.questions, gradebook.questions].some(hasNumbersOnly);
}

/** Each class, with how far its students are the file's. `overlap` is undefined where nobody can be told apart. */
function overlaps(students: Identified[], known: KnownQuiz[]): Overlap[] {
  return Array.from(
    group(known, ({ classId }) => classId),
    ([classId, quizzes]) => {
      const members = membersOf(quizzes);
      const shared = [...findInClass(students, members).keys()];
      const size = new Set(members.map(({ id }) => id)).size;
      const fewest = Math.min(students.length, size);
      return { classId, students: shared, size, overlap: fewest > 0 ? shared.length / fewest : undefined };
    },
  );
}

export function membersOf(quizzes: Pick<KnownQuiz, 'outline'>[]): Identified[] {
  return quizzes.flatMap(({ outline }) => outline.members);
}

/** Of each class, the one quiz that a reading is likeliest to update, if any. `known` is the earliest first. */
export function worthComparing<Quiz extends KnownQuiz>(reading: Reading, known: Quiz[], openClass?: string): Quiz[] {
  const { questions } = reading.gradebook;
  // A paper quiz has no file for another to be a newer download of.
  const alike = known.filter(({ outline }) => !isOnPaper(outline) && mayBeSameQuestions(outline.questions, questions));
  const students = alike.length > 0 ? identified(reading) : [];
  // Of the quizzes that it could join as another period, few are loaded: the latest, and those of its students' class.
  const joinable = alike.filter((quiz) => seemsPeriodOf(quiz, reading, openClass));
  const classmatesOf = ({ classId }: Quiz): Identified[] => membersOf(known.filter((quiz) => quiz.classId === classId));
  const mayJoin = (quiz: Quiz): boolean =>
    quiz === joinable.at(-1) || (joinable.includes(quiz) && findInClass(students, classmatesOf(quiz)).size > 0);
  const candidates = alike.flatMap((quiz) => {
    const { members } = quiz.outline;
    const likeness = likenessTo(quiz.outline, reading);
    if (likeness === undefined) {
      const sharesNobody = members.length > 0 && students.length > 0 && findInClass(students, members).size === 0;
      return sharesNobody && quiz.classId !== openClass && !mayJoin(quiz) ? [] : { quiz, likeness: 0 };
    }
    const numbersOnly = [questions, quiz.outline.questions].some(hasNumbersOnly);
    return numbersOnly && likeness < LEAST_LIKENESS && !mayJoin(quiz) ? [] : { quiz, likeness };
  });
  return [...group(candidates.toReversed(), ({ quiz }) => quiz.classId).values()].flatMap(
    (ofClass) => greatest(ofClass, ({ likeness }) => likeness)?.quiz ?? [],
  );
}

/** The classes that a file holds most of, and that do not share students. Those that it updates have first claim. */
function periodsAmong(classes: Overlap[], updated: Set<string>): Period[] {
  const claimed = new Set<string>();
  return classes
    .filter(({ classId, students, size }) => students.length >= Math.max(2, updated.has(classId) ? 0 : size / 2))
    .sort(
      (a, b) =>
        Number(updated.has(b.classId)) - Number(updated.has(a.classId)) || b.students.length - a.students.length,
    )
    .flatMap(({ classId, students }) => {
      const own = students.filter((id) => !claimed.has(id));
      if (own.length < 0.7 * students.length) return [];
      for (const id of own) claimed.add(id);
      return { classId, students: own };
    });
}

/** The quiz that a reading could join as another period, and whether that is its likeliest place. `home` is its students' class. */
function asPeriod(
  reading: Reading,
  known: KnownQuiz[],
  relations: ({ id: string } & Relation)[],
  numbered: boolean,
  openClass?: string,
  home = openClass,
): { period?: Destination; isLikely?: boolean } {
  // Where students are only numbered, the same numbers may be other students.
  const offers = relations
    .filter(({ verdict }) => verdict === 'other students' || (numbered && verdict === 'unclear'))
    .flatMap(({ id, verdict }) =>
      known
        .filter((quiz) => quiz.id === id && quiz.reading?.source.system === reading.source.system)
        .map((quiz) => ({ ...quiz, seems: seemsPeriodOf(quiz, reading, openClass, verdict === 'unclear') })),
    );
  const own = offers.find(({ classId }) => classId === home);
  const chosen = own ?? offers.findLast(({ seems }) => seems);
  if (!chosen) return {};
  return { period: { to: 'period', id: chosen.id }, isLikely: chosen.seems && (chosen === own || home === undefined) };
}

/** How many of a quiz's students are in the periods that these students come from. */
function sizeOfPeriods(students: Identified[], members: Identified[]): number {
  const found = new Set(findInClass(students, members).values());
  const periods = [...bySection(members).values()].filter((own) => own.some(({ id }) => found.has(id)));
  return periods.flat().length || members.length;
}

/**
 * Where a reading belongs: one place where that is plain, else several for the teacher to choose from, the safest first.
 * `openClass` is the class that it was dropped on.
 */
export function destinationsOf(reading: Reading, known: KnownQuiz[], openClass?: string): Destination[] {
  const updates = known.flatMap(({ id, classId, reading: stored }) => {
    if (!stored) return [];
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
  const students = identified(reading);
  const found = overlaps(students, known);
  const numbered = hasNumbersForNames(students);
  const updated = new Set(updates.filter(({ verdict }) => verdict === 'newer export').map(({ classId }) => classId));
  const periods = numbered ? [] : periodsAmong(found, updated);
  const split: Destination[] = periods.length > 1 ? [{ to: 'classes', periods }] : [];
  if (split.length > 0 && periods.every(({ classId }) => updated.has(classId))) return split;
  if (certain) return [...split, certain];
  if (split.length > 0) return [...split, NEW_CLASS];

  const classes = found.map(({ classId, students: shared, overlap }) => ({
    to: 'class' as const,
    classId,
    sharedStudents: shared.length,
    overlap,
  }));
  const open = classes.find(({ classId }) => classId === openClass);
  const best = greatest(
    classes,
    ({ overlap = 0, classId }) => overlap + Number(classId === openClass && overlap >= 0.5),
  );
  const home = open && (open.overlap ?? 1) >= 0.2 ? open : best && (best.overlap ?? 0) >= 0.2 ? best : undefined;
  const sure = home !== undefined && (home === open || (!open && !numbered && (home.overlap ?? 0) >= 0.5));

  const unclear = likeliest(
    'unclear',
    updates.filter(({ classId }) => classId === home?.classId),
  );
  // A few of a class who answer the same questions again are retaking the quiz; a whole class may be a later check.
  const retaken = known.find(({ id }) => id === unclear?.id)?.outline.members ?? [];
  const byFew = students.length <= sizeOfPeriods(students, retaken) / 2;

  const { period, isLikely } = asPeriod(
    reading,
    known,
    updates,
    numbered,
    openClass,
    numbered ? undefined : home?.classId,
  );
  const offer = (...places: (Destination | undefined)[]): Destination[] =>
    [...new Set(isLikely ? [period, ...places] : [...places, period])].filter((place) => place !== undefined);

  if (sure && unclear) return byFew ? offer(unclear, home) : offer(home, unclear);
  // Students whom the class knows by name need no question: they belong in its quiz.
  if (sure && students.length > 0 && !numbered) return isLikely && period ? [period] : [home];
  if (sure) return isLikely ? offer(home) : [home];
  const latecomers = likeliest(
    'other students',
    updates.filter(({ classId }) => classId === openClass),
  );
  const places = home && !numbered ? [home, NEW_CLASS] : [NEW_CLASS, home];
  return offer(...places, open, unclear ?? latecomers);
}
