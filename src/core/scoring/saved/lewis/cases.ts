import type { Claim } from './claims';
import type { Claims } from './read';

/** The claims in which electrons do something, the firmest first. */
export const ACTIONS: Claim[] = ['right way', 'polarity', 'action', 'strangers'];
/** What outweighs an action, and what is left to go by without one. The first that an answer has counts. */
const AGAINST: Claim[] = ['backwards', 'misstatement', 'ambiguous', 'suspect', 'pile'];
const INSTEAD: Claim[] = [
  'backwards',
  'misstatement',
  'ambiguous',
  'denial',
  'pile',
  'bare attack',
  'hint',
  'suspect',
  'arrows',
  'beside',
  'named',
  'unread',
];

export type Case = Claim | `action and ${Claim}` | 'no electrons';

/** Where the reading cannot tell, whatever the training answers happened to be. */
export const DOUBTFUL: Case[] = [
  'action and ambiguous',
  'action and suspect',
  'action and pile',
  'action and denial',
  'strangers',
  'ambiguous',
  'bare attack',
  'hint',
  'suspect',
];

/** The one thing that an answer's mark turns on. The scorer's weights give each case its chance of full marks. */
export function caseOf(claims: Claims): Case {
  const has = (claim: Claim): boolean => claims.has(claim);
  const action = ACTIONS.find(has);
  if (!action) return INSTEAD.find(has) ?? 'no electrons';
  const against = AGAINST.find(has) ?? (action !== 'right way' && has('denial') ? 'denial' : undefined);
  return against ? `action and ${against}` : action;
}
