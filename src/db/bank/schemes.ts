// The latest scheme of a lineage, put together from its entries.
import { greatest } from 'd3-array';
import {
  changedAt,
  isQuote,
  isStanding,
  latestParts,
  maskedPart,
  withOneMarkScheme,
  type DatedPart,
} from '../../core/bank';
import type { Idea } from '../../core/gradebook';
import { classGates } from '../class-gate';
import { ideaForOthers } from '../shared-ideas';
import { db } from '../schema';
import type { BankEntry } from '../types';

/** A quiz in which a question was asked. One that has been deleted has no class. */
export interface AskedIn {
  title: string;
  className?: string;
}

export interface LatestScheme {
  parts: DatedPart[];
  /** By id. */
  ideas: Map<string, Idea>;
  /** The quiz that had the last word. */
  from: AskedIn;
  askedIn: AskedIn[];
  /** The class in which a student's answer was picked as the model answer. It stays there. */
  pickedIn?: string;
  marked: boolean;
}

export const byId = <Row extends { id: string }>(rows: (Row | undefined)[]): Map<string, Row> =>
  new Map(rows.flatMap((row) => (row ? [[row.id, row]] : [])));

export const ideasIn = ({ parts }: Pick<BankEntry, 'parts'>): string[] =>
  parts.flatMap(({ part }) => (isStanding(part) ? part.id : []));

const hasFreeText = ({ parts }: BankEntry): boolean =>
  parts.some(({ part }) => part.is === 'idea' || part.is === 'others' || part.is === 'markScheme');

/**
 * Reads what it needs for all of these entries, and gives a function from one lineage's entries to its scheme. Whatever
 * comes from a class other than `forClass` has passed that class's name gate, and holds none of its students' words.
 */
export async function schemeReader(
  all: BankEntry[],
  forClass?: string,
): Promise<(entries: BankEntry[]) => LatestScheme> {
  const quizzes = byId(await db.assessments.bulkGet([...new Set(all.map(({ assessmentId }) => assessmentId))]));
  const ideas = byId(await db.ideas.bulkGet([...new Set(all.flatMap(ideasIn))]));
  const classes = byId(await db.classes.bulkGet([...new Set(Array.from(quizzes.values(), ({ classId }) => classId))]));
  const classOf = ({ assessmentId }: BankEntry): string | undefined => quizzes.get(assessmentId)?.classId;
  const gates = await classGates([
    ...all.filter(hasFreeText).flatMap((entry) => classOf(entry) ?? []),
    ...[...ideas.values()].flatMap((idea) => idea.classes),
  ]);
  const askedIn = (entry: BankEntry): AskedIn => ({
    title: quizzes.get(entry.assessmentId)?.title ?? entry.title ?? '',
    className: classes.get(classOf(entry) ?? '')?.name,
  });

  return (unordered) => {
    const entries = unordered.toSorted((a, b) => a.since - b.since);
    const standing = withOneMarkScheme(entries.map(({ parts }) => parts));
    const dated = entries.flatMap((entry, position) => {
      const classId = classOf(entry);
      const leaves = classId !== undefined && classId !== forClass;
      return standing[position].map(({ part, at }) => ({
        part: leaves ? maskedPart(part, gates(classId)) : part,
        at,
        pickedIn: leaves && isQuote(part) ? askedIn(entry).className : undefined,
      }));
    });
    const parts = latestParts(dated.filter(({ pickedIn }) => pickedIn === undefined)).map(({ part, at }) => ({
      part,
      at,
    }));
    const names = new Map(entries.flatMap((entry) => entry.names ?? []).map(({ id, name }) => [id, name]));
    const ideaOf = (id: string): [string, Idea] => {
      const [{ quoted, ...idea }, name] = [ideaForOthers(ideas.get(id), gates), names.get(id)];
      return [id, name ? { ...idea, name } : { ...idea, ...(quoted && { quoted }) }];
    };
    const last = greatest(entries, (a, b) => changedAt(a) - changedAt(b) || b.since - a.since) ?? entries[0];
    return {
      parts,
      ideas: new Map(ideasIn({ parts }).map(ideaOf)),
      from: askedIn(last),
      askedIn: entries.map(askedIn),
      pickedIn: latestParts(dated).find(({ part }) => part.is === 'reference')?.pickedIn,
      marked: entries.some(({ marked }) => marked),
    };
  };
}
