import type { VerbRole, Word } from './lexicon';
import type { Side, Species } from './species';

/** A noun phrase, such as "the lone pair on the nitrogen". */
export interface Mention {
  /** A party can give or take. A thing is whatever else. */
  kind: 'electrons' | 'proton' | 'party' | 'bond' | 'it' | 'them' | 'thing';
  species?: Species;
  /** Its words, which may name a compound outside the table. */
  name?: string;
  /** Whose it is, or where it sits. */
  owner?: Mention;
  /** The side that it is on by nature, or by the question's word. */
  given?: Side;
  /** The side that the answer puts it on: "the acid", "the nucleophilic oxygen". */
  called?: Side;
  /** The side that its partial charge puts it on. */
  polar?: Side;
  /** "Electron donor" names a deed. A bare "donor" gives whatever was last spoken of. */
  deed?: { role: 'give' | 'take'; of: Mention };
  isNucleophile?: boolean;
  isPair?: boolean;
  /** The electrons are those of a bond, which go the other way when it breaks. */
  isOfBond?: boolean;
  /** More electrons than a pair, which are only being counted; or a single one. */
  count?: 'many' | 'one';
  /** "One of them", "two more". */
  isPart?: boolean;
  /** The "it" of "making it a base", which can only be the subject. */
  isReflexive?: boolean;
  isDenied?: boolean;
}

export interface Verb {
  kind: 'verb';
  /** `unknown` is a word outside the lexicon that stands where a verb of electrons would. */
  role: VerbRole | 'unknown';
  text: string;
  isPassive?: boolean;
  isDenied?: boolean;
}

const MANY = /^(?:[3-9]|1\d|three|four|five|six|seven|eight)$/;
const FEW = /^(?:one|two|2|both|some|any|more)$/;

export const isPronoun = (mention?: Mention): boolean => mention?.kind === 'it' || mention?.kind === 'them';
export const isParticle = (mention?: Mention): boolean => mention?.kind === 'electrons' || mention?.kind === 'proton';
export const isParty = (mention?: Mention): mention is Mention & { kind: 'party' | 'proton' } =>
  mention?.kind === 'party' || mention?.kind === 'proton';
/** "The acid" or "a donor", with no word of which compound that is. */
export const isLabel = ({ kind, species, called, deed }: Mention): boolean =>
  kind === 'party' && !species && (called ?? deed) !== undefined;

/** The mention that a pronoun or a determiner starts. */
export function opened({ role, text }: Word): Mention {
  if (role === 'it' || role === 'them') return { kind: role, isReflexive: text === 'itself' };
  if (role === 'its') return { kind: 'thing', owner: { kind: 'it' } };
  const isPart = FEW.test(text);
  return {
    kind: role === 'this' || isPart ? 'them' : 'thing',
    isPart,
    count: text === 'one' || text === 'an' ? 'one' : undefined,
  };
}

/** A mention with one more word. A later noun becomes the head, and the earlier its owner: "water's lone pair". */
export function extended(mention: Mention, { role, text, species }: Word): Mention {
  const { kind, isDenied } = mention;
  const isNamed = mention.species !== undefined || kind === 'proton';
  const owner = isParty(mention) ? mention : mention.owner;
  const party: Mention = { ...mention, kind: isNamed ? kind : 'party' };
  switch (role) {
    case 'electrons':
    case 'density': {
      const count = mention.count === 'one' && text !== 'electron' ? undefined : mention.count;
      if (kind === 'electrons') return { ...mention, count };
      return { kind: 'electrons', owner, isDenied, count, isPair: text === 'pair', isOfBond: kind === 'bond' };
    }
    case 'species':
    case 'proton':
      return {
        ...(isNamed ? { owner: isParty(mention.owner) ? mention.owner : owner, isDenied } : mention),
        kind: species ? 'party' : 'proton',
        species,
        name: text,
      };
    case 'acid':
    case 'base':
    case 'nucleophile':
      return { ...party, called: role === 'acid' ? 'takes' : 'gives', isNucleophile: role === 'nucleophile' };
    case 'donor':
    case 'acceptor': {
      const of: Mention = { kind: isParticle(mention) ? kind : 'them' };
      return { kind: 'party', isDenied, deed: { role: role === 'donor' ? 'give' : 'take', of } };
    }
    case 'rich':
    case 'poor':
      return { ...party, polar: role === 'rich' ? 'gives' : 'takes' };
    case 'orbital':
      return { kind: 'party', owner, isDenied, given: 'takes' };
    default:
      if (text.startsWith('bond') && kind !== 'electrons') return { kind: 'bond', isDenied };
      if (kind !== 'thing' && kind !== 'them') return mention;
      return {
        ...mention,
        kind: 'thing',
        name: mention.name ? `${mention.name} ${text}` : text,
        count: MANY.test(text) ? 'many' : mention.count,
      };
  }
}

/** "`head` of `next`", or "on" or "in" it. */
export function owned(head: Mention, next: Mention): Mention {
  const { kind, deed, owner, isDenied, isPart } = head;
  if (deed) return isParticle(next) ? { ...head, deed: { ...deed, of: next } } : head;
  if (next.kind === 'thing') return head;
  if (kind === 'thing' || kind === 'them') return { ...next, isDenied, isPart, count: isPart ? undefined : next.count };
  if (next.kind === 'bond') return { ...head, isOfBond: true };
  if (!isParty(next)) return head;
  return { ...head, owner: owner && owner.kind !== 'it' ? { ...owner, owner: next } : next };
}

/** A name and the label that stands beside it, in either order: "the acid (HCl)", "NH3, the base,". */
export function apposed(head: Mention, next: Mention): Mention | undefined {
  if (head.kind === 'thing' && head.name && next.called && isLabel(next)) return { ...next, name: head.name };
  if (!isParty(head) || next.kind === 'electrons' || next.deed || isLabel(head) === isLabel(next)) return undefined;
  if (isLabel(head)) return { ...head, ...(isParty(next) && next), name: next.name, called: head.called };
  // In "it accepts H+ (base)", the label is the subject's.
  if (head.kind === 'proton' && next.called === 'gives') return undefined;
  return { ...head, called: next.called, isNucleophile: next.isNucleophile };
}
