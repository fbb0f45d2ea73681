import { group } from 'd3-array';
import { wordingKey } from '../bank';
import {
  decided,
  editQuestion,
  keyOf,
  QUESTION_EDITS,
  RETESTS,
  SCHEME_IDEAS,
  set,
  type Change,
  type Decisions,
  type Gradebook,
  type SchemeIdea,
} from '../gradebook';

/**
 * What a starter's own question takes from it when a quiz asks it: the model answer where it has none, and the wrong idea,
 * so that it can be ticked on paper. A point is linked, so either outlasts a rewording of the starter.
 * `entries` are by idea id, the earliest first.
 */
export function fromStarters(filed: Gradebook, decisions: Decisions, entries: [string, SchemeIdea][]): Change[] {
  const byWording = group(entries, ([, { starter }]) => wordingKey(starter?.question ?? ''));
  byWording.delete('');
  return filed.questions.flatMap(({ id, text, reference }) => {
    const own = byWording.get(wordingKey(text)) ?? [];
    const answer = own.map(([, { starter }]) => starter?.answer).findLast(Boolean);
    const hasModel = Boolean(reference) || decided(decisions, QUESTION_EDITS).get(id)?.reference !== undefined;
    const ideas = own.flatMap(([idea, { wrong, marks, feedback }]) => {
      const key = keyOf(id, idea);
      const isKnown = decided(decisions, SCHEME_IDEAS).has(key) || decided(decisions, RETESTS).has(key);
      if (isKnown) return [];
      return (wrong ?? !marks)
        ? set(SCHEME_IDEAS, key, { wrong: true, ...(feedback && { feedback }) })
        : set(RETESTS, key, { linked: true });
    });
    return answer && !hasModel ? [...ideas, editQuestion(decisions, id, { reference: answer })] : ideas;
  });
}
