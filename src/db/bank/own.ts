// The bank's own entries: what the teacher edits there, and what outlives a quiz.
import { group } from 'd3-array';
import {
  chooseExamples,
  isQuote,
  isStanding,
  latestParts,
  maskedPart,
  starterAmong,
  withOneMarkScheme,
  type DatedPart,
  type LentExamples,
} from '../../core/bank';
import { InputError } from '../../core/errors';
import { isPoint, type Example, type SchemePart } from '../../core/gradebook';
import { classGates } from '../class-gate';
import { ideaForOthers } from '../shared-ideas';
import { db } from '../schema';
import type { BankEntry, KeptAnswers } from '../types';
import { canBeFound, NO_QUIZ } from './entries';
import { byId, ideasIn } from './schemes';

type Names = NonNullable<BankEntry['names']>;

export interface KeptSchemes {
  entries: BankEntry[];
  answers: KeptAnswers[];
}

/** The lineage's own entry with more parts and names. A new one is known by what `like` is. */
function ownEntry(own: BankEntry | undefined, like: BankEntry, parts: DatedPart[], more: Names): BankEntry {
  const { marked, ...rest } = like;
  const names = [...byId([...(own?.names ?? []), ...more]).values()];
  return {
    ...(own ?? rest),
    assessmentId: NO_QUIZ,
    question: like.lineage,
    parts: latestParts(withOneMarkScheme([own?.parts ?? [], parts]).flat()),
    names,
    named: names.map(({ id }) => id),
    since: Date.now(),
  };
}

/**
 * What the bank is to keep of some quizzes of one class: their schemes in the teacher's own words and, as nameless examples,
 * any `lessons`, by quiz id. It only reads.
 */
export async function schemesToKeep(
  classId: string,
  quizIds: string[],
  lessons: ReadonlyMap<string, LentExamples>,
): Promise<KeptSchemes> {
  const stored = await Promise.all(quizIds.map((assessmentId) => db.bank.where({ assessmentId }).toArray()));
  const all = stored.flat().filter(canBeFound);
  const lineages = [...group(all, ({ lineage }) => lineage)];
  const quizzes = byId(await db.assessments.bulkGet(quizIds));
  const ideas = byId(await db.ideas.bulkGet([...new Set(all.flatMap(ideasIn))]));
  const gates = await classGates([classId, ...[...ideas.values()].flatMap(({ classes }) => classes)]);
  const owns = await db.bank.bulkGet(lineages.map(([lineage]) => [NO_QUIZ, lineage]));
  const earlier = await db.keptAnswers.bulkGet(lineages.map(([lineage]) => lineage));
  const mask = gates(classId);
  const nameless = ({ text, choice, ...example }: Example): Example => ({
    ...example,
    text: mask(text),
    ...(choice && { choice: mask(choice) }),
  });

  const kept: KeptSchemes = { entries: [], answers: [] };
  for (const [at, [lineage, entries]] of lineages.entries()) {
    const taught = entries.flatMap(({ assessmentId, question }) => lessons.get(assessmentId)?.get(question) ?? []);
    const examples = chooseExamples([...(earlier[at]?.examples ?? []), ...taught.map(nameless)]);
    const names = entries.flatMap(ideasIn).flatMap((id) => {
      const { name } = owns[at]?.names?.find((one) => one.id === id) ?? ideaForOthers(ideas.get(id), gates);
      return name ? { id, name } : [];
    });
    const leaving = withOneMarkScheme(entries.map((entry) => entry.parts))
      .flat()
      .filter(({ part }) => !isQuote(part))
      .map((dated) => ({ ...dated, part: maskedPart(dated.part, mask) }));
    // An idea with no name, no feedback, no starter and nothing to find it by would only be a verdict on nothing.
    const isWorthKeeping = (part: SchemePart): boolean =>
      !isStanding(part) ||
      isPoint(part.entry) ||
      Boolean(part.entry.feedback ?? part.entry.examples?.length) ||
      leaving.some(({ part: other }) => starterAmong([other], part.id)) ||
      names.some(({ id }) => id === part.id) ||
      examples.some((example) => example.ideas?.includes(part.id)) ||
      Boolean(ideas.get(part.id)?.classes.some((other) => other !== classId));
    const parts = leaving.filter(({ part }) => isWorthKeeping(part));
    if (examples.length === 0 && parts.every(({ part, at: decidedAt }) => part.is === 'max' && decidedAt === 0))
      continue;
    kept.entries.push({
      ...ownEntry(owns[at], entries[0], parts, names),
      title: quizzes.get(entries[0].assessmentId)?.title,
      ...(examples.some(({ share }) => share !== undefined) && { marked: 'teacher' }),
    });
    if (taught.length > 0) kept.answers.push({ lineage, examples });
  }
  return kept;
}

export async function keepSchemes({ entries, answers }: KeptSchemes): Promise<void> {
  if (entries.length === 0) return;
  await db.transaction('rw', db.bank, db.keptAnswers, () =>
    Promise.all([db.bank.bulkPut(entries), db.keptAnswers.bulkPut(answers)]),
  );
}

/** Makes these parts and names the latest word on a scheme. No quiz changes. */
export function editScheme(lineage: string, parts: SchemePart[], names: Names): Promise<void> {
  return db.transaction('rw', db.bank, db.assessments, async () => {
    const entries = (await db.bank.where({ lineage }).sortBy('since')).filter(({ deleted }) => !deleted);
    if (entries.length === 0)
      throw new InputError('This question has been deleted from the bank, perhaps in another tab.');
    const own = entries.find(({ assessmentId }) => assessmentId === NO_QUIZ);
    const title = own?.title ?? (await db.assessments.get(entries[0].assessmentId))?.title;
    const dated = parts.map((part) => ({ part, at: Date.now() }));
    await db.bank.put({ ...ownEntry(own, entries[0], dated, names), title });
  });
}

/** The entries of quizzes stay, out of sight, since other quizzes may be learning from those quizzes' answers. */
export function deleteScheme(lineage: string): Promise<void> {
  return db.transaction('rw', db.bank, db.keptAnswers, async () => {
    await Promise.all([db.bank.delete([NO_QUIZ, lineage]), db.keptAnswers.delete(lineage)]);
    await db.bank.where({ lineage }).modify({ deleted: true, since: Date.now() });
  });
}

export function countOwnEntries(): Promise<number> {
  return db.bank.where({ assessmentId: NO_QUIZ }).count();
}
