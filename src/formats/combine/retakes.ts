// With no ids, a name that comes again may be a retake or another student.
import { group } from 'd3-array';
import { excerpt } from '../table/table';
import type { Doubt, Reading } from '../types';
import { identified } from './classmates';
import { likeNamesAmong } from './like-names';
import { isAnonymous, type Match, type Profile } from './match';
import { hasId, nameKey } from './names';
import { pairSittings } from './pairing';
import { sittingsOf, type Textless, type Work } from './work';

const hasOtherTime = ({ entry }: Profile, bearer: Profile): boolean =>
  Boolean(entry.stamp) && entry.stamp !== bearer.entry.stamp;

/** Whether the row is one of the attempts that were put together before. */
function repeatsAttempt({ entry, answers }: Profile, bearer: Profile): boolean {
  const isRow = (work: Work): boolean =>
    work.stamp === entry.stamp && answers.every(({ text }) => !text || work.answers.some((one) => one.text === text));
  return Boolean(entry.stamp) && bearer.otherAnswers.length > 0 && sittingsOf(bearer).some(isRow);
}

function retakeDoubt(key: string, subject: string, writers: Profile[], reply: boolean): Doubt {
  const examples = writers.flatMap(({ answers }) => answers.find(({ text }) => text)?.text ?? []);
  return { key, kind: 'retake', subject, examples: examples.map((text) => excerpt(text, 70)), reply };
}

/**
 * Gives a doubt for each such name, and sets `match` as the teacher says. Several of the newer reading's students may
 * then be one of the older's.
 */
export function settleRetakes(match: Match, textless: Textless, replies: Record<string, boolean>): Doubt[] {
  const { students, questions } = match;
  const byName = (profiles: Profile[]): Map<string, Profile[]> =>
    group(
      profiles.filter((profile) => !hasId(profile.entry) && !isAnonymous(profile)),
      ({ name }) => nameKey(name),
    );
  const workOf = (profile: Profile): Work[] =>
    sittingsOf(profile).map((work) => ({
      ...work,
      answers: work.answers.map((answer) => ({ ...answer, question: questions.get(answer.question) ?? '' })),
    }));
  const mostlyStrangers = students.size < Math.min(match.older.length, match.newer.length) / 2;
  // A make-up sitting is mostly of those who were away.
  const mayBeAnotherClass = mostlyStrangers && match.newer.length > match.older.length / 2;
  const stored = byName(match.older);
  const older = new Map(match.older.map((one) => [one.id, one]));
  const doubts: Doubt[] = [];

  for (const [name, rows] of byName(match.newer)) {
    // One of the rows may have been matched under a name that was corrected.
    const bearers = stored.get(name) ?? rows.flatMap(({ id }) => older.get(students.get(id) ?? '') ?? []);
    const open = mostlyStrangers && stored.has(name) ? rows : rows.filter(({ id }) => !students.has(id));
    if (bearers.length === 0 || open.length === 0) continue;
    const unexplained = new Set(open);
    const works = new Map(rows.map((row) => [row, workOf(row)]));
    for (const bearer of bearers) {
      const suspects = rows.filter((row) => (students.get(row.id) ?? bearer.id) === bearer.id);
      const matchedLast = suspects.toSorted((a, b) => Number(students.has(a.id)) - Number(students.has(b.id)));
      const fresh = matchedLast.flatMap((row) => works.get(row) ?? []);
      const pairs = pairSittings(sittingsOf(bearer), fresh, textless);
      for (const row of suspects.filter((one) => works.get(one)?.some((work) => pairs.has(work)))) {
        students.set(row.id, bearer.id);
        unexplained.delete(row);
      }
    }
    if (bearers.length > 1 || unexplained.size === 0) continue;

    const [bearer] = bearers;
    const key = `retake:${name}`;
    const isDated = [...unexplained].every((row) => hasOtherTime(row, bearer));
    const reply = replies[key] ?? (isDated && !mayBeAnotherClass);
    for (const { id } of unexplained) {
      if (reply) students.set(id, bearer.id);
      else students.delete(id);
    }
    doubts.push(retakeDoubt(key, bearer.name, [bearer, ...unexplained], reply));
  }
  return doubts;
}

/**
 * The same for a new name, with another time, that is only like one of the `stored`. It is taken for a retake where the
 * class knows both as one student, who then has one id in both readings. Call it last, with what has been `asked`.
 */
export function settleRetyped(
  match: Match,
  [stored, fresh]: [Reading, Reading],
  replies: Record<string, boolean>,
  asked: Doubt[],
): Doubt[] {
  if (match.students.size === match.newer.length) return [];
  const [older, newer] = [match.older, match.newer].map((some) => new Map(some.map((one) => [one.id, one])));
  const newcomers = identified(fresh).filter(({ id }) => !match.students.has(id));
  const likeNames = likeNamesAmong(identified(stored).filter(({ id }) => older.has(id)));
  return newcomers.flatMap((student) => {
    const [like, ...rivals] = new Set(likeNames(student));
    if (!like || rivals.length > 0 || nameKey(like.name) === nameKey(student.name)) return [];
    const [bearer, row] = [older.get(like.id), newer.get(student.id)] as [Profile, Profile];
    const subject = `${bearer.name} and ${row.name}`;
    if (asked.some((doubt) => doubt.subject === subject)) return [];
    if (repeatsAttempt(row, bearer)) match.students.set(row.id, bearer.id);
    if (match.students.has(row.id) || !hasOtherTime(row, bearer)) return [];
    const key = `retake:${[nameKey(bearer.name), nameKey(row.name)].sort().join('\n')}`;
    const reply = replies[key] ?? row.id === bearer.id;
    if (reply) match.students.set(row.id, bearer.id);
    return { ...retakeDoubt(key, subject, [bearer, row], reply), student: bearer.id };
  });
}
