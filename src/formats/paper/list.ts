// The students of a paper quiz: those that a class's quizzes have, and those that the teacher adds.
import { group } from 'd3-array';
import { sectionKey } from '../../core/gradebook';
import { labelKey } from '../../core/text';
import { isSameName, isSameSection } from '../assemble/same-person';
import { nameKey } from '../combine/names';
import { unusedId } from '../combine/rename';
import { identityOf } from '../export/targets';
import type { Reading } from '../types';
import { readNames } from './names';
import type { Listed } from './types';

const HANDLES = ['canvasId', 'schoolId', 'email', 'login'] as const;

/** The ids by which a gradebook may know them, the surest first. */
export const handlesOf = (listed: Listed): string[] => HANDLES.flatMap((key) => listed[key] ?? []);

/** A reading's students, with all that its files say of who they are. */
export function listedIn({ gradebook, source }: Reading): (Listed & { student: string })[] {
  const entries = new Map(source.roster.map((entry) => [entry.student, entry]));
  return gradebook.students.map(({ id, name, section }) => {
    const entry = entries.get(id);
    const { otherNames, unidentified } = entry ?? {};
    return { ...identityOf(name, source.system, entry), section, student: id, otherNames, unidentified };
  });
}

/** `known`, with whatever it lacks taken from `other`. */
export function filledFrom<Known extends Listed>(known: Known, other: Listed | undefined): Known {
  return { ...other, ...Object.fromEntries(Object.entries(known).filter(([, value]) => value !== undefined)) } as Known;
}

const plainName = ({ name }: Listed): string =>
  nameKey(
    name
      .split(/[\s,]+/)
      .map(labelKey)
      .join(' '),
  );
const contradict = (a: Listed, b: Listed): boolean =>
  HANDLES.some((key) => a[key] && b[key] && a[key].toLowerCase() !== b[key].toLowerCase());

export interface Joined {
  /** Those who were listed, with any id that the newcomers bring for them. */
  known: Listed[];
  added: Listed[];
  /** The names that were listed already, or came twice with one id. */
  repeated: string[];
  /** The names that nothing tells apart, and that were given a number. */
  numbered: string[];
}

/** Adds pasted names to a list. One that is there already is not added again, but two pasted namesakes are two students. */
export function joinLists(listed: readonly Listed[], pasted: readonly Listed[]): Joined {
  const all = [...listed];
  const byName = group(all.keys(), (at) => plainName(all[at]));
  const byHandle = new Map<string, number>();
  const index = (at: number): void => handlesOf(all[at]).forEach((one) => byHandle.set(one.toLowerCase(), at));
  for (const at of all.keys()) index(at);
  const claimed = new Set<number>();
  const repeated: string[] = [];
  for (const one of pasted) {
    const inPeriod = (at: number): boolean => isSameSection(all[at].section ?? '', one.section ?? '');
    const same =
      handlesOf(one)
        .flatMap((handle) => byHandle.get(handle.toLowerCase()) ?? [])
        .find((at) => isSameName(all[at].name, one.name) && (inPeriod(at) || handlesOf(one).join('').length > 4)) ??
      byName.get(plainName(one))?.find((at) => !claimed.has(at) && inPeriod(at) && !contradict(all[at], one));
    if (same === undefined) index(all.push(one) - 1);
    else {
      claimed.add(same);
      repeated.push(one.name);
      all[same] = filledFrom(all[same], one);
    }
  }
  const looks = (one: Listed): string => [plainName(one), sectionKey(one.section), ...handlesOf(one)].join('\n');
  const twins = new Map([...group(all, looks)].filter(([, { length }]) => length > 1));
  const names = new Set(all.map(({ name }) => name));
  const added = all.slice(listed.length).map((one) => {
    const isLaterTwin = (twins.get(looks(one))?.[0] ?? one) !== one;
    return isLaterTwin ? { ...one, name: unusedId(one.name, names) } : one;
  });
  const numbered = Array.from(twins.values()).flatMap((same) => (same.at(-1)?.student ? [] : same[0].name));
  return { known: all.slice(0, listed.length), added, repeated, numbered };
}

/** What pasted names do to a list, and the lines that were taken for no student. */
export function withPasted(listed: readonly Listed[], text: string): Joined & { skipped: string[] } {
  const { students, skipped } = readNames(text);
  return { ...joinLists(listed, students), skipped };
}
