import { group, greatest, rollup } from 'd3-array';
import { labelKey, LONGEST_LABEL } from '../text';
import { decided, type Decisions } from './decisions';
import { SECTION_NAMES } from './kinds';
import { withAnswers } from './sittings';
import type { Gradebook, Student } from './types';

/** The students of one section, or of all that the teacher has given one name. */
export interface Period {
  name: string;
  /** The keys of its sections. None for the students who have no section. */
  sections: string[];
  students: ReadonlySet<string>;
}

const NO_PERIOD = 'No period';
const CLASS_WORDS = /^(period|per|p|class|section|block|hour|group)(?=\d)|(?<=\d)(st|nd|rd|th)(period|hour|block)?$/g;
const inNaturalOrder = new Intl.Collator('en', { numeric: true }).compare;

/** The same for "Period 1", "P1" and "1st". Empty for no section. */
export function sectionKey(section = ''): string {
  return section.length > LONGEST_LABEL ? section : labelKey(section).replace(CLASS_WORDS, '');
}

/** The students by the key of their section. */
export function bySection<Member extends Student>(students: readonly Member[]): Map<string, Member[]> {
  const keys = new Map([...new Set(students.map(({ section }) => section))].map((one) => [one, sectionKey(one)]));
  return group(students, ({ section }) => keys.get(section) ?? '');
}

/** The commonest way in which these students' section is written. */
export function sectionLabel(students: readonly Student[]): string | undefined {
  const uses = rollup(
    students,
    ({ length }) => length,
    ({ section = '' }) => section,
  );
  return greatest([...uses.keys()].sort(), (section) => uses.get(section)) || undefined;
}

/** A quiz's periods in their natural order, and last the students who have none. Empty unless there are two or more. */
export function periodsOf(students: readonly Student[], decisions: Decisions): Period[] {
  const sections = bySection(students);
  const named = [...sections].flatMap(([key, members]) => {
    // A bare number could not be told from the count beside it.
    const name = decided(decisions, SECTION_NAMES).get(key) ?? sectionLabel(members)?.replace(/^\d+$/, 'P$&');
    return key && name ? { key, name, members } : [];
  });
  const idsOf = (members: Student[]): Set<string> => new Set(members.map(({ id }) => id));
  const periods = Array.from(
    group(named, ({ name }) => name),
    ([name, own]) => ({
      name,
      sections: own.map(({ key }) => key).sort(),
      students: idsOf(own.flatMap(({ members }) => members)),
    }),
  ).sort((a, b) => inNaturalOrder(sectionKey(a.name), sectionKey(b.name)));
  if (periods.length < 2) return [];
  const rest = sections.get('');
  return rest ? [...periods, { name: NO_PERIOD, sections: [], students: idsOf(rest) }] : periods;
}

/** By student id: the name of their period or, in a quiz with only one, their section as written. */
export function periodNames(students: readonly Student[], periods: readonly Period[]): Map<string, string> {
  const names = new Map(students.flatMap(({ id, section }) => (section ? [[id, section]] : [])));
  for (const { name, sections, students: members } of periods)
    if (sections.length > 0) for (const id of members) names.set(id, name);
  return names;
}

/** The gradebook with only this period's students and their answers. */
export function gradebookIn(gradebook: Gradebook, { students }: Period): Gradebook {
  return {
    ...withAnswers(gradebook, (answers) => answers.filter(({ student }) => students.has(student))),
    students: gradebook.students.filter(({ id }) => students.has(id)),
  };
}
