// To words and to sentence vectors alike, "is not tilted" is very like "is tilted", and "less direct" like "more direct".
import type { Corpus, ParsedText } from './corpus';

/** A negation governs so many of the terms after it. */
const REACH = 2;

const OPPOSITES = [
  ['more most greater', 'less least fewer'],
  ['higher highest', 'lower lowest'],
  ['increase increases increased increasing rises', 'decrease decreases decreased decreasing falls'],
  ['bigger larger', 'smaller'],
  ['faster quicker', 'slower'],
  ['hotter warmer', 'colder cooler'],
  ['longer', 'shorter'],
  ['stronger', 'weaker'],
  ['closer nearer toward towards', 'further farther away'],
  ['gain gains gained', 'lose loses lost'],
  ['attract attracts', 'repel repels'],
  ['positive', 'negative'],
];
/** Opposites differ in the last bit. */
export const POLES = new Map(OPPOSITES.flat().flatMap((words, pole) => words.split(' ').map((word) => [word, pole])));

/** Which way a clause puts things. */
export interface Slant {
  terms: number[];
  negated: number[];
  isNegated: boolean;
  poles: number[];
}

export function slantOf({ sequence, content, tokens }: ParsedText, { vocabulary }: Corpus): Slant {
  const negations = sequence.flatMap((term, at) => (vocabulary.kinds[term] === 'negation' ? at : []));
  return {
    terms: content,
    negated: negations.flatMap((at) => sequence.slice(at + 1, at + 1 + REACH)),
    isNegated: negations.length > 0,
    poles: tokens.flatMap((token) => POLES.get(token) ?? []),
  };
}

/** Once this share of the ways of making a point are put so, it denies nothing: "it never says how much vinegar". */
const COMMON = 1 / 6;

const negates = (one: Slant, other: Slant): boolean =>
  !other.isNegated && one.negated.some((term) => other.terms.includes(term));

/** "Less direct" turns "more direct" around, but "less cloud" does not. */
function reverses(clause: Slant, { poles, terms }: Slant): boolean {
  const isTurned = poles.some((pole) => clause.poles.includes(pole ^ 1) && !clause.poles.includes(pole));
  return isTurned && 2 * (terms.filter((term) => clause.terms.includes(term)).length + 1) > terms.length;
}

/**
 * Tells whether a clause `denies` a point, `may` do so, or `agrees`, from the teacher's `wordings` of the point and all the
 * `ways` in which it is known to be made.
 */
export function denialJudge(
  wordings: readonly Slant[],
  ways: readonly Slant[],
): (clause: Slant) => 'denies' | 'may' | 'agrees' {
  const negated = ways.filter(({ isNegated }) => isNegated).length;
  const poles = new Set(ways.flatMap((way) => way.poles));
  return (clause) => {
    const alike = clause.isNegated ? negated : ways.length - negated;
    const isNegated =
      alike < COMMON * ways.length && wordings.some((each) => negates(clause, each) || negates(each, clause));
    const isReversed =
      !clause.poles.every((pole) => poles.has(pole)) && wordings.some((each) => reverses(clause, each));
    if (isReversed !== isNegated) return 'denies';
    const mayTurn = clause.poles.some((pole) => poles.has(pole ^ 1));
    return mayTurn || alike < (clause.isNegated ? ways.length : ways.length / 2) ? 'may' : 'agrees';
  };
}
