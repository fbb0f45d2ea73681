// How short statements stand to the answers that are known to be right, and to each other. A lost mark does not make an
// answer false: it may be true and incomplete, or true and beside the point.
import type { Question } from '../gradebook';
import { countUses } from '../text';
import { readCorpus, type ParsedText } from './corpus';
import { POLES } from './denial';
import { stanceOf } from './turns';

/** Other ways of putting a direction, as in "it would be high" for "higher". */
const DIRECTIONS = new Map(
  Object.entries({
    higher: 'high',
    lower: 'low',
    bigger: 'big expand expands grow grows swell swells',
    smaller: 'small shrink shrinks',
    faster: 'fast',
    slower: 'slow',
  }).flatMap(([direction, words]) => words.split(' ').map((word) => [word, direction])),
);
/** Where a text may go on to a second claim: "It sticks if it is iron, but not if it is tin". */
const NEXT_CASE = /[,;.] | (?=(?:if|but|and|while|because)\b)/i;
/** A right answer speaks of the same thing as a statement when it has this share of the statement's terms. */
const SAME_SUBJECT = 0.75;
/** Two statements say the same when the shorter has this share of its terms in the other. */
const SAME_CLAIM = 0.5;

/**
 * `agrees`: a right answer says all that it says. `refuses`: it says no where they say yes, or the reverse. `contradicts`: it is
 * one of them with a negation or a direction turned. `sides`: it has their yes or no, for some other reason.
 * `foreign`: nothing that it adds to the question is in any of them.
 */
export type Standing = 'agrees' | 'refuses' | 'contradicts' | 'sides' | 'foreign' | 'unclear';

interface Statement {
  stance: number;
  /** In order, without negations and directions. */
  terms: number[];
  /** Words such as "higher", and the `POLES` that they point to. */
  directions: number[];
  poles: number[];
  /** The terms and directions that the question does not have. */
  added: number[];
  isNegated: boolean;
  /** The terms that follow a negation. */
  denied: number[];
  hasSlip: boolean;
}

export interface Statements {
  standingOf(text: string): Standing;
  saySame(a: string, b: string): boolean;
  /** The share of what `whole` adds to the question that `text` has too. */
  covers(text: string, whole: string): number;
  hasSlip(text: string): boolean;
  /** Whether half of these texts share a word that neither the question nor any right answer has. */
  shareOwnWord(texts: readonly string[]): boolean;
}

const shareIn = (some: readonly number[], others: readonly number[]): number =>
  some.length === 0 ? 1 : some.filter((term) => others.includes(term)).length / some.length;

const overlap = (a: readonly number[], b: readonly number[]): number =>
  a.length * b.length === 0 ? 0 : Math.max(shareIn(a, b), shareIn(b, a));

function isInOrder(some: readonly number[], all: readonly number[]): boolean {
  let found = 0;
  for (const term of all) if (term === some[found]) found++;
  return found === some.length;
}

const isReversed = (a: Statement, b: Statement): boolean =>
  a.poles.some((pole) => b.poles.includes(pole ^ 1) && !b.poles.includes(pole) && !a.poles.includes(pole ^ 1));

const denies = (a: Statement, b: Statement): boolean => !b.isNegated && a.denied.some((term) => b.terms.includes(term));

/** `right` are the texts known to be right. Only they and `others` may be asked about. */
export function readStatements(question: Question, right: readonly string[], others: readonly string[]): Statements {
  const cases = right.flatMap((text) => text.split(NEXT_CASE));
  const texts = [...new Set([...right, ...cases, ...others])];
  const { answers, vocabulary, question: asked } = readCorpus(question, texts);
  const directionsIn = (tokens: string[]): string[] =>
    tokens.map((token) => DIRECTIONS.get(token) ?? token).filter((word) => POLES.has(word));
  const idOf = (direction: string): number => vocabulary.idOf(`→${direction}`);
  const given = new Set([...asked.content, ...directionsIn(asked.tokens).map(idOf)]);
  const isNegation = (term: number): boolean => vocabulary.kinds[term] === 'negation';
  function statementOf(parsed: ParsedText): Statement {
    const { tokens } = parsed;
    const stance = stanceOf(parsed);
    const turning = tokens.flatMap((token) => (directionsIn([token]).length > 0 ? vocabulary.termsOf(token) : []));
    const opening = stance === 0 ? [] : vocabulary.termsOf(tokens[0]);
    const sequence = parsed.sequence.filter((term, at) => at > 0 || !opening.includes(term));
    const terms = sequence.filter((term) => !isNegation(term) && !turning.includes(term));
    const directions = directionsIn(tokens).map(idOf);
    return {
      stance,
      terms,
      directions,
      poles: directionsIn(tokens).flatMap((word) => POLES.get(word) ?? []),
      added: [...new Set([...terms, ...directions])].filter((term) => !given.has(term)),
      isNegated: sequence.some(isNegation),
      denied: sequence.filter((_, at) => at > 0 && isNegation(sequence[at - 1])),
      hasSlip: tokens.some((token) => vocabulary.isSlip(token)),
    };
  }
  const all = new Map(texts.map((text, row) => [text, statementOf(answers[row])]));
  const read = (text: string): Statement => all.get(text) as Statement;
  const truths = right.map(read);
  const known = new Set(truths.flatMap(({ added }) => added));
  const [yes, no] = [1, -1].map((side) => truths.filter(({ stance }) => stance === side).length);
  const rightStance = yes > 0 && no > 0 ? 0 : Math.sign(yes - no);

  function standingOf(text: string): Standing {
    const one = read(text);
    if (one.stance * rightStance < 0) return 'refuses';
    if (one.terms.length + one.poles.length === 0) return one.stance * rightStance > 0 ? 'agrees' : 'unclear';
    const isNear = ({ terms }: Statement): boolean => shareIn(one.terms, terms) >= SAME_SUBJECT;
    const alike = [...truths, ...cases.map(read)]
      .filter(isNear)
      .filter((truth) => truth.isNegated === one.isNegated && shareIn(one.directions, truth.directions) === 1);
    if (alike.some(({ terms }) => isInOrder(one.terms, terms))) return 'agrees';
    if (one.stance * rightStance > 0) return 'sides';
    const isAgainst = (truth: Statement): boolean =>
      isReversed(one, truth) ? truth.isNegated === one.isNegated : denies(one, truth) || denies(truth, one);
    // In a longer statement, a negation may be about any part.
    const isOneClause = !NEXT_CASE.test(text);
    if (isOneClause && alike.length === 0 && truths.filter(isNear).some(isAgainst)) return 'contradicts';
    return one.added.length > 0 && !one.added.some((term) => known.has(term)) ? 'foreign' : 'unclear';
  }

  function saySame(first: string, second: string): boolean {
    const [a, b] = [read(first), read(second)];
    if (a.stance * b.stance < 0 || isReversed(a, b)) return false;
    if (a.added.length > 0 && b.added.length > 0) return overlap(a.added, b.added) >= SAME_CLAIM;
    // With nothing of its own, "No" is said by whatever takes the same side.
    if (a.stance * b.stance > 0) return true;
    return (
      a.isNegated === b.isNegated && a.poles.length === b.poles.length && overlap(a.terms, b.terms) >= SAME_SUBJECT
    );
  }

  function shareOwnWord(some: readonly string[]): boolean {
    const uses = countUses<number>(some.map((text) => read(text).added.filter((term) => !known.has(term))));
    return [...uses.values()].some((count) => 2 * count >= some.length);
  }

  function covers(text: string, whole: string): number {
    const [a, b] = [read(text), read(whole)];
    return isReversed(a, b) ? 0 : shareIn(b.added, a.added);
  }

  return { standingOf, saySame, shareOwnWord, covers, hasSlip: (text) => read(text).hasSlip };
}
