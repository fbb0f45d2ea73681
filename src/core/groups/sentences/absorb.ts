import { greatest, sum } from 'd3-array';
import type { Answer } from '../../gradebook';
import type { Group } from '../types';
import { startOf } from './scheme';

/** The overlap of their sentences (Dice's) from which an idea and a found group may be the same. */
const ALIKE = 0.3;
/** A found group was put under an idea when this share of it is placed there. */
const PLACED = 0.8;

/** The students who are in both groups for one sentence. */
function sharedBy(found: Group, idea: Group): string[] {
  return found.students.filter((student) => {
    const [own, its] = [found.spans?.get(student), idea.spans?.get(student)];
    return own && its && own.start < its.end && its.start < own.end;
  });
}

/** The answers that the teacher put under an idea for the very sentence that a found group has them for. */
function seenOn({ spans }: Group, { key }: Group, answers: readonly Answer[]): Answer[] {
  return answers.filter((answer) => {
    const [span, start = -1] = [spans?.get(answer.student), startOf(answer, key)];
    return span !== undefined && span.start <= start && start < span.end;
  });
}

function wasPutUnder(found: Group, idea: Group, answers: readonly Answer[]): boolean {
  const { students, spans } = found;
  const [tagged, refused] = [
    answers.filter((answer) => answer.ideas?.includes(idea.key) && startOf(answer, idea.key) === undefined),
    answers.filter((answer) => answer.refused?.includes(idea.key)),
  ].map((said) => {
    const within = sum(said, ({ student }) => Number(spans?.has(student)));
    return { within, beyond: said.length - within };
  });
  // A small group may lie within a wide idea by chance, for other sentences than its own.
  const placed = seenOn(found, idea, answers).length + (tagged.within > tagged.beyond ? tagged.within : 0);
  // Strays were tapped out of this group alone, while unticked points are all over the class.
  const strays = refused.beyond === 0 && placed > 0 ? refused.within : 0;
  return placed + strays >= PLACED * students.length;
}

/** The found group that an idea was made from, however it has grown since: it has most of the idea's sentences. */
function originOf(idea: Group, found: Group[], answers: readonly Answer[]): Group | undefined {
  const seen = answers.filter((answer) => startOf(answer, idea.key) !== undefined);
  const holding = found.filter((group) => 2 * seenOn(group, idea, seen).length > seen.length);
  return greatest(holding, (group) => seenOn(group, idea, seen).length / (seen.length + group.students.length));
}

/** Those who have joined that group, such as another period's students, may hold the idea too. */
const withNewcomers = (idea: Group, origin?: Group): Group => ({
  ...idea,
  spans: new Map([...(origin?.spans ?? []), ...(idea.spans ?? [])]),
});

/** An idea that was made from a found group keeps that group's order, quotes and sentences. */
function madeFrom(idea: Group, found: Group): Group {
  const isKept = (student: string): boolean => idea.spans?.has(student) ?? false;
  return {
    ...idea,
    students: [...new Set([...found.students.filter(isKept), ...idea.students])],
    quotes: found.quotes.every(isKept) ? found.quotes : idea.quotes,
    spans: new Map([...(idea.spans ?? []), ...[...(found.spans ?? [])].filter(([student]) => isKept(student))]),
  };
}

/** The scheme's `ideas`, and beside them the groups `found` without the scheme that are not mostly those ideas again. */
export function besideIdeas(ideas: Group[], found: Group[], answers: readonly Answer[]): Group[] {
  const links = ideas.map((idea) => {
    const overlapOf = (group: Group): number =>
      (2 * sharedBy(group, idea).length) / (group.students.length + idea.students.length);
    const nearest = greatest(found, overlapOf);
    const origin = originOf(idea, found, answers);
    return {
      idea: withNewcomers(idea, origin),
      nearest: nearest && overlapOf(nearest) >= ALIKE ? nearest : undefined,
      sources: found.filter((group) => group === origin || wasPutUnder(group, idea, answers)),
    };
  });
  const others = found.flatMap((group) => {
    if (links.some(({ sources }) => sources.includes(group))) return [];
    const sorted = new Set(ideas.flatMap((idea) => seenOn(group, idea, answers)));
    // It was divided among several ideas.
    if (sorted.size === group.students.length) return [];
    const alike = links.filter(({ nearest }) => nearest === group).map(({ idea }) => idea);
    const covered = new Set(alike.flatMap((idea) => sharedBy(group, idea)));
    return 2 * covered.size > group.students.length
      ? []
      : { ...group, ...(alike.length > 0 && { sameAs: alike[0].key }) };
  });
  return [...links.map(({ idea, sources }) => sources.reduceRight(madeFrom, idea)), ...others];
}
