import { decided, type Decisions, type Subject } from './decisions';
import { KNOWN_AS, MERGED, REMOVED } from './kinds';
import type { Gradebook } from './types';

/** What has become of a reading's students, or of its questions. */
export interface Fates {
  /** By id: the one that it is part of, at the end of any chain of merges. */
  merged: Map<string, string>;
  /** With whatever was merged into them. */
  removed: Set<string>;
}

/** The gradebook with the classmates, as yet without answers, whom the teacher has said that some of its students are. */
export function withClassmates(filed: Gradebook, decisions: Decisions): Gradebook {
  const known = decided(decisions, KNOWN_AS);
  if (known.size === 0) return filed;
  const students = new Map(filed.students.map((student) => [student.id, student]));
  for (const [id, { classmate }] of known)
    if (students.has(id) && !students.has(classmate.id)) students.set(classmate.id, classmate);
  return { ...filed, students: [...students.values()] };
}

function linksOf(subject: Subject, decisions: Decisions): ReadonlyMap<string, string> {
  const known = subject === 'student' ? decided(decisions, KNOWN_AS) : [];
  return new Map([
    ...Array.from(known, ([id, { classmate }]): [string, string] => [id, classmate.id]),
    ...decided(decisions, MERGED[subject]),
  ]);
}

/** A decision about an id that the reading lacks, as after an import is undone, is kept but does not apply. */
export function fatesOf(subject: Subject, filed: Gradebook, decisions: Decisions): Fates {
  const [links, removals] = [linksOf(subject, decisions), decided(decisions, REMOVED[subject])];
  const fates: Fates = { merged: new Map(), removed: new Set() };
  if (links.size + removals.size === 0) return fates;

  const ids = new Set(withClassmates(filed, decisions)[`${subject}s`].map(({ id }) => id));
  const accepted = new Map<string, string>();
  const endOf = (id: string): string => {
    let end = id;
    for (let next = accepted.get(end); next !== undefined; next = accepted.get(end)) end = next;
    return end;
  };
  for (const id of ids) {
    const into = links.get(id);
    // Two tabs may have merged each of a pair into the other.
    if (into !== undefined && ids.has(into) && endOf(into) !== id) accepted.set(id, into);
  }
  // The last one that the teacher left may have gone with an import that was undone, and a quiz is never empty.
  const ends = [...ids].filter((id) => !accepted.has(id));
  const spared = ends.every((id) => removals.has(id)) ? ends[0] : undefined;
  for (const id of ids) {
    const end = endOf(id);
    if (removals.has(end) && end !== spared) fates.removed.add(id);
    else if (end !== id) fates.merged.set(id, end);
  }
  return fates;
}
