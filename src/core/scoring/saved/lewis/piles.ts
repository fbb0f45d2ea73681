import { isVerb, type Role, type Word } from './lexicon';

const GRAMMAR = new Set<Role>([
  'the',
  'its',
  'it',
  'them',
  'this',
  'which',
  'be',
  'to',
  'from',
  'by',
  'with',
  'of',
  'so',
  'as',
  'not',
]);
/** A sentence has at least one word of grammar in so many. */
const SPARSEST_GRAMMAR = 20;
const SHORTEST_PILE = 4;

/** A letter for each kind of term. A verb is `V` where it is inflected, and otherwise `v`. */
const LETTERS: Partial<Record<Role, string>> = {
  electrons: 'e',
  density: 'e',
  donor: 'd',
  acceptor: 'd',
  acid: 'n',
  base: 'n',
  nucleophile: 'n',
  orbital: 'n',
  rich: 'n',
  poor: 'n',
  arrow: 'n',
  species: 's',
  proton: 's',
  comma: ',',
  and: '&',
  or: '&',
};
/** Notes such as "base gives pair acid takes pair" need no commas. Those such as "accept a pair, lose H+" do. */
const WHOLE_NOTE = '[ns]{1,2}V[es]{1,2}|[ns]ed';
const NOTE = '[ns]{0,2},?[vV](?:&[vV])?[es]{1,2}|[ns]{0,2}e?V[ns]{0,2}|[ns]{0,2},?e?d|s';
const NOTES = new RegExp(`^(?:${WHOLE_NOTE}|(?:${NOTE})(?:[,&]+|$)|[,&]){1,8}$`);
const LONGEST_NOTES = 30;

/** Terms of the rubric in a row, with nothing to make a sentence of them. */
export function isPile(words: Word[]): boolean {
  if (words.filter(({ role }) => GRAMMAR.has(role)).length > words.length / SPARSEST_GRAMMAR) return false;
  const shape = words
    .map(({ role, text }) => (isVerb(role) ? (/(?:s|ed|ing)$/.test(text) ? 'V' : 'v') : (LETTERS[role] ?? '')))
    .join('')
    .replaceAll('ee', 'e');
  if (/[vV],?[vV]|dd/.test(shape)) return true;
  return shape.replace(/[,&s]/g, '').length >= SHORTEST_PILE && (shape.length > LONGEST_NOTES || !NOTES.test(shape));
}
