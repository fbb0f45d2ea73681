import { group, max, sort } from 'd3-array';
import { changedAt, isStanding, partNamed, starterAmong } from '../../core/bank';
import { isPoint, type SchemeIdea } from '../../core/gradebook';
import { compareText } from '../../core/text';
import { db } from '../schema';
import { canBeFound } from './entries';
import { schemeReader, type LatestScheme } from './schemes';
import { bankStamp } from './upkeep';

export interface ListedIdea extends SchemeIdea {
  id: string;
  /** Empty where the teacher has not named it. */
  name: string;
}

/** A scheme as a class that has never met it would get it, so it holds no student's words. */
export interface ListedScheme extends Pick<LatestScheme, 'askedIn' | 'pickedIn' | 'marked'> {
  lineage: string;
  text: string;
  goesWith?: string;
  reference: string;
  /** The mark scheme as it was typed. */
  markScheme?: string;
  max?: number;
  /** The points first, in their order. Their `marks` are shares of the maximum. */
  ideas: ListedIdea[];
  /** Nameless answers of a deleted quiz go with it. */
  hasKeptAnswers: boolean;
  changedAt: number;
}

/** Every scheme, the most recently changed first. Best called in a worker. */
export async function listSchemes(): Promise<ListedScheme[]> {
  const all = (await db.bank.toArray()).filter(canBeFound);
  const schemeOf = await schemeReader(all);
  const withAnswers = new Set(await db.keptAnswers.toCollection().primaryKeys());
  return Array.from(
    group(all, ({ lineage }) => lineage),
    ([lineage, entries]): ListedScheme => {
      const { askedIn, pickedIn, marked, ideas, parts: dated } = schemeOf(entries);
      const parts = dated.map(({ part }) => part);
      return {
        lineage,
        text: entries[0].text,
        goesWith: entries[0].goesWith,
        reference: partNamed(parts, 'reference')?.text ?? '',
        markScheme: partNamed(parts, 'markScheme')?.text,
        max: partNamed(parts, 'max')?.max,
        ideas: sort(parts.filter(isStanding), ({ entry }) =>
          isPoint(entry) ? (entry.place ?? Number.MAX_VALUE) : Infinity,
        ).map(({ id, entry }) => ({ ...entry, starter: starterAmong(parts, id), id, name: ideas.get(id)?.name ?? '' })),
        askedIn,
        pickedIn,
        marked,
        hasKeptAnswers: withAnswers.has(lineage),
        changedAt: max(entries, (entry) => Math.max(entry.since, changedAt(entry))) ?? 0,
      };
    },
  ).sort((a, b) => b.changedAt - a.changedAt || compareText(a.text, b.text));
}

/** New whenever the list may have changed. */
export async function listStamp(): Promise<string> {
  return JSON.stringify([await bankStamp(), (await db.classes.toArray()).map(({ revision }) => revision)]);
}
