// Who else a typed name may be.
import { flatGroup, greatest, group } from 'd3-array';
import { isSameName, isSameSection, nameWords } from '../assemble/same-person';
import { goByName, type Identified } from './classmates';

/** A word that more members than this bear says nothing of who is meant. */
const MOST_BEARERS = 50;

function keysOf({ name }: Identified): Set<string> {
  const words = nameWords(name);
  return new Set([...words, words.join('')]);
}

/** Each member once, by their fullest name: Maya Jones is like a Maya who is Maya Patel. */
export function byFullestName(members: Identified[]): Identified[] {
  return flatGroup(members, ({ id }) => id).flatMap(([, own]) => {
    const longest = greatest(own, ({ name }) => name.length);
    return own.findLast(({ name }) => name === longest?.name) ?? [];
  });
}

export function mayBe(student: Identified, member: Identified): boolean {
  return (
    goByName(student, member) &&
    isSameSection(student.section ?? '', member.section ?? '') &&
    isSameName(student.name, member.name)
  );
}

/** Finds the members whose name a student's may be. */
export type LikeNames = (student: Identified) => Identified[];

export function likeNamesAmong(fullest: Identified[]): LikeNames {
  const bearers = group(
    fullest.flatMap((member) => Array.from(keysOf(member), (key) => ({ key, member }))),
    ({ key }) => key,
  );
  return (student) =>
    Array.from(keysOf(student), (key) => bearers.get(key) ?? [])
      .flatMap((some) => (some.length > MOST_BEARERS ? [] : some.map(({ member }) => member)))
      .filter((member) => mayBe(student, member));
}
