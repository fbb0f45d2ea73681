import { decided, fatesOf, KNOWN_AS, TARGET_NAMES, withMergedSections } from '../../core/gradebook';
import { assessmentsOf } from '../../db/classes';
import { loadOwnDecisions } from '../../db/decisions';
import { loadReading } from '../../db/imports';
import { filledFrom, listedIn } from '../../formats/paper/list';
import type { ClassList, Listed } from '../../formats/paper/types';
import type { System } from '../../formats/types';

const NAMELESS = /^Student #\d+$/;

/**
 * Everybody in a class's quizzes, as the latest has them, with the ids that any of them gives. Left out are those whom the
 * teacher removed or merged when they were last seen, and those who have no name. It runs in a worker.
 * The quiz with the id `except` is passed over.
 */
export async function loadClassList(classId: string, except?: string): Promise<ClassList> {
  const listed = new Map<string, Listed>();
  const gone = new Set<string>();
  let system: System | undefined;
  const quizzes = (await assessmentsOf(classId)).filter(({ id }) => id !== except);
  for (const [age, { id }] of quizzes.reverse().entries()) {
    const reading = await loadReading(id);
    if (!reading) continue;
    system ??= TARGET_NAMES.find((name) => name === reading.source.system);
    const decisions = await loadOwnDecisions(id);
    const { merged, removed } = fatesOf('student', reading.gradebook, decisions);
    const students = withMergedSections(reading.gradebook.students, merged);
    for (const one of listedIn({ ...reading, gradebook: { ...reading.gradebook, students } })) {
      const { student, name, unidentified } = one;
      // After a wrong match by name, the id is that of somebody who is still in the class.
      if (merged.has(student) && decided(decisions, KNOWN_AS).has(student)) continue;
      const later = listed.get(student);
      if (later) listed.set(student, filledFrom(later, one));
      else if (merged.has(student) || removed.has(student)) gone.add(student);
      // Namesakes without ids are new students in every file, so only the latest's are listed.
      else if (!gone.has(student) && !(unidentified && (age > 0 || NAMELESS.test(name)))) listed.set(student, one);
    }
  }
  return { students: [...listed.values()], system: system ?? 'sheet' };
}
