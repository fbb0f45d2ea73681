import { greatest, group } from 'd3-array';
import { bySection, type Student } from '../../core/gradebook';
import { labelKey } from '../layout/labels';
import type { Reading } from '../types';
import { isLongId, type Matching } from './match';
import { hasId, idsOf, mayBeNameless, nameKey, uniqueNames } from './names';
import { renamed, unusedId } from './rename';

export interface Identified extends Student {
  /** Their id in the quiz, and then those of every sort that its file gives. */
  aliases: string[];
  /** They have no id, and nobody else in their section bears their name. */
  knownByName: boolean;
}

/** The students who can be told apart in another file too. */
export function identified({ gradebook, source }: Reading): Identified[] {
  const entries = new Map(source.roster.map((entry) => [entry.student, entry]));
  const names = new Set([...bySection(gradebook.students).values()].flatMap((own) => [...uniqueNames(own).keys()]));
  return gradebook.students.flatMap((student) => {
    const entry = entries.get(student.id);
    const aliases = [student.id, ...idsOf(entry)];
    return entry?.unidentified ? [] : [{ ...student, aliases, knownByName: !hasId(entry) && names.has(student.id) }];
  });
}

/** Whether only their names can say that these are one person. Two ids that differ are two people, and a namesake is anybody. */
export function goByName(...pair: [Identified, Identified]): boolean {
  return pair.some((one) => one.knownByName) && pair.every((one) => one.knownByName || one.aliases.length > 1);
}

/** Bare row numbers are shared by any two classes. */
export function hasNumbersForNames(students: Student[]): boolean {
  return students.every(({ id, name }) => (id === name || id.startsWith(`${name} (`)) && /^\D{0,8}\d{1,3}$/.test(name));
}

/** Two classes may both number their students from 1, so a short id is doubted where the names have nothing in common. */
function namesAgree(a: Identified, b: Identified): boolean {
  if (a.name === b.name || [a, b].some((one) => mayBeNameless(one, one.aliases.slice(1)))) return true;
  if (a.aliases.some((id) => isLongId(id) && b.aliases.includes(id))) return true;
  const words = ({ name }: Student): string[] => name.split(/[\s,-]+/).map(labelKey);
  const [first, second] = [words(a), words(b)];
  const joined = (parts: string[]): string => [...parts.join('')].sort().join('');
  return first.some((word) => second.includes(word)) || joined(first) === joined(second);
}

/**
 * Finds students among a class's by any of their ids, since one system's id is another's SIS id or e-mail. Where
 * either has none, they are found by a name that only one member bears.
 */
function findAmong(students: Identified[], members: Identified[]): Matching {
  const byAlias = new Map(members.toReversed().flatMap((member) => member.aliases.map((alias) => [alias, member])));
  for (const member of members) byAlias.set(member.id, member);
  const byName = group(members, ({ name }) => nameKey(name));
  const alone = uniqueNames(students);
  const named = (student: Identified): Identified | undefined => {
    const bearers = ((student.knownByName || alone.has(student.id)) && byName.get(nameKey(student.name))) || [];
    return bearers.every(({ id }) => id === bearers[0].id) ? bearers.find((one) => goByName(student, one)) : undefined;
  };
  const taken = new Set(students.map(({ id }) => id));
  const matching: Matching = new Map();
  const byNameAlone = new Set<string>();
  for (const student of students) {
    const byId = student.aliases
      .map((alias) => byAlias.get(alias))
      .find((other) => other && namesAgree(other, student));
    const member = byId ?? named(student);
    if (!byId || student.knownByName) byNameAlone.add(student.id);
    if (!member || (member.id !== student.id && taken.has(member.id))) continue;
    matching.set(student.id, member.id);
    taken.add(member.id);
  }
  // Any two classes share some first names.
  if (matching.size < Math.min(students.length, new Set(members.map(({ id }) => id)).size) / 2) {
    for (const { id, name } of students) if (byNameAlone.has(id) && /^\p{L}+$/u.test(name)) matching.delete(id);
  }
  return matching;
}

/** Finds students in their own period first, since another may have a namesake or the same numbers. */
export function findInClass(students: Identified[], members: Identified[]): Matching {
  const periods = bySection(members);
  if (periods.size < 2) return findAmong(students, members);
  const inOwnPeriod = [...bySection(students)].flatMap(([key, own]) => {
    if (key) return [...findAmong(own, periods.get(key) ?? [])];
    // With no section given, it is the period that has most of them.
    const large = [...periods.values()].filter(({ length }) => length > own.length / 2);
    const found = greatest(
      large.map((period) => findAmong(own, period)),
      ({ size }) => size,
    );
    return found && found.size > own.length / 2 ? [...found] : [];
  });
  const matching: Matching = new Map();
  const claimed = new Set<string>();
  for (const [id, member] of [...inOwnPeriod, ...findAmong(students, members)]) {
    if (matching.has(id) || claimed.has(member)) continue;
    matching.set(id, member);
    claimed.add(member);
  }
  return matching;
}

/**
 * The reading with the ids that its students already have among the `members` of the class's other quizzes. One who has
 * another member's id is given a new one.
 */
export function withClassIds(reading: Reading, members: Identified[]): Reading {
  if (members.length === 0) return reading;
  const students = identified(reading);
  const ids = findInClass(students, members);
  const inUse = new Set(members.map(({ id }) => id));
  const taken = new Set([...inUse, ...reading.gradebook.students.map(({ id }) => id)]);
  for (const { id, name } of students) {
    if (!ids.has(id) && inUse.has(id)) ids.set(id, unusedId(id === name ? id : `${id} (${name})`, taken));
  }
  return [...ids].some(([own, known]) => own !== known) ? renamed(reading, (id) => ids.get(id) ?? id) : reading;
}
