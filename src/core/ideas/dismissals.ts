import { answerKey } from '../gradebook/answers';
import type { DecisionKind } from '../gradebook/decisions';
import type { AnswerId } from './types';

/** What the teacher does not want offered again: by a pattern's key, or by `suggestionKey`. */
export const DISMISSED: DecisionKind<true> = { name: 'dismissed', scope: 'assessment' };

export function suggestionKey(idea: string, answer: AnswerId): string {
  return `${idea}\u001f${answerKey(answer)}`;
}
