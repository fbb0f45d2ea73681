import { group } from 'd3-array';
import type { Student } from '../../core/gradebook';
import { ID_ROLES } from '../layout/types';
import type { RosterEntry } from '../types';

export function hasId(entry: RosterEntry | undefined): boolean {
  return ID_ROLES.some((role) => entry?.[role]);
}

/** The ids of every sort that a file gives a student. */
export function idsOf(entry: RosterEntry | undefined): string[] {
  return ID_ROLES.flatMap((role) => entry?.[role]?.toLowerCase() ?? []);
}

/** Whether a name may be only an id. Not so where the class knows by their name one whose file gives other `ids`. */
export function mayBeNameless({ id, name }: Student, ids: string[]): boolean {
  return name === id && (ids.length === 0 || ids.includes(name.toLowerCase()));
}

/** A name whatever its order, case and spacing: "Park, Jo" is "jo park". */
export function nameKey(name: string): string {
  const words = name
    .normalize('NFKC')
    .toLowerCase()
    .split(/[\s,]+/);
  return words.filter(Boolean).sort().join(' ');
}

/** By student id, the key of each name that nobody else among them bears. */
export function uniqueNames(students: Student[]): Map<string, string> {
  const bearers = group(students, ({ name }) => nameKey(name));
  return new Map(
    [...bearers].flatMap(([key, [{ id }, ...rest]]) => (rest.every((one) => one.id === id) ? [[id, key]] : [])),
  );
}
