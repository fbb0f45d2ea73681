import { group, least } from 'd3-array';
import { isNegation } from '../text';
import { fillersAgree, finePrintAgrees, type Phrase } from './phrases';
import { resembles, skeleton, spells } from './spelling';

export interface MarkedPhrase extends Phrase {
  marks: number[];
}

export interface ShortVerdict {
  /** The marked or model answer that it spells, or equals in value. */
  match?: Pick<MarkedPhrase, 'marks'> & { key?: string };
  /** It has another number, sign or term than the accepted answers, or something that may be either that or a slip. */
  departure?: 'different' | 'look-alike';
}

const MOST_COMPARED = 100;
const WORD = /^[\p{L}\p{M}']+$/u;

/** Only phrases with the same signature can spell each other. */
const signatureOf = ({ terms }: Phrase): string =>
  terms.map((term) => (term.length > 2 && WORD.test(term) ? skeleton(term)[0] : term)).join(' ');

const holds = (terms: readonly string[], wanted: string): boolean => terms.some((term) => spells(term, wanted));

/** Judges short answers by the marked and model answers, the marked ones first. */
export function shortAnswerJudge(known: MarkedPhrase[], max: number): (answer: Phrase) => ShortVerdict {
  const knownShort = known.filter(({ short }) => short);
  const bySignature = group(knownShort, signatureOf);
  const accepted = known.filter(({ marks }) => marks.includes(max));
  const acceptedTerms = new Set(accepted.flatMap(({ terms }) => terms));
  const keys = accepted.flatMap(({ short, terms }) => (short && terms.length > 0 ? [terms] : []));
  const keyTerms = [...new Set(keys.flat())].slice(0, MOST_COMPARED);

  // A question has one right answer where most are short, and every accepted one holds the shortest's terms.
  const shortest = least(accepted, ({ terms }) => terms.length)?.terms ?? [];
  const isClosed =
    2 * knownShort.length > known.length && accepted.every(({ terms }) => shortest.every((term) => holds(terms, term)));
  const required = isClosed ? shortest : [];

  function departureOf({ terms }: Phrase): ShortVerdict['departure'] {
    const strange = terms.filter((term) => !acceptedTerms.has(term) && !holds(keyTerms, term));
    // "ATP is used" holds the accepted "ATP", so its "used" is no near miss of the "uses" in "It uses ATP".
    const held = keys.slice(0, MOST_COMPARED).filter((key) => key.every((term) => terms.includes(term)));
    const aimedAt = held.length > 0 ? held.flat() : keyTerms;
    if (strange.some((term) => aimedAt.some((other) => resembles(term, other)))) return 'look-alike';
    const exacting = keyTerms.length > 0 && strange.some((term) => isNegation(term) || !WORD.test(term));
    return exacting || !required.every((term) => holds(terms, term)) ? 'different' : undefined;
  }

  return (answer) => {
    const candidates = bySignature.get(signatureOf(answer)) ?? [];
    const spelt = (same: (a: string, b: string) => boolean): MarkedPhrase[] =>
      candidates.filter(({ terms }) => terms.every((term, at) => same(answer.terms[at], term)));
    const alike = [...spelt(Object.is), ...spelt(spells)].filter((other) => fillersAgree(answer, other));
    const match = alike.find((other) => finePrintAgrees(answer, other));
    if (match) return { match };
    return { departure: alike.some(({ marks }) => marks.includes(max)) ? 'look-alike' : departureOf(answer) };
  };
}
