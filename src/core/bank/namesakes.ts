import type { Idea, SchemePart } from '../gradebook';
import { plainName } from '../ideas';
import { byPartKey, isStanding, partKey, type IdeaPart } from './parts';

/**
 * Leaves out a new idea whose name the question has already, as after two classes were sorted apart. A name alone never
 * joins two ideas, and two cards of one name would share out its students.
 */
export function withoutNamesakes(
  offered: SchemePart[],
  present: ReadonlyMap<string, SchemePart>,
  ideaOf: (id: string) => Idea | undefined,
): SchemePart[] {
  const nameOf = ({ id }: IdeaPart): string => plainName(ideaOf(id)?.name ?? '');
  const updated = byPartKey(offered);
  const taken = new Set(
    Array.from(present, ([key, part]) => updated.get(key) ?? part)
      .filter(isStanding)
      .map(nameOf),
  );
  return offered.filter((part) => {
    if (!isStanding(part) || present.has(partKey(part))) return true;
    const name = nameOf(part);
    const isFree = name === '' || !taken.has(name);
    taken.add(name);
    return isFree;
  });
}
