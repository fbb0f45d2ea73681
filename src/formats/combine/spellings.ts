// Students who type their own name do not type it the same way every week.
import { flatGroup, group } from 'd3-array';
import { bySection, sectionKey } from '../../core/gradebook';
import { isSameName } from '../assemble/same-person';
import type { Reading } from '../types';
import { identified, type Identified } from './classmates';
import { byFullestName, likeNamesAmong, mayBe, type LikeNames } from './like-names';
import { nameKey } from './names';
import { renamed, unusedId } from './rename';

/** A name in a file, and the one that the class knows its bearer by. */
export type Respelling = [typed: string, known: string];

/**
 * One who was taken for a classmate gives that id up to the student who bears the classmate's fullest name. They lose it too
 * if they could as well be another member, who is missing, or once their name is corrected to one that is unlike the classmate's.
 */
function withoutStandIns(
  reading: Reading,
  members: Identified[],
  fullest: Identified[],
  likeNames: LikeNames,
): Reading {
  const students = identified(reading);
  const known = new Map(fullest.map((member) => [member.id, member]));
  const strangers = group(
    students.filter(({ id }) => !known.has(id)),
    ({ name }) => nameKey(name),
  );
  const inFile = new Set(reading.gradebook.students.map(({ id }) => id));
  const taken = new Set([...known.keys(), ...inFile]);
  const spellings = group(members, ({ id }) => id);
  const isUnlike = ({ id, name }: Identified): boolean =>
    !spellings.get(id)?.some((one) => isSameName(one.name, name) || one.aliases.includes(name));
  const ids = new Map<string, string>();
  for (const student of students) {
    const { id, name, knownByName } = student;
    const member = known.get(id);
    if (!member || !knownByName || nameKey(name) === nameKey(member.name)) continue;
    const [bearer, ...namesakes] = strangers.get(nameKey(member.name))?.filter((one) => mayBe(one, member)) ?? [];
    if (bearer && namesakes.length === 0 && !ids.has(bearer.id)) ids.set(id, unusedId(name, taken)).set(bearer.id, id);
    else if (id !== name && (isUnlike(student) || likeNames(student).some((other) => !inFile.has(other.id))))
      ids.set(id, unusedId(name, taken));
  }
  return ids.size > 0 ? renamed(reading, (id) => ids.get(id) ?? id) : reading;
}

/**
 * The reading, which has the class's ids, with those of the `members` whose name it has in another spelling. The name must
 * be like that of one member alone, who is otherwise missing from it, and no other new name may be like theirs.
 */
export function withClassSpellings(given: Reading, members: Identified[]): { reading: Reading; respelt: Respelling[] } {
  const fullest = byFullestName(members);
  const likeNames = likeNamesAmong(fullest);
  const reading = withoutStandIns(given, members, fullest, likeNames);
  const { students } = reading.gradebook;
  const [inFile, inClass] = [students, members].map((some) => new Set(some.map(({ id }) => id)));
  const strangers = identified(reading).filter(({ id }) => !inClass.has(id));
  if (strangers.length === 0) return { reading, respelt: [] };

  const claims = strangers.flatMap((student) => {
    const alike = new Map(likeNames(student).map((member) => [member.id, member]));
    return Array.from(alike.values(), (member) => ({ student, member, isOnly: alike.size === 1 }));
  });
  // A period whose file is still to come is not missing.
  const periods = new Set(members.filter(({ id }) => inFile.has(id)).map(({ section }) => sectionKey(section)));
  const sections = new Map(members.flatMap(({ id, section }) => (section ? [[id, sectionKey(section)]] : [])));
  const isMissing = (id: string): boolean =>
    !inFile.has(id) && (!sections.has(id) || periods.has(sections.get(id) ?? ''));
  const sole = flatGroup(claims, ({ member }) => member.id).flatMap(([id, [claim, ...rivals]]) =>
    claim.isOnly && rivals.length === 0 && isMissing(id) ? claim : [],
  );
  // In a period that is new to the class, some name is like an absentee's by chance.
  const known = new Set([...inClass, ...sole.map(({ student }) => student.id)]);
  const familiar = new Set(
    [...bySection(students).values()]
      .filter((period) => period.filter(({ id }) => known.has(id)).length > period.length / 2)
      .flatMap((period) => period.map(({ id }) => id)),
  );
  const pairs = sole.filter(({ student }) => familiar.has(student.id));
  if (pairs.length === 0) return { reading, respelt: [] };

  const ids = new Map(pairs.map(({ student, member }) => [student.id, member.id]));
  return {
    reading: renamed(reading, (id) => ids.get(id) ?? id),
    respelt: pairs.flatMap(({ student, member }) =>
      student.name === member.name ? [] : [[student.name, member.name]],
    ),
  };
}
