import { answerKey } from '../gradebook/answers';
import { decided, type DecisionKind, type Decisions } from '../gradebook/decisions';
import type { AnswerId, Suggestion } from './types';

/** What the teacher does not want offered again: by a pattern's key, or by `suggestionKey`. */
export const DISMISSED: DecisionKind<true> = { name: 'dismissed', scope: 'assessment' };

export function suggestionKey(idea: string, answer: AnswerId): string {
  return `${idea}\u001f${answerKey(answer)}`;
}

export function undismissed(suggestions: Suggestion[], decisions: Decisions): Suggestion[] {
  const dismissed = decided(decisions, DISMISSED);
  return suggestions.filter((suggestion) => !dismissed.has(suggestionKey(suggestion.idea, suggestion)));
}
