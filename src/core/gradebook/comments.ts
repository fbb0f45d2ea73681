import { decisionKey, decisionOn } from './answers';
import { decided, set, unset, type Change, type Decisions } from './decisions';
import { COMMENTS } from './kinds';
import type { Answer } from './types';

/** The teacher's comment for the student who gave this answer. Like a mark, it does not apply to a text that has changed. */
export function commentOn(answer: Answer, decisions: Decisions): string | undefined {
  return decisionOn(answer, decided(decisions, COMMENTS))?.comment || undefined;
}

/** An empty comment takes it away. */
export function commentAnswer(answer: Answer, typed: string): Change {
  const [key, comment] = [decisionKey(answer), typed.trim()];
  // With nothing under its own key, an answer would show the comment on a copy of it.
  return comment || answer.copies ? set(COMMENTS, key, { text: answer.text, comment }) : unset(COMMENTS, key);
}
