// The id that each idea of a pack has on a device. A name alone never joins two ideas.
import { group } from 'd3-array';
import { keyOf, type Idea } from '../../core/gradebook';
import { plainName } from '../../core/ideas';
import { fingerprintOf } from '../../core/math';
import type { Pack, PackIdea } from './file';
import type { Importing } from './plan-ideas';

const PREFIX = 'reteach:';
/** Any other id, such as "1" or "gap", may well stand for something else in another pack. */
const WORLDWIDE = new RegExp(String.raw`^(?:${PREFIX}([\w-]{1,100})|([\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}))$`, 'i');

export const packIdOf = (idea: string): string => PREFIX + idea;

function worldwideId({ id = '' }: PackIdea): string | undefined {
  const [, ours, uuid] = WORLDWIDE.exec(id) ?? [];
  return ours ?? uuid;
}

/** Twice over, since one fingerprint has only 32 bits. */
const idFrom = (content: unknown): string =>
  [0, 1].map((salt) => fingerprintOf([salt, content]).replace(':', '_')).join('_');

/**
 * An idea without a worldwide id gets one from all that the pack says of it, so that the same pack gives the same ids
 * again. Within the pack, it is one idea wherever both its `id` and its name recur. An assistant's ids are never worldwide.
 */
function identitiesIn(pack: Pack, source: Importing['source']): Map<PackIdea, string> {
  const uses = pack.questions.flatMap(({ text, ideas }, position) => ideas.map((idea) => ({ idea, text, position })));
  const alike = group(uses, ({ idea: { id, name }, position }) =>
    keyOf(id ? `id ${id}` : `${position}`, plainName(name)),
  );
  return new Map(
    [...alike.values()].flatMap((own) => {
      const stated = source === 'pack' ? worldwideId(own[0].idea) : undefined;
      const id = stated ?? idFrom(own.map(({ text, idea }) => [text, idea.name, idea.examples]));
      return own.map(({ idea }): [PackIdea, string] => [idea, id]);
    }),
  );
}

/** How a pack comes into a quiz. `load` finds the ideas that are named on the device, which keep their names. */
export async function importingOf(
  { pack, source }: { pack: Pack; source: Importing['source'] },
  load: (ids: string[]) => Promise<Map<string, Idea>>,
): Promise<Omit<Importing, 'decisions'>> {
  const ids = identitiesIn(pack, source);
  return {
    source,
    invented: pack.studentWords === false,
    elsewhere: await load([...new Set(ids.values())]),
    idOf: (idea) => ids.get(idea) as string,
  };
}
