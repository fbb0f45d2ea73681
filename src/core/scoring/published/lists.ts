import { decided, type DecisionKind, type Decisions } from '../../gradebook/decisions';

/** By word: true to leave it out, false to keep one of the language's usual stop words. */
export const STOP_WORDS: DecisionKind<boolean> = { name: 'stop-word', scope: 'class' };
/** By word: the word to read in its place. A word that stands for itself is one whose proposal was turned down. */
export const REPLACEMENTS: DecisionKind<string> = { name: 'replacement', scope: 'class' };

/** The teacher's two lists, as the decisions above hold them. */
export interface WordLists {
  stopWords: ReadonlyMap<string, boolean>;
  replacements: ReadonlyMap<string, string>;
}

export const NO_WORD_LISTS: WordLists = { stopWords: new Map(), replacements: new Map() };

export function wordListsOf(decisions: Decisions): WordLists {
  return { stopWords: decided(decisions, STOP_WORDS), replacements: decided(decisions, REPLACEMENTS) };
}
