import { isFormOfBe, type Word } from './sentences';

type Role = Word['role'];

/** A verb that is tied to electrons. */
export interface Action {
  verb: number;
  /**
   * "Donates a pair", "a pair attacks", "a pair to donate", "donates them", "attacks with its pair", or merely near
   * each other: "has a pair, so it accepts a proton".
   */
  link: 'object' | 'subject' | 'relative' | 'pronoun' | 'means' | 'loose';
}

export const VERBS = new Set<Role>([
  'give',
  'take',
  'keep',
  'pull',
  'grab',
  'move',
  'attack',
  'bond',
  'use',
  'attract',
]);
const ENDS_CLAUSE = new Set<Role>(['clause', 'and', 'it', 'have', 'comma']);
const ENDS_OBJECT = new Set<Role>([...ENDS_CLAUSE, 'proton', 'bracket', 'which', 'acid', 'base']);
const OBJECT_REACH = 7;
const CLAUSE_REACH = 14;

/** Up to `reach` words before `at`, the nearest first. */
export const before = (words: Word[], at: number, reach: number): Word[] =>
  words.slice(Math.max(0, at - reach), at).reverse();

export function isNegated(words: Word[], at: number): boolean {
  return before(words, at, 3).find(({ role }) => ['not', 'clause', 'comma', 'and'].includes(role))?.role === 'not';
}

/** The verb before `noun` that has it as its object. */
function governingVerb(words: Word[], noun: number): Action | undefined {
  for (let verb = noun - 1; verb >= Math.max(0, noun - OBJECT_REACH); verb--) {
    const { role, text } = words[verb];
    const next = words[verb + 1].text;
    if (role === 'bond' && !/^(?:to|with|between|from|by)$/.test(next)) continue;
    if (VERBS.has(role) || role === 'want') return { verb, link: 'object' };
    if ((ENDS_OBJECT.has(role) && !text.endsWith("'s")) || isFormOfBe(words[verb])) break;
  }
  return undefined;
}

/** The verb that is done "with its pair" or "through the electrons on oxygen". */
function verbOfMeans(words: Word[], noun: number): Action | undefined {
  const lead = before(words, noun, 5)
    .map(({ text }) => text)
    .reverse()
    .join(' ');
  if (!/\b(?:with|via|through) (?:one of )?(?:its|it's|the|their|those|these)(?: \S+)?$/.test(lead)) return undefined;
  const distance = before(words, noun, CLAUSE_REACH).findIndex(({ role }) => VERBS.has(role) || role === 'have');
  const verb = noun - 1 - distance;
  return distance >= 0 && words[verb].role !== 'have' ? { verb, link: 'means' } : undefined;
}

/** The first verb after `noun`, and how firmly it belongs to it. */
function followingVerb(words: Word[], noun: number): Action | undefined {
  const owner = before(words, noun, 4).find(({ role }) => role === 'have' || role === 'which' || role === 'and');
  let link: Action['link'] = owner?.role === 'have' ? 'loose' : 'subject';
  let isBroken = false;
  for (let at = noun + 1; at < Math.min(words.length, noun + CLAUSE_REACH); at++) {
    const { role, text } = words[at];
    if (VERBS.has(role) && !/^mak\w+ (?:it|the|this|them)/.test(`${text} ${words[at + 1]?.text}`))
      return { verb: at, link };
    if (role === 'electrons' || VERBS.has(role)) break;
    if (isBroken || (role === 'comma' && words[at + 1]?.role === 'which')) continue;
    if (role === 'which' || text === 'available' || text === 'allows' || (text === 'to' && link === 'loose'))
      link = 'relative';
    else if (ENDS_CLAUSE.has(role) && (link !== 'relative' || /^(?:so|because|since)$/.test(text))) {
      isBroken = true;
      link = 'loose';
    }
  }
  return undefined;
}

/** Whether the verb acts on "it" or "them", or on nothing, as in "has a pair and can donate". */
function takesPronoun(words: Word[], verb: number): boolean {
  const [{ role, text }, next] = [words[verb], words[verb + 1]];
  if (role === 'use' || role === 'attack') return true;
  if (role !== 'give' && role !== 'take') return false;
  if (!next || /^(?:to|with|into)$/.test(next.text)) return /^(?:donat|shar)/.test(text);
  const antecedent = before(words, verb, 2 * CLAUSE_REACH).find(
    ({ role }) => role === 'proton' || role === 'electrons',
  );
  const isOfProton =
    words.slice(verb + 2, verb + 4).some(({ role }) => role === 'proton') && words[verb + 2].text !== 'to';
  return /^(?:them|these|those|it|one|this)$/.test(next.text) && antecedent?.role !== 'proton' && !isOfProton;
}

/** What a sentence says that electrons do. `mentioned` is whether an earlier one gave "them" something to stand for. */
export function actionsOf(words: Word[], mentioned: boolean): Action[] {
  return words.flatMap(({ role }, at): Action[] => {
    if (role === 'electrons' || role === 'density') {
      mentioned = true;
      if (words[at - 1]?.role === 'not') return [];
      const governing = governingVerb(words, at) ?? verbOfMeans(words, at);
      const following = followingVerb(words, at);
      const isOwn = !governing || following?.verb === at + 1;
      return [governing, isOwn ? following : undefined].filter((action) => action !== undefined);
    }
    if (!mentioned) return [];
    if (VERBS.has(role) && takesPronoun(words, at)) return [{ verb: at, link: 'pronoun' }];
    const following = role === 'them' ? followingVerb(words, at) : undefined;
    return following?.link === 'subject' && following.verb - at <= 5 ? [{ ...following, link: 'pronoun' }] : [];
  });
}
