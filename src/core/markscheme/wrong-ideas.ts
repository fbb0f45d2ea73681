import {
  checklistOf,
  decided,
  editQuestion,
  IDEAS,
  isPoint,
  keyOf,
  knownIdea,
  partsOf,
  QUESTION_EDITS,
  SCHEME_IDEAS,
  set,
  type Change,
  type Decisions,
  type SchemeIdea,
} from '../gradebook';
import { ideaNamed } from '../ideas';

/**
 * Lists a wrong idea last under a question, to be ticked. The name of one of the class's ideas means that idea, unless it is
 * a point or this question calls it right. Returns the idea's id with the changes.
 */
export function addWrongIdea(
  decisions: Decisions,
  question: string,
  name: string,
  newId: () => string,
): { idea: string; changes: Change[] } {
  const entries = decided(decisions, SCHEME_IDEAS);
  const entryOf = (id: string): SchemeIdea | undefined => entries.get(keyOf(question, id));
  const points = new Set([...entries].flatMap(([key, entry]) => (isPoint(entry) ? partsOf(key)[1] : [])));
  const open = [...decided(decisions, IDEAS)].filter(([id]) => !points.has(id) && entryOf(id)?.wrong !== false);
  const known = ideaNamed(new Map(open.filter(([id]) => entryOf(id))), name) ?? ideaNamed(new Map(open), name);
  const idea = known ?? newId();
  const { joined, examples, ...entry } = entryOf(idea) ?? {};
  const { invented = [] } = decided(decisions, QUESTION_EDITS).get(question) ?? {};
  // Wrong ideas with no place go by name, so a new one would change the keys that tick the others.
  const wrong = [...entries].flatMap(([key, each]) => {
    const [under, id] = partsOf(key);
    return under === question && each.wrong && !each.joined ? knownIdea([id, each], decisions) : [];
  });
  const listed = [...new Set([...checklistOf({ ideas: wrong }).map(({ id }) => id), idea])];
  // An idea is read through its examples, and its name is the only one yet.
  const added = { ...entry, wrong: true, examples: examples ?? [name] };
  return {
    idea,
    changes: [
      ...(known === undefined ? [set(IDEAS, idea, { name })] : []),
      ...listed.map((id, place) =>
        set(SCHEME_IDEAS, keyOf(question, id), { ...(id === idea ? added : entryOf(id)), place }),
      ),
      ...(examples ? [] : [editQuestion(decisions, question, { invented: [...new Set([...invented, name])] })]),
    ],
  };
}
