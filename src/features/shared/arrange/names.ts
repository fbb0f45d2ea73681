import { group } from 'd3-array';
import {
  periodNames,
  withClassmates,
  type Gradebook,
  type Period,
  type Question,
  type Student,
  type Subject,
} from '../../../core/gradebook';
import type { RosterEntry } from '../../../formats/types';
import type { Workspace } from '../../../state/workspace.svelte';
import { questionLabel } from '../labels';

const DETAILS = ['email', 'login', 'id', 'sisId'] as const;

/** By student id: the name, followed for namesakes by the first detail that tells them all apart. */
export function distinctNames(students: readonly Student[], roster: readonly RosterEntry[]): Map<string, string> {
  const names = new Map(students.map(({ id, name }) => [id, name]));
  const namesakes = [...group(students, ({ name }) => name.toLowerCase()).values()].filter(({ length }) => length > 1);
  const entries = new Map(namesakes.length > 0 ? roster.map((entry) => [entry.student, entry]) : []);
  for (const same of namesakes) {
    const sections = same.map(({ id, section }) => section ?? entries.get(id)?.section);
    const telling = [sections, ...DETAILS.map((detail) => same.map(({ id }) => entries.get(id)?.[detail]))].find(
      (values) => values.every(Boolean) && new Set(values).size === same.length,
    );
    // An id that was made up at import, or from the name, means nothing to anybody.
    const isMadeUp = same.some(({ id, name }) => id.startsWith(name));
    const fallback = (id: string, at: number): string =>
      isMadeUp || entries.get(id)?.unidentified ? `no. ${at + 1}` : id;
    same.forEach(({ id, name }, at) => names.set(id, `${name} (${telling?.[at] ?? fallback(id, at)})`));
  }
  return names;
}

const questionNames = (questions: Question[]): Map<string, string> =>
  new Map(questions.map((question) => [question.id, questionLabel(question)]));

const known = new WeakMap<Gradebook, { periods: Period[]; names: Map<string, string> }>();

/** By id: what to call each student or question of the file, including those that were merged or removed. */
export function namesIn(workspace: Workspace, subject: Subject): Map<string, string> {
  const { numbered, arranged, reading, periods } = workspace;
  if (subject === 'question') return questionNames(numbered.questions);
  const last = known.get(arranged);
  if (last?.periods === periods) return last.names;
  const all = withClassmates(numbered, workspace.decisions).students;
  const sections = periodNames(all, periods);
  const students = all.map((student) => ({ ...student, section: sections.get(student.id) }));
  const names = distinctNames(students, reading.source.roster);
  known.set(arranged, { periods, names });
  return names;
}

/** With whatever tells the student from a namesake. */
export function studentName(workspace: Workspace, id: string): string {
  return namesIn(workspace, 'student').get(id) ?? id;
}
