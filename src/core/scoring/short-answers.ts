import { group, least } from 'd3-array';
import { isNegation } from '../text/negation';
import { symbolFor } from '../text/numbers';
import type { Word } from './features/words';
import { resembles, skeleton, spells } from './spelling';

/** An answer, or a model answer, as `variantKey` writes it and as words. */
export interface Phrase {
  key: string;
  words: readonly Word[];
}

export interface MarkedPhrase extends Phrase {
  marks: number[];
}

export interface ShortVerdict {
  /** The marked or model answer that it spells. */
  match?: MarkedPhrase;
  /** It has another number, sign or term than the accepted answers, or a word that may be either that or a slip. */
  departure?: 'different' | 'look-alike';
}

const MOST_TERMS = 2;
const ENOUGH_MARKS = 3;
const MOST_COMPARED = 100;
/** What `tokenize` drops, though it may be the whole point: ≤, √, brackets, and the capitals of Aa or CO. */
const FINE_PRINT = /[^\p{Ll}\p{Lo}\p{M}\p{N}\s.,;:!?'"‘’“”+*/=<>%^×÷−–-]/gu;

const plain = ({ token }: Word): string => symbolFor(token) ?? token;

function isFiller(word: Word, at: number, words: readonly Word[]): boolean {
  return word.stop || (word.token === 'a' && at === 0 && words[1]?.token.length > 2);
}

function termsOf(words: readonly Word[]): string[] {
  const named = words.filter((word, at) => !isFiller(word, at, words));
  return (named.length > 0 ? named : words).map(plain);
}

/** Words with the same signature may spell each other. */
const initial = (term: string): string => (/^\p{L}{3,}$/u.test(term) ? skeleton(term)[0] : term);

function signatureOf({ key, words }: Phrase): string {
  return [...termsOf(words).map(initial), ...(key.replace(/^A (?=\p{L}{3})/u, '').match(FINE_PRINT) ?? [])].join(' ');
}

/** One may add little words to the other, but not swap them: "to the left" is not "from the left". */
function sameFillers(...phrases: [Phrase, Phrase]): boolean {
  const [fewer, more] = phrases
    .map(({ words }) => words.filter(isFiller).map(plain))
    .sort((a, b) => a.length - b.length);
  return fewer.every((filler) => more.includes(filler));
}

const isShort = (terms: readonly string[]): boolean => terms.length > 0 && terms.length <= MOST_TERMS;

/** Judges answers that name one or two things by the marked and model answers. It gives nothing for longer ones. */
export function shortAnswerJudge(known: MarkedPhrase[], max: number): (answer: Phrase) => ShortVerdict | undefined {
  const bySignature = group(
    known.filter(({ words }) => isShort(termsOf(words))),
    signatureOf,
  );
  const accepted = known.filter(({ marks }) => marks.includes(max)).map(({ words }) => termsOf(words));
  const acceptedTerms = new Set(accepted.flat());
  const inShortAnswers = [...new Set(accepted.filter(isShort).flat())].slice(0, MOST_COMPARED);
  const holds = (terms: string[], wanted: string): boolean => terms.some((term) => spells(term, wanted));
  // A question has one right answer where every accepted one holds the same one or two terms.
  const shortest = least(accepted, (terms) => terms.length) ?? [];
  const settled = known.some(
    ({ marks, words }) => marks.length >= ENOUGH_MARKS && marks.includes(max) && isShort(termsOf(words)),
  );
  const isOnly =
    settled && isShort(shortest) && accepted.every((terms) => shortest.every((term) => holds(terms, term)));
  const required = isOnly ? shortest : [];

  function departure(terms: string[]): ShortVerdict['departure'] {
    const strange = terms.filter((term) => !acceptedTerms.has(term) && !holds(inShortAnswers, term));
    if (strange.some((term) => inShortAnswers.some((other) => resembles(term, other)))) return 'look-alike';
    const exacting =
      inShortAnswers.length > 0 && strange.some((term) => isNegation(term) || !/^[\p{L}\p{M}']+$/u.test(term));
    return exacting || !required.every((term) => holds(terms, term)) ? 'different' : undefined;
  }

  return (answer) => {
    const terms = termsOf(answer.words);
    if (!isShort(terms)) return undefined;
    const candidates = bySignature.get(signatureOf(answer)) ?? [];
    const matchBy = (same: (a: string, b: string) => boolean): MarkedPhrase | undefined =>
      candidates.find(
        (other) => termsOf(other.words).every((term, at) => same(terms[at], term)) && sameFillers(answer, other),
      );
    return { match: matchBy(Object.is) ?? matchBy(spells), departure: departure(terms) };
  };
}
