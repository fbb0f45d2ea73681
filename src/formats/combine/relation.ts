import { greatest, group, rollup, sum } from 'd3-array';
import type { Question } from '../../core/gradebook';
import type { Reading } from '../types';
import { isNamedAlike } from './describe';
import { isUnworded, matchQuestions, matchReadings, wordingKey, type Match, type Matching } from './match';
import { hasId } from './names';
import { hasNumbersOnly } from './outline';
import { DISTINCTIVE_LENGTH, matchNearWordings } from './reworded';
import { plainText, sittingsOf, type Work } from './work';

export interface Relation {
  /** `unclear`: the same questions and students, but it may be a retake. */
  verdict: 'newer export' | 'unclear' | 'other students' | 'other quiz';
  sharedStudents: number;
  /** Shared students none of whose answers differs. */
  unchangedStudents: number;
}

const ENOUGH_CELLS = 20;
const MOST_SITTINGS = 6;
/** How many more cells must agree than chance explains, to outweigh another name on the file. */
const TELLING_CELLS = 5;

/** One student's answer or mark in both readings. */
interface Cell {
  question: string;
  was: string | number | null;
  is: string | number | null;
}

/** `reworded` holds the questions that count as the same although their wording differs. */
function sameQuestions(older: Question[], newer: Question[], matching: Matching, reworded: Matching): boolean {
  const byId = new Map(older.map((question) => [question.id, question]));
  const same = newer.filter((fresh) => {
    const old = byId.get(matching.get(fresh.id) ?? '');
    if (!old || (old.max !== fresh.max && !old.maxIsGuess && !fresh.maxIsGuess && isUnworded(old))) return false;
    return wordingKey(old) === wordingKey(fresh) || isUnworded(old) || isUnworded(fresh) || /^\d{4}/.test(old.id);
  });
  return same.length + reworded.size >= 0.75 * Math.min(older.length, newer.length);
}

/** Whether two lists may be one quiz's questions, going by their wording alone. */
export function mayBeSameQuestions(older: Question[], newer: Question[]): boolean {
  const matching = matchQuestions(older, newer);
  return sameQuestions(older, newer, matching, matchNearWordings(older, newer, matching));
}

/** Of the things that could be compared, how many were the same. */
class Tally {
  compared = 0;
  same = 0;

  add(same: boolean): void {
    this.compared++;
    if (same) this.same++;
  }

  include(other: Tally): void {
    this.compared += other.compared;
    this.same += other.same;
  }

  atLeast(share: number): boolean {
    return this.compared > 0 && this.same >= share * this.compared;
  }
}

/** How many cells would agree if each question's were dealt out among the students at random. */
function agreementByChance(cells: Cell[]): number {
  return sum(group(cells, ({ question }) => question).values(), (own) => {
    const counts = rollup(
      own,
      ({ length }) => length,
      ({ was }) => was,
    );
    return sum(own, ({ is }) => counts.get(is)) / own.length;
  });
}

function compare(
  before: Reading,
  after: Reading,
  match: Match,
): Record<'students' | 'cells' | 'ownWords' | 'stamps', Tally> & { byChance: number } {
  const [students, cells, ownWords, stamps] = [new Tally(), new Tally(), new Tally(), new Tally()];
  const kinds = ({ gradebook }: Reading): Map<string, string> =>
    new Map(gradebook.questions.map(({ id, kind }) => [id, kind]));
  const [oldKinds, newKinds] = [kinds(before), kinds(after)];
  const uses = rollup(
    [...before.gradebook.answers, ...(before.gradebook.otherSittings ?? [])],
    (same) => same.length,
    ({ text }) => text,
  );
  const compareWork = (stored: Work, work: Work): { own: Tally; words: Tally; both: Cell[]; sameStamp?: boolean } => {
    const answers = new Map(stored.answers.map((answer) => [answer.question, answer]));
    const [own, words] = [new Tally(), new Tally()];
    const both: Cell[] = [];
    for (const fresh of work.answers) {
      const old = answers.get(match.questions.get(fresh.question) ?? '');
      if (!old) continue;
      const byText = oldKinds.get(old.question) !== 'marks' && newKinds.get(fresh.question) !== 'marks';
      if (byText ? !old.text : old.score === null || fresh.score === null) continue;
      const [was, is] = [old, fresh].map(({ text, score }) => (byText ? plainText(text) : score));
      const same = was === is;
      both.push({ question: old.question, was, is });
      own.add(same);
      const distinctive = oldKinds.get(old.question) === 'written' && old.text.length >= DISTINCTIVE_LENGTH;
      if (byText && distinctive && uses.get(old.text) === 1) words.add(same);
    }
    return { own, words, both, sameStamp: stored.stamp && work.stamp ? stored.stamp === work.stamp : undefined };
  };
  const older = new Map(match.older.map((profile) => [profile.id, profile]));
  const compared: Cell[] = [];
  for (const profile of match.newer) {
    const partner = older.get(match.students.get(profile.id) ?? '');
    if (!partner) continue;
    // A download that has the retakes still holds the sittings before them.
    const fresh = sittingsOf(profile).slice(-MOST_SITTINGS);
    const pairs = sittingsOf(partner)
      .slice(-MOST_SITTINGS)
      .flatMap((stored) => fresh.map((work) => compareWork(stored, work)));
    const { own, words, both, sameStamp } =
      greatest(pairs, (pair) => pair.own.same + Number(pair.sameStamp ?? 0)) ?? pairs[0];
    if (sameStamp !== undefined) stamps.add(sameStamp);
    compared.push(...both);
    cells.include(own);
    ownWords.include(words);
    if (own.compared > 0) students.add(own.atLeast(1));
  }
  return { students, cells, ownWords, stamps, byChance: agreementByChance(compared) };
}

/** How a file that has just been read stands to a stored quiz. `seemsSame`: its name or the user says that it is that quiz. */
export function relationTo(
  stored: Reading,
  fresh: Reading,
  seemsSame = isNamedAlike(stored.source, fresh.source),
): Relation {
  const [asked, askedNow] = [stored.gradebook.questions, fresh.gradebook.questions];
  const otherQuiz: Relation = { verdict: 'other quiz', sharedStudents: 0, unchangedStudents: 0 };
  if (!mayBeSameQuestions(asked, askedNow)) return otherQuiz;
  const match = matchReadings(stored, fresh);
  const byWording = matchQuestions(asked, askedNow);
  const reworded = new Map([...match.questions].filter(([id]) => !byWording.has(id)));
  if (!sameQuestions(asked, askedNow, byWording, reworded)) return otherQuiz;
  const { students, cells, ownWords, stamps, byChance } = compare(stored, fresh, match);
  const counts = { sharedStudents: match.students.size, unchangedStudents: students.same };
  const overlap = match.students.size / Math.min(match.older.length, match.newer.length);
  // Any two classes share some first names.
  const bothHaveIds = [match.older, match.newer].every((some) => some.some(({ entry }) => hasId(entry)));
  const sharesOnlyNames = overlap < 0.5 && students.same === 0 && !bothHaveIds;
  if (overlap < 0.2 || sharesOnlyNames) return { verdict: 'other students', ...counts };

  // A class that gets nearly everything right has nearly the same marks every week.
  const beyondChance = cells.same - byChance;
  const isTelling =
    (cells.atLeast(1) || beyondChance >= (cells.compared - byChance) / 2) &&
    (seemsSame || stamps.atLeast(0.5) || beyondChance >= TELLING_CELLS);
  const sameWork =
    ownWords.compared > 0
      ? ownWords.atLeast(0.7) && cells.atLeast(0.7)
      : isTelling &&
        match.students.size >= 0.9 * match.older.length &&
        (stamps.compared === 0 || stamps.atLeast(0.5)) &&
        (students.atLeast(1) || (students.atLeast(0.85) && cells.compared >= ENOUGH_CELLS));
  // A date alone may be shared by a whole class, so it takes times that differ between students.
  const timed = new Set(match.older.map(({ entry }) => entry.stamp)).size > match.older.length / 2;
  if (overlap >= 0.5 && (sameWork || (timed && stamps.atLeast(0.6)))) return { verdict: 'newer export', ...counts };

  const numbersOnly = [asked, askedNow].some(hasNumbersOnly);
  const unlike =
    students.compared > 0 ? !students.atLeast(0.25) && !cells.atLeast(0.8) : stamps.compared > 0 && stamps.same === 0;
  return { verdict: numbersOnly && unlike ? 'other quiz' : 'unclear', ...counts };
}
