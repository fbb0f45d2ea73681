import { greatest, group, rollup } from 'd3-array';
import { bySection, sectionLabel, type Answer, type Question, type Student } from '../../core/gradebook';
import { isSameName, isSameSection } from '../assemble/same-person';
import { ID_ROLES } from '../layout/types';
import type { Reading, RosterEntry } from '../types';
import { hasId, idsOf, mayBeNameless, nameKey, uniqueNames } from './names';
import { matchNearWordings, matchReworded } from './reworded';

/** For each student or question of a newer reading, its id in an older one. */
export type Matching = Map<string, string>;

/** All that a reading holds about one student. */
export interface Profile extends Student {
  entry: RosterEntry;
  /** Of the sitting that counts. */
  answers: Answer[];
  otherAnswers: Answer[];
}

export function profilesOf({ gradebook, source }: Reading): Profile[] {
  const answers = group(gradebook.answers, ({ student }) => student);
  const others = group(gradebook.otherSittings ?? [], ({ student }) => student);
  const entries = new Map(source.roster.map((entry) => [entry.student, entry]));
  return gradebook.students.map((student) => ({
    ...student,
    entry: entries.get(student.id) ?? { student: student.id },
    answers: answers.get(student.id) ?? [],
    otherAnswers: others.get(student.id) ?? [],
  }));
}

/** Without the number that stands in for a name where the file gives none. */
export function bareName({ name }: Student): string {
  return name.replace(/ #\d+$/, '');
}

export function isAnonymous(student: Student): boolean {
  return bareName(student) !== student.name;
}

/** Whether a question has only a number for its wording. */
export function isUnworded({ text }: Question): boolean {
  return /^\p{L}{0,8}[ ._]{0,2}[\d.]+\p{L}?$/u.test(text);
}

/** Gives the key on which to pair something, or nothing to pass it over. */
type KeyOf<Thing> = (thing: Thing, isNewer: boolean) => string | undefined | false;

/** Pairs things off by one key after another. Those that share a key pair in order. */
export function pairOff<Thing extends { id: string }>(
  older: Thing[],
  newer: Thing[],
  keys: KeyOf<Thing>[],
  allowed: (older: Thing, newer: Thing) => boolean = () => true,
): Matching {
  const matching: Matching = new Map();
  const free = new Set(older);
  for (const keyOf of keys) {
    if (free.size === 0 || matching.size === newer.length) break;
    const waiting = group([...free].reverse(), (thing) => keyOf(thing, false));
    for (const thing of newer) {
      const key = !matching.has(thing.id) && keyOf(thing, true);
      const candidates = key ? waiting.get(key) : undefined;
      const at = candidates?.findLastIndex((candidate) => allowed(candidate, thing)) ?? -1;
      if (!candidates || at < 0) continue;
      const [partner] = candidates.splice(at, 1);
      matching.set(thing.id, partner.id);
      free.delete(partner);
    }
  }
  return matching;
}

/** A question's wording, whatever its case, spacing and line breaks. */
export function wordingKey({ text }: Question): string {
  return text.replace(/\s+/g, ' ').toLowerCase();
}

export function matchQuestions(older: Question[], newer: Question[]): Matching {
  return pairOff(older, newer, [({ id, text }) => `${id}\n${text}`, ({ text }) => text, wordingKey, ({ id }) => id]);
}

export const isLongId = (id: string): boolean => /@|\d{5}/.test(id);

/** A student's answers to the questions that two readings share, as one text. */
export function workOf({ answers }: Profile, idOf: (question: string) => string | undefined, marks = false): string {
  return answers
    .flatMap(({ question, text, score }) =>
      idOf(question) ? `${idOf(question)}\t${text || (marks ? score : '')}` : [],
    )
    .sort()
    .join('\n');
}

/** The ids that their files give both. For one who has none, the name may be an id. */
function sharedIds(...pair: [Profile, Profile]): string[] {
  const [first, second] = pair.map(({ entry, name }) => (hasId(entry) ? idsOf(entry) : [name.toLowerCase()]));
  return first.filter((id) => second.includes(id));
}

/** Students match by id. Those who have none of their own match by a name that is theirs alone, or by their work. */
function matchStudents(older: Profile[], newer: Profile[], questions: Matching): Matching {
  const shared = new Set(questions.values());
  const idOf = (isNewer: boolean) => (id: string) => (isNewer ? questions.get(id) : shared.has(id) ? id : undefined);
  const [olderNames, newerNames] = [uniqueNames(older), uniqueNames(newer)];
  const name = (profile: Profile): string => (profile.entry.unidentified ? bareName(profile) : profile.name);
  const bearers = rollup(older, ({ length }) => length, name);
  const isToldApart = (profile: Profile): boolean =>
    !profile.entry.unidentified && (hasId(profile.entry) || (bearers.get(name(profile)) ?? 0) <= 1);
  const longest = ({ answers }: Profile, rank: number): string | undefined =>
    answers
      .map(({ text }) => text)
      .filter((text) => text.length >= 20)
      .sort((a, b) => b.length - a.length)[rank];
  const keys: KeyOf<Profile>[] = [
    (profile) => isToldApart(profile) && profile.id,
    ...ID_ROLES.map(
      (role) =>
        ({ entry }: Profile) =>
          entry[role]?.toLowerCase(),
    ),
    ({ id, entry }, isNewer) => !entry.unidentified && (isNewer ? newerNames : olderNames).get(id),
    (profile, isNewer) => `${name(profile)}\n${profile.entry.stamp}\n${workOf(profile, idOf(isNewer), true)}`,
    (profile) => profile.entry.stamp?.includes(':') && `${name(profile)}\n${profile.entry.stamp}`,
    (profile, isNewer) => `${name(profile)}\n${workOf(profile, idOf(isNewer), true)}`,
    ...[0, 1].map(
      (rank) => (profile: Profile) => longest(profile, rank) && `${name(profile)}\n${longest(profile, rank)}`,
    ),
  ];
  // The class may have given two people one id, and Fix goes by the files alone.
  const idsConflict = (a: Profile, b: Profile): boolean => {
    if (sharedIds(a, b).length > 0) return false;
    if (!hasId(a.entry) || !hasId(b.entry)) return nameKey(name(a)) !== nameKey(name(b));
    return a.id !== b.id || ID_ROLES.some((role) => a.entry[role] && b.entry[role]);
  };
  // A long option may be chosen by both classes' number 4.
  let writers: Map<string | undefined, Profile[]> | undefined;
  const hasOwnWords = (profile: Profile): boolean => {
    const text = longest(profile, 0);
    return text !== undefined && (writers ??= group(older, (other) => longest(other, 0))).get(text)?.length === 1;
  };
  const isSamePerson = (a: Profile, b: Profile): boolean => {
    if (a.entry.unidentified || b.entry.unidentified) return true;
    const namesFit = [a, b].some((one) => mayBeNameless(one, idsOf(one.entry))) || isSameName(a.name, b.name);
    const hasLongId = sharedIds(a, b).some(isLongId);
    // A student may change class and keep an id, but two classes may both have an Emma who is number 4.
    const classesFit = hasLongId || isSameSection(a.section ?? '', b.section ?? '');
    if (namesFit && classesFit) return true;
    const isTelling = namesFit || hasLongId || hasOwnWords(a);
    return isTelling && workOf(a, idOf(false), true) === workOf(b, idOf(true), true);
  };
  const matching = pairOff(older, newer, keys, (a, b) => !idsConflict(a, b) && isSamePerson(a, b));

  // Where a name has as many bearers as before, those left over have changed their answers.
  const kept = new Set(matching.values());
  const namesakes = (profiles: Profile[]): Map<string, Profile[]> =>
    group(
      profiles.filter((profile) => !hasId(profile.entry) && !isAnonymous(profile)),
      name,
    );
  const before = namesakes(older);
  for (const [shared, now] of namesakes(newer)) {
    if (now.length < 2 || now.length !== before.get(shared)?.length) continue;
    const left = before.get(shared)?.filter(({ id }) => !kept.has(id)) ?? [];
    const open = now.filter(({ id }) => !matching.has(id));
    if (left.length === open.length) open.forEach(({ id }, at) => matching.set(id, left[at].id));
  }
  return matching;
}

/** The one period of several whose work a file repeats, as a newer download of that period's file does. */
function periodRepeatedBy(older: Profile[], newer: Profile[], questions: Matching): Profile[] | undefined {
  const periods = [...bySection(older).values()];
  if (periods.length < 2 || bySection(newer).size > 1) return undefined;
  const shared = new Set(questions.values());
  const signed = (profile: Profile, idOf: (id: string) => string | undefined): string =>
    `${bareName(profile)}\n${workOf(profile, idOf, true)}`;
  const fresh = new Set(newer.map((profile) => signed(profile, (id) => questions.get(id))));
  const repeated = periods.map((members) => {
    const work = members.map((profile) => signed(profile, (id) => (shared.has(id) ? id : undefined)));
    return { members, work: work.filter((one) => fresh.has(one)) };
  });
  const best = greatest(repeated, ({ work }) => work.length);
  if (!best?.members[0].section || best.work.length < best.members.length / 2) return undefined;
  const own = new Set(best.work);
  return repeated.every(({ work }) => work.every((one) => own.has(one))) ? best.members : undefined;
}

/** Of the stored students, those whom a file of these `members`' periods may hold. Only a long id leads out of a period. */
function within(members: Profile[], older: Profile[], newer: Profile[]): Profile[] {
  const longIds = ({ entry }: Profile): string[] => idsOf(entry).filter(isLongId);
  const [inside, wanted] = [new Set(members), new Set(newer.flatMap(longIds))];
  return older.filter((profile) => inside.has(profile) || longIds(profile).some((id) => wanted.has(id)));
}

export interface Match {
  /** Those of the stored students who could be in the newer reading. */
  older: Profile[];
  newer: Profile[];
  students: Matching;
  questions: Matching;
  /** The section that the newer reading is a download of, where the quiz has several. */
  section?: string;
}

/** With `apart`, students of different sections are different people, whatever their names, numbers and answers. */
export function matchReadings(before: Reading, after: Reading, apart = false): Match {
  const [stored, newer] = [profilesOf(before), profilesOf(after)];
  const [asked, askedNow] = [before.gradebook.questions, after.gradebook.questions];
  const questions = matchQuestions(asked, askedNow);
  // Students without ids are found by their answers, so a likely mending of a question is assumed for that.
  const likely = new Map([...questions, ...matchNearWordings(asked, askedNow, questions)]);
  const sections = bySection(newer);
  const members = apart
    ? [...bySection(stored)].flatMap(([key, own]) => (sections.has(key) ? own : []))
    : periodRepeatedBy(stored, newer, likely);
  const older = members ? within(members, stored, newer) : stored;
  const section = members && sectionLabel(members);
  const match = { older, newer, questions, section, students: matchStudents(older, newer, likely) };
  for (const [fresh, old] of matchReworded(asked, askedNow, match)) questions.set(fresh, old);
  return match;
}
