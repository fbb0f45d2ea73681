import { greatest, sum } from 'd3-array';
import type { Answer } from '../../gradebook';
import type { Group } from '../types';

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

function wasPutUnder({ students, spans }: Group, { key }: Group, answers: readonly Answer[]): boolean {
  const [placed, refused] = (['ideas', 'refused'] as const).map((list) => {
    const said = answers.filter((answer) => answer[list]?.includes(key));
    const within = sum(said, ({ student }) => Number(spans?.has(student)));
    return { within, beyond: said.length - within };
  });
  // Strays were tapped out of this group alone, while unticked points are all over the class.
  const strays = refused.beyond === 0 && placed.within > placed.beyond ? refused.within : 0;
  // Nearly any group is within an idea that nearly everyone holds.
  return placed.within + strays >= PLACED * students.length && 2 * placed.beyond <= answers.length - students.length;
}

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
    return {
      idea,
      nearest: nearest && overlapOf(nearest) >= ALIKE ? nearest : undefined,
      sources: found.filter((group) => wasPutUnder(group, idea, answers)),
    };
  });
  const others = found.flatMap((group) => {
    if (links.some(({ sources }) => sources.includes(group))) return [];
    const alike = links.filter(({ nearest }) => nearest === group).map(({ idea }) => idea);
    const covered = new Set(alike.flatMap((idea) => sharedBy(group, idea)));
    return 2 * covered.size > group.students.length
      ? []
      : { ...group, ...(alike.length > 0 && { sameAs: alike[0].key }) };
  });
  return [...links.map(({ idea, sources }) => sources.reduceRight(madeFrom, idea)), ...others];
}
