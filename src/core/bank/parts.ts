// A scheme as a list of parts, so that the latest word on each can win by itself.
import { greatest } from 'd3-array';
import { isPoint, keyOf, parseValue, SCHEME_PART, type SchemePart, type WrittenStarter } from '../gradebook';
import { sharedStarter } from '../ideas';
import type { Mask } from '../privacy';

export type IdeaPart = Extract<SchemePart, { is: 'idea' }>;

export interface DatedPart {
  part: SchemePart;
  /** When the teacher decided it. 0 for what a file states or the bank brought, which any decision outweighs. */
  at: number;
}

export const partKey = (part: SchemePart): string => ('id' in part ? keyOf(part.is, part.id) : part.is);

export const byPartKey = (parts: readonly SchemePart[]): Map<string, SchemePart> =>
  new Map(parts.map((part) => [partKey(part), part]));

export function partNamed<Name extends SchemePart['is']>(
  parts: readonly SchemePart[],
  is: Name,
): Extract<SchemePart, { is: Name }> | undefined {
  return parts.find((part): part is Extract<SchemePart, { is: Name }> => part.is === is);
}

/** Parsing puts the fields of both in one order. */
export function samePart(a: SchemePart | undefined, b: SchemePart | undefined): boolean {
  const written = (part?: SchemePart): string => JSON.stringify(part && parseValue(SCHEME_PART, part));
  return written(a) === written(b);
}

/** An idea that has been neither removed nor merged into another. */
export const isStanding = (part: SchemePart): part is IdeaPart & Required<Pick<IdeaPart, 'entry'>> =>
  part.is === 'idea' && part.entry !== undefined && part.entry.joined === undefined;

/** The starter that these parts give an idea. */
export function starterAmong(parts: readonly SchemePart[], idea: string): WrittenStarter | undefined {
  return parts.filter((part) => part.is === 'starter').find(({ id }) => id === idea)?.starter;
}

export const isPointPart = (part: SchemePart): part is IdeaPart => isStanding(part) && isPoint(part.entry);

/**
 * Points add up, so a mark scheme goes as a whole: the latest to be written removes the earlier points that it lacks.
 * `lists` are the parts of each quiz, and come back in the same order.
 */
export function withOneMarkScheme<Dated extends DatedPart>(lists: readonly Dated[][]): Dated[][] {
  const written = lists.flatMap((parts) => {
    const hasPoints = parts.some(({ part }) => isPointPart(part));
    // A text that was not understood says nothing of the points.
    const text = parts.find(({ part }) => part.is === 'markScheme' && (hasPoints || part.text === ''));
    return text?.at ? { at: text.at, keys: new Set(parts.map(({ part }) => partKey(part))) } : [];
  });
  const latest = greatest(written, ({ at }) => at);
  return lists.map((parts) =>
    parts.map((dated) => {
      const { part, at } = dated;
      const isRemoved = latest && isPointPart(part) && at < latest.at && !latest.keys.has(partKey(part));
      return isRemoved ? { ...dated, part: { is: 'idea', id: part.id }, at: latest.at } : dated;
    }),
  );
}

/** The removals of the `copied` points that the bank's mark scheme has lost. The quiz that wrote them leaves no word of that. */
export function droppedPoints(banked: readonly SchemePart[], copied: readonly SchemePart[]): IdeaPart[] {
  if (!banked.some((part) => isPointPart(part) || (part.is === 'markScheme' && part.text === ''))) return [];
  const kept = new Set(banked.map(partKey));
  return copied.flatMap((part) => (isPointPart(part) && !kept.has(partKey(part)) ? { is: 'idea', id: part.id } : []));
}

/** The latest of each part. Of two that are as late, the one further on in the list. */
export function latestParts<Dated extends DatedPart>(parts: readonly Dated[]): Dated[] {
  const latest = new Map<string, Dated>();
  for (const dated of parts) {
    const key = partKey(dated.part);
    if (dated.at >= (latest.get(key)?.at ?? 0)) latest.set(key, dated);
  }
  return [...latest.values()];
}

/** A model answer or a starter that is nothing but a student's words. It has no say outside its class. */
export function isQuote(part: SchemePart): boolean {
  if (part.is === 'starter') return part.starter !== undefined && !sharedStarter(part.starter, String);
  return part.is === 'reference' && part.quoted === true;
}

export function examplesIn(part: SchemePart): string[] {
  return (part.is === 'others' ? part.texts : part.is === 'idea' ? part.entry?.examples : undefined) ?? [];
}

export function withExamples(part: SchemePart, change: (texts: string[]) => string[]): SchemePart {
  const changed = change(examplesIn(part));
  const texts = changed.length > 0 ? changed : undefined;
  if (part.is === 'others') return { ...part, texts };
  return part.is === 'idea' && part.entry?.examples ? { ...part, entry: { ...part.entry, examples: texts } } : part;
}

/** The part as it may leave its class, but for one that `isQuote`, which may not. */
export function maskedPart(given: SchemePart, mask: Mask): SchemePart {
  const part = withExamples(given, (texts) => texts.map((text) => mask(text)));
  if (part.is === 'markScheme') return { ...part, text: mask(part.text) };
  if (part.is === 'starter') return { ...part, starter: sharedStarter(part.starter, mask) };
  if (part.is !== 'idea' || !part.entry) return part;
  const { feedback, accept, reject } = part.entry;
  const entry = {
    ...part.entry,
    ...(feedback && { feedback: mask(feedback) }),
    ...(accept && { accept: accept.map((text) => mask(text)) }),
    ...(reject && { reject: reject.map((text) => mask(text)) }),
  };
  return { ...part, entry };
}
