import { range } from 'd3-array';
import type { Corpus, Vocabulary } from '../reader';
import { isYesOrNo, NOT, tokenize } from '../text';
import type { Profile } from './telling';

const CANDIDATE_ANSWERS = 10;
const LONGEST = 90;
const MOST_WORDS = 120;
/** What a name pays for each character, for a slip of spelling, for leaving a clause out or cutting one, and for being no claim. */
const CHARACTER_COST = 0.02;
const SLIP_COST = 1.2;
const OMISSION_COST = 0.3;
const CUT_COST = 3;
const FRAGMENT_COST = 1;
const WORDLESS_COST = 3;
/** Fewer words than this make no claim. */
const CLAIM = 3;
/** A term is worth a place in the name once this share of the group uses it. */
const WORTH_SAYING = 0.2;

const LEAD_IN =
  /^(?:(?:well(?=,)|that(?= (?:the|it|they|there) )|so|and|but|then|um+|be?cause(?! of)|since|i (?:think|believe|know|guess)(?: that)?(?: this| it)?(?= be?cause)|i (?:think|believe|guess)(?: that)?|(?:this is|it is|it['’]?s)(?= be?cause))[,:]?\s+)+/i;
const HEDGE = /,?\s+(?:i (?:think|guess|believe)|maybe|probably)[.?!\s]*$/i;
const CLAUSE_END = /(?:[.;:!?。，；！？–—]|\p{L}{2},)$/u;
const CONJUNCTION = /^(?:because|so|but|since|therefore)$/i;
const PREPOSITION = /^(?:from|through|by)$/i;
const DANGLING = /^(?:and|or|of|like)$/i;
const SPOKEN = /^\p{L}[\p{L}\p{M}'’"-]*\p{P}*$/u;
const WORD = /[^\s。，；！？]+[。，；！？]*/g;

/** A piece of text between spaces, and what a name needs to know of it. */
interface Word {
  text: string;
  terms: number[];
  isSlip: boolean;
  /** A word of a sentence, and not of a sum. */
  isSpoken: boolean;
  endsClause: boolean;
  isConjunction: boolean;
  isPreposition: boolean;
  isDangling: boolean;
  /** What stands between it and the next word. */
  gap: string;
}

/** The run of words from `start` to `end`, both included. */
interface Phrase {
  words: Word[];
  start: number;
  end: number;
  /** Whether it reads as whole at its start, and at its end. */
  reads: boolean;
  closes: boolean;
  merit: number;
}

interface Judge {
  worth: (term: number) => number;
  misleads: (terms: number[]) => boolean;
  fewestWords: number;
}

function readWord(text: string, vocabulary: Vocabulary): Word {
  const tokens = /^[a-z]+$/.test(text) ? [text] : tokenize(text);
  return {
    text,
    terms: tokens.flatMap((token) => vocabulary.termsOf(token)).filter((term) => vocabulary.kinds[term] !== 'stop'),
    isSlip: tokens.some((token) => vocabulary.isSlip(token)),
    isSpoken: SPOKEN.test(text),
    endsClause: CLAUSE_END.test(text),
    isConjunction: CONJUNCTION.test(text),
    isPreposition: PREPOSITION.test(text),
    isDangling: DANGLING.test(text),
    gap: /[。，；！？]$/.test(text) ? '' : ' ',
  };
}

function opensClause(words: Word[], at: number): boolean {
  return at === 0 || words[at - 1].endsClause || words[at].isConjunction || words[at - 1].isConjunction;
}

/** The best of `rival` and the phrases that start at this word. */
function bestFrom(
  words: Word[],
  start: number,
  { worth, misleads, fewestWords }: Judge,
  rival?: Phrase,
): Phrase | undefined {
  const opens = opensClause(words, start);
  const reads = opens || words[start].isPreposition;
  const said: number[] = [];
  let best = rival;
  let gains = start === 0 ? 0 : opens ? -OMISSION_COST : reads ? -CUT_COST / 2 : -2 * CUT_COST;
  let spoken = 0;
  for (let end = start, length = 0; end < words.length; length += words[end++].gap.length) {
    const word = words[end];
    length += word.text.length;
    if (length > LONGEST && end > start) break;
    if (word.isSpoken) spoken++;
    if (word.isSlip) gains -= SLIP_COST;
    for (let i = 0; i < word.terms.length; i++) {
      if (!said.includes(word.terms[i])) gains += worth(word.terms[i]);
      said.push(word.terms[i]);
    }
    const isLast = end === words.length - 1;
    const closes = isLast || (opensClause(words, end + 1) && !word.isConjunction);
    if (!closes && word.terms.length === 0) continue;
    const vagueness = spoken === 0 ? WORDLESS_COST : (FRAGMENT_COST * Math.max(0, fewestWords - spoken)) / CLAIM;
    const ending = isLast ? 0 : closes ? OMISSION_COST : CUT_COST;
    const merit = gains - ending - CHARACTER_COST * length - vagueness;
    if ((!best || merit > best.merit) && !misleads(said)) best = { words, start, end, reads, closes, merit };
  }
  return best;
}

/** Where a name could start. Not after a "not" of its own clause, which would reverse it. */
function startsIn(words: Word[], not: number): number[] {
  let isNegated = false;
  return range(words.length).filter((start) => {
    const { text, terms, isConjunction, isDangling, isPreposition } = words[start];
    const opens = opensClause(words, start);
    isNegated &&= !opens || words[start - 1].text.endsWith(',');
    const mayStart = !isNegated && (opens ? !isConjunction && !isDangling : isPreposition || text.length > 3);
    isNegated ||= terms.includes(not);
    return mayStart || start === 0;
  });
}

function textOf({ words, start, end, reads, closes }: Phrase): string {
  const pieces = range(start, end + 1).map((at) => words[at].text + (at < end ? words[at].gap : ''));
  return `${reads ? '' : '…'}${pieces.join('')}${closes ? '' : '…'}`;
}

function tidied(phrase: string): string {
  const characters = [...phrase.replace(/(?:[.,;:。，；]| [-–—])+$/, '')];
  const text = characters.length > LONGEST + 1 ? `${characters.slice(0, LONGEST).join('')}…` : characters.join('');
  // Only a plain word takes a capital: not "pH", "mRNA" or the "x" of "x = 3".
  return /^(?:\p{Ll}{2,}|a|i|\p{Ll}(?=['’]))(?:$|['’,]| (?![=+*/-]))/u.test(text)
    ? text[0].toUpperCase() + text.slice(1)
    : text;
}

/** Names a group by the phrase, from among its typical answers, that says most of what it says and little else. */
export function namerOf(
  { answers, vocabulary, references }: Corpus,
  fewestWords = CLAIM,
): (rows: readonly number[], profile: Profile, isWrong: boolean) => string {
  const known = new Map<string, Word>();
  const wordOf = (piece: string): Word => {
    let word = known.get(piece);
    if (!word) known.set(piece, (word = readWord(piece, vocabulary)));
    return word;
  };
  return (rows, { shares, leads }, isWrong) => {
    const worth = (term: number): number => {
      const lead = leads.get(term);
      const share = lead === undefined ? 0 : (shares.get(term) ?? 0);
      return vocabulary.kinds[term] === 'negation' ? 4 * (share - 0.5) : share - WORTH_SAYING + Math.max(0, lead ?? 0);
    };
    // A wrong answer often has a right clause in it, which must not be its title.
    const misleads = (said: number[]): boolean =>
      isWrong &&
      references.some(
        ({ content }) => content.every((term) => said.includes(term)) && said.every((term) => content.includes(term)),
      );
    const not = vocabulary.terms.indexOf(NOT);
    const texts = [...new Set(rows.map((row) => answers[row].text))].slice(0, CANDIDATE_ANSWERS);
    let best: Phrase | undefined;
    for (const text of texts) {
      const words = (text.replace(LEAD_IN, '').replace(HEDGE, '').match(WORD) ?? [text])
        .slice(0, MOST_WORDS)
        .map(wordOf);
      for (const start of startsIn(words, not)) best = bestFrom(words, start, { worth, misleads, fewestWords }, best);
    }
    const name = tidied(best ? textOf(best) : texts[0].trim());
    return isYesOrNo(name) ? `Answers ‘${name}’` : name;
  };
}
