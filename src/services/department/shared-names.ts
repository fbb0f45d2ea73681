import { flatGroup } from 'd3-array';
import { classGates } from '../../db/class-gate';
import type { ClassSummary } from './summary';

/** An idea's name may have been given in any class that has it, so it passes the gates of them all. */
export async function withSharedNamesMasked(classes: ClassSummary[]): Promise<ClassSummary[]> {
  const sharers = new Map(
    flatGroup(
      classes.flatMap(({ id, ideas }) => ideas.map(({ key }) => ({ id, key }))),
      ({ key }) => key,
    ).flatMap(([key, own]) => (own.length > 1 ? [[key, own.map(({ id }) => id)]] : [])),
  );
  const gateOf = await classGates([...sharers.values()].flat());
  const masked = (key: string, name: string): string =>
    (sharers.get(key) ?? []).reduce((text, id) => gateOf(id)(text), name);
  return classes.map((summary) => ({
    ...summary,
    ideas: summary.ideas.map((idea) => ({ ...idea, name: idea.name && masked(idea.key, idea.name) })),
  }));
}
