import { differenceOf, isNegation, isOneEdit, stem } from '../../../text';
import { speciesOf, type Species } from './species';

/** The words of the rubric by the part that they play. Regular inflections and slips of spelling are found from these. */
const WORDS = {
  electrons: 'electron electrons e- e-s lonepair lonepairs lp lps pair pairs homo',
  density: 'density cloud',
  proton: 'proton protons hydrogen hydrogens h h+ hs',
  acid: 'acid acids electrophile electrophiles electrophilic',
  base: 'base bases',
  nucleophile: 'nucleophile nucleophiles nucleophilic nuc nu',
  donor: 'donor donors donator doner giver',
  acceptor: 'acceptor acceptors accepter exceptor receiver reciever recipient taker',
  rich: 'δ-',
  poor: 'δ+',
  orbital: 'vacancy lumo',
  arrow: 'arrow arrows',
  give: `donate donates donated donating donation give gives giving gave given share shares sharing shared lend lent offer
    provide provides supply contribute contributes lose losing release send sent hand pass deliver feed`,
  take: `accept accepts accepted accepting acceptance except excepts excepting take takes taking took taken receive receives
    receiving received recieve gain get gets got obtain acquire borrow accommodate host welcome`,
  grab: `grab grabs grabbed steal stole stolen pick pluck rip snatch abstract abstracts remove removes deprotonate
    deprotonates capture strip extract snag snap soak suck`,
  move: `move moves moving movement go goes going went flow shift transfer transfers transferred transferring push travel
    jump kick swing migrate exchange come came fill dump put place reach enter slot throw shove head`,
  keep: 'keep kept retain leave leaves leaving stay remain collapse return fall',
  pull: 'pull withdraw withdrawing withdrew hog draw draws drawing',
  attract: 'attract attracts attracted attracting attraction drawn seek',
  attack: 'attack attacks attacked attacking',
  bond: `bond bind bound form make made create attach connect join react interact coordinate add combine overlap become
    turn latch link build built`,
  /** The "does" of "the acid doesn't give, the base does". */
  ditto: 'ditto',
  use: 'use uses used using utilize utilise',
  want: 'want need',
  have: 'has have had having contain contains possess carry lack miss hold',
  be: 'is are was were be being been =',
  to: 'to onto into toward towards at',
  from: 'from off',
  by: 'by',
  with: 'with via through',
  of: 'of on in around within inside',
  aside: 'for than between about like unlike after before during',
  as: 'as',
  the: 'the a an some another any each two 2 both',
  its: 'its their',
  it: 'it itself',
  them: 'they them',
  this: 'this these those one more',
  which: 'which that who whose',
  and: 'and & +',
  or: 'or / but while whereas whilst although though however',
  so: 'so because bc cuz cause since therefore thus when whenever if hence where meaning means why how',
  comma: ', :',
  bracket: '(',
  closing: ')',
  /** What is seldom true of an acid and a base. */
  suspect: 'ionic redox oxidized oxidised oxidation radical radicals',
  /** Says nothing of who does what. */
  filler: `can could will would may might must should do does did also then just now still only readily easily really very
    basically actually simply always first up out over away available lewis own ion ions atom atoms molecule molecules all -`,
  /** Too like a word above to be left to the spelling match. */
  other: `electronegative electronegativity electronegativities electrostatic electronic electric protonate protonated
    expect accent reactant reactants reaction product position portion donut shape shell formal formula acidic
    acidity basic based strong stable change charge leaning leading exception thought likely useful photon electrode shaded`,
} as const;

export type Role = keyof typeof WORDS | 'not' | 'species';

const ENTRIES = Object.entries(WORDS).flatMap(([role, words]) =>
  words.split(/\s+/).map((word): [string, Role] => [word, role as Role]),
);
const BY_WORD = new Map(ENTRIES);
const BY_STEM = new Map(ENTRIES.filter(([word]) => word.length > 2).map(([word, role]) => [stem(word), role]));
const SHORTEST_MISSPELT = 6;
const LONG_ENTRIES = ENTRIES.filter(([word]) => word.length >= SHORTEST_MISSPELT);

const sortedLetters = (word: string): string => [...word].sort().join('');

/** One slip is forgiven; two in a long word, or where letters have only changed places. */
function misspeltRole(token: string): Role | undefined {
  let twoOff: Role | undefined;
  for (const [word, role] of LONG_ENTRIES) {
    const difference = word[0] === token[0] && differenceOf(word, token);
    if (!difference) continue;
    if (isOneEdit(difference)) return role;
    if (word.length > 8 || sortedLetters(word) === sortedLetters(token)) twoOff ??= role;
  }
  return twoOff;
}

/** A word, or a phrase that `sentencesOf` has made one word of. */
export interface Word {
  text: string;
  role: Role;
  species?: Species;
  isPossessive?: boolean;
}

/** Longer than any word or formula that is known. */
const LONGEST_WORD = 32;

function lookUp(text: string): Word {
  if (text.length > LONGEST_WORD) return { text, role: 'other' };
  if (isNegation(text)) return { text, role: 'not' };
  const listed = BY_WORD.get(text);
  const species = listed ? undefined : speciesOf(text);
  if (species) return { text, role: 'species', species };
  const role =
    listed ?? BY_STEM.get(stem(text)) ?? (text.length >= SHORTEST_MISSPELT - 1 ? misspeltRole(text) : undefined);
  return { text, role: role ?? 'other' };
}

const LARGEST_CACHE = 50_000;
const known = new Map<string, Word>();

export function wordOf(token: string): Word {
  if (known.size > LARGEST_CACHE) known.clear();
  const word = known.get(token) ?? { ...lookUp(token.replace(/'s$/, '')), isPossessive: token.endsWith("'s") };
  known.set(token, word);
  return word;
}

const VERBS = [
  'give',
  'take',
  'grab',
  'move',
  'keep',
  'pull',
  'attract',
  'attack',
  'bond',
  'use',
  'ditto',
  'want',
  'have',
  'be',
] as const;
export type VerbRole = (typeof VERBS)[number];
export const isVerb = (role: string | undefined): role is VerbRole => VERBS.includes(role as VerbRole);
