import { normalizeText, tokenize, type Span } from '../../../text';
import { wordOf, type Word } from './lexicon';

export interface Sentence extends Span {
  words: Word[];
}

/** Unlike in prose, a capital before a full stop is an atom and no initial: "attacks the H. Then…". */
const SENTENCE = /[^\s.;!?](?:[^.;!?\n]|\.(?=\d)|(?<=\b(?:e\.g|i\.e|e|i|conj))\.(?=[ge]\.|,| [a-z]))*[.!?]?/g;
const PAUSE = /([,:()&])/;
const HALIDE = '(?:tri|tetra|penta)?(?:chlor|brom|fl[uo]{2}r|iod|hydr)ide';
const OTHER_PARTY = '(?:something(?: else)?|(?:an)?other (?:molecule|atom|compound|species|thing)s?)';
const LABEL = '(?:as )?(?:an? |the )?(?:lewis )?(?:acid|base)s?';

/** Phrases that would otherwise be read word by word, with what to read in their place. The order matters. */
const PHRASES: [RegExp, string][] = [
  [/\bb\/c\b/g, 'because'],
  [/\bw\/(?= )/g, 'with'],
  [/\bby (?:way|means) of\b/g, 'with'],
  [/\boff of\b/g, 'from'],
  [/\bin (?:return|turn|order|total)\b/g, ''],
  // Compounds
  [/\(([a-z\d]+)\)(?=\d)/g, '$1'],
  [/\((?:aq|g|l|s|ii|iii|iv)\)/g, ''],
  [/\b[a-z]{1,2}[-=][a-z]{1,2} (?:(?:sigma |pi )?bond(?:ing)?|(?=electron|pair))/g, 'bond '],
  [/\b([ho])-(cl|br|f|h)\b/g, '$1$2'],
  [new RegExp(String.raw`\bhydrogen ${HALIDE}|\bhydro(?:chlor|brom|fluor|iod)ic acid`, 'g'), 'hcl'],
  [
    new RegExp(String.raw`\b(boron|alumin\w+|iron|ferric|zinc|titanium|antimony|gallium|ammonium) +${HALIDE}`, 'g'),
    '$1',
  ],
  [/\bcarbon dioxide|\bsulfur trioxide/g, 'co2'],
  [/\bboric acid/g, 'boron'],
  [/\b(?!bronsted)[a-z]{2,12}(?<!electrophil|acid)ic acid/g, 'rcooh'],
  [/\b(?:sodium|potassium|lithium) |\bhydrogen bond\w*|\bleaving group|\bformal charge/g, ' '],
  [
    new RegExp(String.raw`\b${OTHER_PARTY}(?= (?:can |could |will |to )?(?:donat|giv|shar|attack|accept|tak))`, 'g'),
    ', partner',
  ],
  [new RegExp(String.raw`\b(?:to|from) ${OTHER_PARTY} ?(?=\()`, 'g'), ''],
  // Electrons and charges
  [/\b(?:lone|loan|long|lon)[ -]*(?:pai?re?|pear|piar)/g, 'pair'],
  [/\b(?:non|un)[ -]?(?:bond(?:ing|ed)|shared|paired)\b|\b(?:shared|spare|extra)(?= (?:electron|pair|e-))/g, ''],
  [/\be-?'s\b|\be\^-|\be\b(?= pair)|\b2e-?/g, 'electrons'],
  [/\b(?:pi|π|double|triple) bonds?(?= (?:\w+ ){0,3}(?:attack|grab|donat))/g, 'electrons'],
  [
    /\b(?:partial(?:ly)?|slight(?:ly)?|delta) ?(?:neg\w*|minus|-(?!\w))|\b(?:electron|e-)[ -](?:rich|dense)|\bhigh electron density/g,
    'δ-',
  ],
  [
    /\b(?:partial(?:ly)?|slight(?:ly)?|delta)[ -]?(?:pos\w*|plus|\+)|\b(?:electron|e-)[ -](?:poor|def\w+)|\blow electron density/g,
    'δ+',
  ],
  [/\b(?:empty|vacant|open|unfilled|unoccupied) (?:\w{1,3}[ -])?(?:orbit\w+|spot|space|slot)/g, 'vacancy'],
  [/\b(electron|pair|proton)[ -](donat|accept)ing (?=species|molecule|compound|one|atom)/g, '$1 $2or '],
  [/\b(?:in|for|of) the new (?:\S+ )?bond\b/g, ''],
  [/\belectron[ -](?:withdrawing|donating|releasing)(?! (?:species|molecule|compound|one|atom))/g, 'inductive'],
  [/\bpositive(?:ly charged)? carbon\b/g, 'carbocation'],
  // Names for a role
  [/\bacidic(?= (?:because|since|as|when|if|by)\b)/g, 'an acid'],
  [/\bbasic(?= (?:because|since|as|when|if|by)\b)/g, 'a base'],
  [
    /\b(?:conjugate|conj\.?) (?:acid[ /-]+base pair|acid|base)s?\b|\bacid[/-]base(?: pair)?|\bacid base\b(?: pair)?/g,
    'conjugate',
  ],
  [/\b(?:which |this |that )?(?:is what )?mak(?:es?|ing) (?:it|them)\b/g, ' so itself is'],
  [/\b(?:which |this |that )?mak(?:es?|ing) ((?:the )?\S+) (?=(?:an?|the) (?:lewis )?(?:acid|base))/g, ' so $1 is '],
  [
    /\b(?:act|behav|serv|function|work)(?:e|s|es|ed|ing)? (?:as|like)\b|\b(?:considered|called|known as|defined as)\b/g,
    'is',
  ],
  [/\bit'?s(?= (?:an?|the|able|free|available|not|also|being|going|\w+ing (?:an?|the|its|it's))\b)/g, 'it is'],
  [/\bit's\b/g, 'its'],
  // Verbs
  [/\b(?:it is (?:false|wrong|not true|not the case)|i do(?:n'?t| not) (?:think|believe))(?: that)?\b/g, 'not'],
  [/\bdo(?:es)?(?=[.!]?\s?$)/g, 'ditto'],
  [
    /\b(?:unable|fails?|refuses?|impossible) to\b|\b(?:rather than|instead of|incapable of)\b|\b(?:nothing|nobody|none)\b/g,
    'not',
  ],
  [
    /\b(?:able|willing|free|likely|ready|(?:the )?ability|tends?|has|have) to\b|\bcapable of\b|\bnot (?:only|just)\b/g,
    '',
  ],
  [/\bgoing to (?=be\b|bond|don|giv|acc|tak|att|shar|form|grab|mov|go\b|us|get|want|pull|mak)|\bpairs? up\b/g, ''],
  [/\b(?:does|do)(?:n'?t| not) mind\b/g, ''],
  [/\bhold(?:s|ing)? on ?to\b/g, 'keeps'],
  [/\bpart(?:s|ing)? with\b/g, 'gives'],
  [/\bneither (?:of \w+|one)/g, 'not they'],
  [/\b(?:get(?:s|ting)? rid|lets? go) of\b/g, 'loses'],
  [/\b(?:end(?:s|ed|ing)? up|(?:is|are) left) (?:on|behind|with(?= (?:the|both)\b))|\bleft behind/g, 'stays with'],
  [/\b(?:end(?:s|ed|ing)? up|(?:is|are) left) with\b/g, 'has'],
  [/\bgo(?:es|ing)? (?:after|for)\b/g, 'attacks'],
  [/\bone or (?:more|two|both)\b/g, 'one'],
  [/-+>|=>|→|⟶/g, ' to '],
];
/** "An acid and a base" says nothing of which is which, unless "respectively" follows. */
const BOTH_LABELS = new RegExp(
  String.raw`\b(?:both|either|is|be|as) ${LABEL} (?:and|or) ${LABEL}\b(?! (?:don|acc|giv|tak))`,
  'g',
);

export function wordsOf(text: string): Word[] {
  const plain = PHRASES.reduce((result, [phrase, word]) => result.replace(phrase, word), normalizeText(text));
  return (plain.includes('respectively') ? plain : plain.replace(BOTH_LABELS, 'is amphoteric'))
    .split(PAUSE)
    .flatMap((part, at) => (at % 2 ? part : tokenize(part)))
    .map(wordOf)
    .filter(({ role }) => role !== 'filler');
}

export function sentencesOf(text: string): Sentence[] {
  return Array.from(text.matchAll(SENTENCE), ({ index, 0: sentence }) => ({
    start: index,
    end: index + sentence.trimEnd().length,
    words: wordsOf(sentence),
  }));
}
