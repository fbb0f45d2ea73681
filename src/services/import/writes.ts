// What an import stores of each quiz: its reading, with the ids and the periods that its students have in the class.
import type { MovedIds } from '../../core/gradebook';
import { identified, withClassIds, type Identified } from '../../formats/combine/classmates';
import { membersOf } from '../../formats/combine/destination';
import { withLocalIds } from '../../formats/combine/rename';
import { withClassSections } from '../../formats/combine/sections';
import { withClassSpellings, type Respelling } from '../../formats/combine/spellings';
import type { Reading } from '../../formats/types';
import type { Quiz } from './quiz';

export interface Write extends Quiz {
  reading: Reading;
  /** How the ids of a stored quiz change. */
  moved?: MovedIds;
  respelt: Respelling[];
  /** The names that this import brings to the class, while some of its students are missing from the quiz. */
  strangers: string[];
}

/** How ids changed between a reading and the same one renamed. */
function renamings(before: Reading, after: Reading): MovedIds | undefined {
  const pairs = before.gradebook.students.map(({ id }, at): [string, string] => [id, after.gradebook.students[at].id]);
  const student = new Map(pairs.filter(([from, to]) => from !== to));
  return student.size > 0 ? { student, question: new Map() } : undefined;
}

function strangersIn(students: Identified[], members: Identified[], before: Identified[]): string[] {
  const [inQuiz, known] = [students, [...members, ...before]].map((some) => new Set(some.map(({ id }) => id)));
  if (members.every(({ id }) => inQuiz.has(id))) return [];
  return students.flatMap(({ id, name, knownByName }) => (knownByName && !known.has(id) ? name : []));
}

export function writesOf(touched: Quiz[], quizzes: Quiz[]): Write[] {
  // Each is matched to those settled before it, or two quizzes could swap a student's two spellings.
  const settled = new Map(quizzes.flatMap((quiz) => (quiz.stored ? [[quiz.id, quiz]] : [])));
  return touched.flatMap((quiz) => {
    if (!quiz.reading) return [];
    const membersAmong = (some: Quiz[]): Identified[] =>
      membersOf(some.filter(({ id, classId }) => classId === quiz.classId && id !== quiz.id));
    const members = membersAmong(quizzes);
    const local = withLocalIds(quiz.reading, quiz.id);
    // A corrected name may be one that the class already knows.
    const matched = quiz.stored ? withClassIds(local, members) : local;
    const settledMembers = membersAmong([...settled.values()]);
    const { reading: spelt, respelt } = withClassSpellings(matched, settledMembers);
    const reading = withClassSections(spelt, members);
    const students = identified(reading);
    const strangers = strangersIn(students, settledMembers, quiz.membersBefore ?? []);
    settled.set(quiz.id, { ...quiz, outline: { ...quiz.outline, members: students } });
    return { ...quiz, reading, respelt, strangers, moved: quiz.stored && renamings(quiz.reading, reading) };
  });
}
