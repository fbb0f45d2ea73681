import { group } from 'd3-array';
import { distance } from 'fastest-levenshtein';
import type { Question } from '../../core/gradebook';
import { excerpt } from '../table/table';
import type { Doubt } from '../types';
import { workOf, type Match, type Profile } from './match';
import { hasId, nameKey } from './names';

/** Work that more students than this share says nothing of who wrote it. */
const MOST_ALIKE = 50;

/** A slip or two apart, or one name with a word more than the other. */
function areNear(a: string, b: string): boolean {
  const [short, long] = [nameKey(a), nameKey(b)].sort((x, y) => x.length - y.length);
  const slips = Math.min(distance(short, long), distance(a.toLowerCase(), b.toLowerCase()));
  return slips <= Math.max(1, long.length / 4) || short.split(' ').every((word) => long.split(' ').includes(word));
}

/** Handed in at the very same time, as a row whose name was corrected in the sheet is. */
const haveOneTime = (a: Profile, b: Profile): boolean =>
  a.entry.stamp === b.entry.stamp && /:\d\d:/.test(a.entry.stamp ?? '');

/** Pairs a student who vanished with a new one whose name or time is near and whose answers are the same, one to one only. */
function respelt({ older, newer, students, questions }: Match, asked: Question[]): [Profile, Profile][] {
  const [kept, shared] = [new Set(students.values()), new Set(questions.values())];
  const written = new Set(asked.filter(({ id, kind }) => kind === 'written' && shared.has(id)).map(({ id }) => id));
  const byWork = (profiles: Profile[], idOf: (id: string) => string | undefined): Map<string, Profile[]> => {
    const writtenId = (id: string): string | undefined => (written.has(idOf(id) ?? '') ? idOf(id) : undefined);
    const wrote = ({ answers }: Profile): boolean => answers.some(({ question, text }) => text && writtenId(question));
    const named = profiles.filter((profile) => !/ #\d+$/.test(profile.name) && wrote(profile));
    return group(named, (profile) => workOf(profile, writtenId));
  };
  const vanished = byWork(
    older.filter(({ id }) => !kept.has(id)),
    (id) => id,
  );
  const arrived = byWork(
    newer.filter(({ id }) => !students.has(id)),
    (id) => questions.get(id),
  );
  const fit = (a: Profile, b: Profile): boolean =>
    !(hasId(a.entry) && hasId(b.entry)) && (areNear(a.name, b.name) || haveOneTime(a, b));
  return [...arrived].flatMap(([work, fresh]) => {
    const gone = vanished.get(work) ?? [];
    if (Math.max(gone.length, fresh.length) > MOST_ALIKE) return [];
    return fresh.flatMap((one): [Profile, Profile][] => {
      const [old, ...rivals] = gone.filter((other) => fit(other, one));
      return old && rivals.length === 0 && fresh.filter((other) => fit(old, other)).length === 1 ? [[old, one]] : [];
    });
  });
}

/** Gives a doubt for each name that may have been corrected, and adds to `match` those that the teacher says were. */
export function settleRespelt(match: Match, olderQuestions: Question[], replies: Record<string, boolean>): Doubt[] {
  return respelt(match, olderQuestions).map(([old, fresh]) => {
    const key = `respelt:${old.name}\n${fresh.name}`;
    const reply = replies[key] ?? haveOneTime(old, fresh);
    if (reply) match.students.set(fresh.id, old.id);
    const examples = fresh.answers.flatMap(({ text }) => (text ? excerpt(text, 90) : [])).slice(0, 3);
    return { key, kind: 'respelt', subject: `${old.name} and ${fresh.name}`, examples, reply };
  });
}
