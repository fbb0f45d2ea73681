import { before, isNegated, VERBS, type Action } from './actions';
import { isFormOfBe, type Word } from './sentences';

type Role = Word['role'];

const GIVERS = new Set<Role>(['base', 'nucleophile']);
const TAKERS = new Set<Role>(['acid', 'electrophile', 'acceptor']);
const PREPOSITION = /^(?:to|from|with|of|on|by|into|onto|for|towards?|in|than)$/;
const NAMING = /^(?:as|it's|its|it|\()$/;
const OPENS_REASON = /^(?:by|when|because|since|if)$/;
/** When an acid's bond breaks, it does give that pair to one of its own atoms. */
const BOND_PAIR = /\b(?:back|(?:from|in|of) (?:the|its|that) (?:\S+ ){0,2}bond|to (?:its|the (?:cl|br|chlor)))/;
const TO_A_BASE = /^(?:\S+ ){1,4}to (?:an?|the) (?:lewis )?base/;
const FROM_AN_ACID = /^(?:\S+ ){1,4}from (?:an?|the) (?:lewis )?acid/;
const REACH = 12;

const isParty = ({ role }: Word): boolean => GIVERS.has(role) || TAKERS.has(role);
const isExchange = ({ role }: Word): boolean => role === 'give' || role === 'take' || role === 'attack';
const endsSearch = (word: Word): boolean =>
  word.role === 'and' || word.role === 'not' || isExchange(word) || /^(?:while|whereas|but)$/.test(word.text);

/** Whether the noun at `at` is the object of a preposition or verb, and so not what the clause is about. */
function isObject(words: Word[], at: number): boolean {
  for (const word of before(words, at, 4)) {
    if (PREPOSITION.test(word.text) || (VERBS.has(word.role) && !word.text.startsWith('mak'))) return true;
    if ((word.role !== 'other' && word.role !== 'atom') || word.text === 'as' || isFormOfBe(word)) break;
  }
  return false;
}

/** As in "the acid gives" and "it is a base and accepts". */
function doerBefore(words: Word[], verb: number): Role | undefined {
  const isFirstVerb = !before(words, verb, 2 * REACH).some(isExchange);
  for (let at = verb - 1; at >= Math.max(0, verb - REACH); at--) {
    const word = words[at];
    if (isParty(word)) return isObject(words, at) ? undefined : word.role;
    const continues = word.text === 'and' && isFirstVerb && verb - at <= 2 && at > 0 && isParty(words[at - 1]);
    const isOtherDoer =
      (word.role === 'which' && isObject(words, at - 1)) || (word.role === 'comma' && words[at + 1].text === 'the');
    if ((endsSearch(word) && !continues) || isOtherDoer) break;
  }
  return undefined;
}

/** As in "gives a pair, so it is an acid". */
function doerAfter(words: Word[], verb: number): Role | undefined {
  for (let at = verb + 1; at < Math.min(words.length, verb + REACH); at++) {
    const word = words[at];
    if (endsSearch(word) || (word.role === 'which' && isFormOfBe(words[at + 1]))) break;
    if (!isParty(word)) continue;
    const isNamed = before(words, at, 3).some(({ text }) => NAMING.test(text));
    return isNamed && !OPENS_REASON.test(words[at + 1]?.text) && !isObject(words, at) ? word.role : undefined;
  }
  return undefined;
}

function isReversed(words: Word[], { verb, link }: Action): boolean {
  const { role, text } = words[verb];
  const isActive = link === 'object' || link === 'pronoun' ? !/(?:ed|given|taken)$/.test(text) : /[oe]rs?$/.test(text);
  if (!isActive || !/^(?:don|giv|shar|acc|exc|tak|rec)/.test(text) || isNegated(words, verb)) return false;
  // "Can accept or donate a pair" leaves open which is which.
  if (words[verb - 1]?.role === 'and' && VERBS.has(words[verb - 2]?.role)) return false;
  const rest = words
    .slice(verb + 1, verb + 9)
    .map((word) => word.text)
    .join(' ');
  const doers = [doerBefore(words, verb), doerAfter(words, verb)].filter((doer) => doer !== undefined);
  if (role === 'give' && !doers.includes('acceptor') && BOND_PAIR.test(rest)) return false;
  const partner = role === 'give' ? TO_A_BASE : FROM_AN_ACID;
  // With one of each kind around it, as in a list of both roles, it could be either.
  return doers.length > 0 ? doers.every((doer) => GIVERS.has(doer) !== (role === 'give')) : partner.test(rest);
}

function isWrongAttacker(words: Word[], verb: number): boolean {
  if (words[verb].role !== 'attack' || words[verb].text === 'attacked' || isNegated(words, verb)) return false;
  const subject = verb - (/^(?:is|will|can|then)$/.test(words[verb - 1]?.text) ? 2 : 1);
  const role = words[subject]?.role;
  return (role === 'electrophile' || role === 'acceptor' || role === 'proton') && !isObject(words, subject);
}

/** Whether the sentence has the model backwards: an acid that gives a pair, a base that takes one, a proton that attacks. */
export function isBackwards(words: Word[], actions: Action[]): boolean {
  return actions.some((action) => isReversed(words, action)) || words.some((_, at) => isWrongAttacker(words, at));
}
