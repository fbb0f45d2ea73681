import { group, max, sum } from 'd3-array';
import { plural } from '../../core/figures';
import { answerKey, type Answer, type Gradebook, type Question } from '../../core/gradebook';
import { timeOf } from '../layout/dates';
import { checkCount } from '../limits';
import type { AddedPeriod, Doubt, Reading, RosterEntry, Sitting, Source, Update } from '../types';
import { isAnonymous, isUnworded, matchReadings, profilesOf, type Matching, type Profile } from './match';
import { nameKey } from './names';
import { renamed, unusedId } from './rename';
import { settleRespelt } from './respelt';
import { settleRetakes, settleRetyped } from './retakes';
import { withSection } from './sections';
import { countedOf, mergeSittings, type Merged, type Rules } from './sittings';
import { sittingsOf, timeBetween, type Work } from './work';

const UNJOINED = 'The two reports show different attempts for';

/** A stored student, the rows of the file that are theirs, and the sittings of both. */
interface Returning extends Merged {
  old: Profile;
  rows: Profile[];
}

/** The older id of each thing that has one, and an id that is free for each of the rest. */
function idsFor(older: { id: string }[], newer: { id: string }[], matching: Matching): (id: string) => string {
  const taken = new Set(older.map(({ id }) => id));
  const ids = new Map(newer.map(({ id }) => [id, matching.get(id) ?? unusedId(id, taken)]));
  return (id) => ids.get(id) ?? id;
}

/** The older list in its order, each thing combined with its newer self, and then what is new. */
function merged<Thing>(
  older: Thing[],
  newer: Thing[],
  keyOf: (thing: Thing) => string,
  combine: (old: Thing, fresh: Thing) => Thing,
): Thing[] {
  const all = new Map(older.map((thing) => [keyOf(thing), thing]));
  for (const fresh of newer) {
    const old = all.get(keyOf(fresh));
    all.set(keyOf(fresh), old ? combine(old, fresh) : fresh);
  }
  return [...all.values()];
}

function mergedQuestion(old: Question, fresh: Question, fileWins: boolean): Question {
  const { max, maxIsGuess } = fresh.maxIsGuess && (!old.maxIsGuess || old.max > fresh.max) ? old : fresh;
  const text = isUnworded(fresh) || !fileWins ? old.text : fresh.text;
  return { ...old, ...fresh, text, kind: fresh.kind === 'marks' ? old.kind : fresh.kind, max, maxIsGuess };
}

function textlessIn({ questions }: Gradebook, idOf = (id: string): string => id): string[] {
  return questions.filter(({ kind }) => kind === 'marks').map(({ id }) => idOf(id));
}

function factsOf({ id, attempt, stamp, file, total, outOf }: Work): Sitting {
  const known = Object.entries({ attempt, stamp, file, total, outOf }).filter(([, value]) => value !== undefined);
  return { id, ...Object.fromEntries(known) };
}

function mergedEntry({ old, rows, sittings }: Returning, counted: Work): RosterEntry {
  const { entry } = rows[rows.length - 1];
  const totalOf = ({ answers }: Work): number | undefined =>
    answers.some(({ score }) => score !== null) ? sum(answers, ({ score }) => score) : undefined;
  // Of a quiz stored without its sittings, only the best earlier total is known.
  const earlier = [...sittings.filter((work) => work !== counted).map(totalOf), old.entry.earlierTotal];
  return {
    ...old.entry,
    ...entry,
    student: old.id,
    stamp: counted.stamp,
    sittings: sittings.map(factsOf),
    earlierTotal: max(old.entry.sittings && old.otherAnswers.length > 0 ? earlier.slice(0, -1) : earlier, (one) => one),
    unidentified: (rows.length > 1 ? old.entry : entry).unidentified,
  };
}

/** A file is suspected of being older if it brings nothing new, lacks later work, and would overrule something. */
function olderDoubt(older: Profile[], newer: Source, returning: Returning[], newcomers: number): Doubt | undefined {
  const overruled = returning.filter((one) => one.overruled > 0);
  if (overruled.length === 0 || newcomers > 0 || returning.some(({ hasNewOccasion }) => hasNewOccasion)) return;
  const latest = (roster: RosterEntry[]): number => max(roster, ({ stamp }) => (stamp ? timeOf(stamp) : NaN)) ?? NaN;
  const lacksLatecomer =
    returning.length < older.length && latest(newer.roster) < latest(older.map(({ entry }) => entry));
  if (!lacksLatecomer && !returning.some(({ isBehind }) => isBehind)) return;
  const subject = `It differs for ${plural(overruled.length, 'student')}`;
  const examples = overruled.slice(0, 5).map(({ old }) => old.name);
  return { key: 'older:', kind: 'older', subject, examples, reply: false };
}

function changesBetween(before: Gradebook, after: Gradebook): Omit<Update, 'keptStudents'> {
  const stored = new Map(before.answers.map((answer) => [answerKey(answer), answer]));
  const hadNoText = new Set(textlessIn(before));
  let [newAnswers, changedAnswers, changedMarks] = [0, 0, 0];
  for (const answer of after.answers) {
    const old = stored.get(answerKey(answer));
    if (!old) newAnswers++;
    else if (old.text !== answer.text && !hadNoText.has(old.question)) changedAnswers++;
    else if (old.score !== answer.score) changedMarks++;
  }
  const newStudents = after.students.length - before.students.length;
  const newQuestions = after.questions.length - before.questions.length;
  return { newStudents, newQuestions, newAnswers, changedAnswers, changedMarks };
}

/** Whether the newer file is one of two reports that make up a quiz, and the older has the other. */
function joins(older: Source, newer: Source): boolean {
  return older.system === newer.system && newer.half !== undefined && older.half !== newer.half;
}

function mergedSource(older: Source, newer: Source, returning: Returning[], update: Update): Source {
  const files = [...new Set([...older.files, ...newer.files])];
  if (!joins(older, newer)) return { ...newer, files, update };
  const notes = [...new Set([...older.notes.filter((note) => !note.startsWith(UNJOINED)), ...newer.notes])];
  const apart = returning.filter(
    ({ old, sittings, latestInFile }) =>
      latestInFile !== sittings.at(-1) || !sittingsOf(old).some(({ id }) => id === latestInFile.id),
  ).length;
  const who = apart === 1 ? 'one student' : `${apart} students`;
  if (apart > 0) notes.push(`${UNJOINED} ${who}, whose marks were not joined. Download both again.`);
  return { ...newer, format: 'Moodle quiz', half: undefined, files, notes, update: older.half ? undefined : update };
}

/**
 * An older reading with a newer export of the same quiz laid over it. Ids stay, and no student, sitting or answer is
 * removed: other answers make another sitting. What the newer file does not hold, answers or marks, stays too, and so
 * Moodle's two reports join. `replies` are the teacher's for the newer file. With `period`, it holds another period.
 */
export function updated(
  stored: Reading,
  file: Reading,
  replies: Record<string, boolean> = {},
  period?: AddedPeriod,
): Reading {
  const [older, placed] = [withSection(stored, period?.earlier), withSection(file, period?.section)];
  const match = matchReadings(older, placed, period !== undefined);
  const given = withSection(placed, match.section);
  const before = older.gradebook;
  const questionId = idsFor(before.questions, given.gradebook.questions, match.questions);
  const textlessNow = new Set(textlessIn(given.gradebook, questionId));
  const textless = new Set([...textlessIn(before), ...textlessNow]);
  const respelt = settleRespelt(match, before.questions, replies);
  const retakes = settleRetakes(match, textless, replies);
  const retyped = settleRetyped(match, [older, given], replies, respelt);
  const doubts = [...given.source.doubts, ...respelt, ...retakes, ...retyped];
  const studentId = idsFor(before.students, given.gradebook.students, match.students);
  const { gradebook: after, source } = renamed(given, studentId, questionId);
  const rowsOf = group(profilesOf(renamed(given, (id) => id, questionId)), ({ id }) => studentId(id));

  const unmarking = doubts.filter(({ kind, reply }) => kind === 'zeros' && reply);
  const zerosUnmarked = new Set(unmarking.map(({ key }) => questionId(key.slice('zeros:'.length))));
  const mergeAll = (rules: Rules): Returning[] =>
    match.older.flatMap((old) => {
      const rows = rowsOf.get(old.id);
      if (!rows) return [];
      const fresh = rows.flatMap(sittingsOf).map((work) => ({
        ...work,
        file: work.file ?? source.files[0],
        answers: work.answers.map((answer) => (answer.student === old.id ? answer : { ...answer, student: old.id })),
      }));
      if (rows.length > 1) fresh.sort((a, b) => timeBetween(b, a) || 0);
      return { old, rows, ...mergeSittings(sittingsOf(old), fresh, rules) };
    });
  const asked = new Set(after.questions.map(({ id }) => id));
  const rules = { asked, textless, textlessNow, zerosUnmarked, fileWins: true, goesBack: false };
  let returning = mergeAll(rules);
  const doubt = olderDoubt(match.older, source, returning, rowsOf.size - returning.length);
  if (doubt) {
    const reply = replies[doubt.key] ?? doubt.reply;
    doubts.push({ ...doubt, reply });
    rules.fileWins = rules.goesBack = reply;
    returning = mergeAll(rules);
  }

  const needsText = joins(older.source, source);
  const settled = returning.map((one) => ({ ...one, counted: countedOf(one.sittings, needsText) }));
  const returns = new Set(returning.map(({ old }) => old.id));
  const isOnlyInOne = ({ student }: Pick<Answer, 'student'>): boolean => !returns.has(student);
  const counting = new Map(settled.flatMap(({ counted }) => counted.answers.map((one) => [answerKey(one), one])));
  const answers = merged(
    before.answers.filter((answer) => isOnlyInOne(answer) || counting.has(answerKey(answer))),
    [...counting.values(), ...after.answers.filter(isOnlyInOne)],
    answerKey,
    (_, fresh) => fresh,
  );
  const otherSittings = [
    ...[before, after].flatMap((gradebook) => gradebook.otherSittings?.filter(isOnlyInOne) ?? []),
    ...settled.flatMap(({ sittings, counted }) => sittings.flatMap((work) => (work === counted ? [] : work.answers))),
  ];
  const students = merged(
    before.students,
    after.students,
    ({ id }) => id,
    (old, fresh) => {
      const isFuller = nameKey(fresh.name).length > nameKey(old.name).length;
      const keepsName = isAnonymous(fresh) || !rules.fileWins || ((rowsOf.get(old.id)?.length ?? 0) > 1 && !isFuller);
      return { ...old, ...fresh, name: keepsName ? old.name : fresh.name };
    },
  );
  const questions = merged(
    before.questions,
    after.questions,
    ({ id }) => id,
    (old, fresh) => mergedQuestion(old, fresh, rules.fileWins),
  );
  const roster = merged(
    older.source.roster,
    [...settled.map((one) => mergedEntry(one, one.counted)), ...source.roster.filter(isOnlyInOne)],
    ({ student }) => student,
    (_, fresh) => fresh,
  );
  checkCount('answers', answers.length);
  checkCount('students', students.length);
  checkCount('questions', questions.length);

  const gradebook = { students, questions, answers, ...(otherSittings.length > 0 && { otherSittings }) };
  const newSittings = sum(returning, ({ old, sittings }) => sittings.length - (old.entry.sittings?.length ?? 1));
  const update = {
    ...changesBetween(before, gradebook),
    ...(newSittings > 0 && { newSittings }),
    keptStudents: match.older.length - returning.length,
  };
  return { gradebook, source: mergedSource(older.source, { ...source, roster, doubts }, returning, update) };
}
