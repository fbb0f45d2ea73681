// The periods of one quiz may come in a file each.
import { bySection, sectionKey, sectionLabel, type Student } from '../../core/gradebook';
import type { AddedPeriod, Reading } from '../types';
import { findInClass, hasNumbersForNames, identified, type Identified } from './classmates';
import { sectionNameFor } from './section-names';

function withSections(reading: Reading, sectionOf: (student: Student) => string | undefined): Reading {
  const students = reading.gradebook.students.map((student) => {
    const section = student.section ?? sectionOf(student);
    return section === student.section ? student : { ...student, section };
  });
  return { ...reading, gradebook: { ...reading.gradebook, students } };
}

/** Gives this section to the students who have none. */
export function withSection(reading: Reading, section: string | undefined): Reading {
  return section === undefined ? reading : withSections(reading, () => section);
}

/** In a class of several periods, a student stays in theirs where a file does not say. The reading has the class's ids. */
export function withClassSections(reading: Reading, members: Identified[]): Reading {
  const placed = members.filter(({ section }) => section);
  if (bySection(placed).size < 2 || hasNumbersForNames(placed)) return reading;
  const sections = new Map(placed.map(({ id, section }) => [id, section]));
  return withSections(reading, ({ id }) => sections.get(id));
}

/** The members of the class who are in a reading, where it knows most of that reading's students. */
function asMembers(reading: Reading, members: Identified[]): Student[] | undefined {
  const students = identified(reading);
  const ids = hasNumbersForNames(students) ? [] : [...findInClass(students, members).values()];
  const latest = new Map(members.map((member) => [member.id, member]));
  return ids.length > reading.gradebook.students.length / 2 ? ids.flatMap((id) => latest.get(id) ?? []) : undefined;
}

/** The one section of those who have any. */
function onlySection(students: Student[] = []): string | undefined {
  const [first, ...others] = bySection(students.filter(({ section }) => section)).values();
  return first && others.length === 0 ? sectionLabel(first) : undefined;
}

/**
 * What to call the students of a file that joins a quiz, and those already there, where no column says. They keep the
 * sections that they have among the `members` of the class's other quizzes. Undefined for latecomers, who are no period.
 */
export function addedPeriod(stored: Reading, fresh: Reading, members: Identified[]): AddedPeriod | undefined {
  const [present, arriving] = [stored.gradebook.students, fresh.gradebook.students];
  const known = asMembers(fresh, members);
  const own = onlySection(arriving) ?? onlySection(known);
  const [first, file] = [stored.source.files[0], fresh.source.files[0]];
  const taken = present.map(({ section }) => section);
  if (known && !own) return undefined;
  const earlier = taken.some(Boolean)
    ? onlySection(present)
    : (onlySection(asMembers(stored, members)) ?? sectionNameFor(first, file, own ? [own] : []));
  if (own && sectionKey(own) === sectionKey(earlier)) return undefined;
  return { section: own ?? sectionNameFor(file, first, [...taken, earlier]), earlier };
}
