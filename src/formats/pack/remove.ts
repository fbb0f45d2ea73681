// Taking ideas that were brought in out of a question's scheme again.
import {
  decided,
  editQuestion,
  keyOf,
  QUESTION_EDITS,
  SCHEME_IDEAS,
  unset,
  type Change,
  type Decisions,
} from '../../core/gradebook';
import { ideasUnder, placedUnder, type Target } from './target';

/** Takes ideas that no answer is under out of the question's scheme. The answers that show none go with the last. */
export function removeIdeas(target: Target, decisions: Decisions, unwanted: readonly string[]): Change[] {
  const { id } = target.question;
  const gone = unwanted.filter((idea) => placedUnder(idea, target).length === 0);
  const left = ideasUnder(target, decisions)
    .filter((idea) => !gone.includes(idea))
    .flatMap((idea) => decided(decisions, SCHEME_IDEAS).get(keyOf(id, idea))?.examples ?? []);
  const edit = decided(decisions, QUESTION_EDITS).get(id);
  const others = left.length > 0 ? edit?.others : undefined;
  const kept = new Set([...left, ...(others ?? [])]);
  const invented = edit?.invented?.filter((text) => kept.has(text));
  return [
    ...gone.map((idea) => unset(SCHEME_IDEAS, keyOf(id, idea))),
    ...(edit ? [editQuestion(decisions, id, { others, invented })] : []),
  ];
}
