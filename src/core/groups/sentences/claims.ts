import { max, range, sort, sum } from 'd3-array';
import { countHolders } from '../../text';
import { claimOf, ENOUGH, type Claim } from './claim';
import { wordOf, type Prose, type Sentence } from './prose';
import { arePreamble, isWorded, restatementFinder } from './restating';
import { themesIn } from './themes';

/** An idea needs so many students, and in a large class one in so many. */
const FEWEST = 3;
const SMALLEST_SHARE = 50;
const MOST_ROUNDS = 5;
const MOST_LONE_TERMS = 40;
/** A claim's common terms are in this share of its answers. */
const COMMON = 1 / 3;
/** A term that this share of the answers use is what they are about, and adds nothing to a sentence. */
const SUBJECT = 1 / 4;
/** It is one thing when this share of its answers have two of its core terms, or this share say it and nothing else. */
const PAIRED = 0.6;
const ALONE = 0.1;
/** Answers that are less alike than this are on no one subject, and a few of them share words by chance. */
const STRANGERS = 0.06;
/** How alike a claim's sentences must then be. */
const AMONG_STRANGERS = 0.4;

export const fewestIn = ({ answers }: Prose): number => Math.max(FEWEST, answers.length / SMALLEST_SHARE);

/** The mean cosine between two of these sets of terms. */
function likenessOf(texts: readonly number[][], width: number): number {
  const total = new Float64Array(width);
  const sets = texts.map((terms) => new Set(terms)).filter(({ size }) => size > 0);
  for (const terms of sets) for (const term of terms) total[term] += terms.size ** -0.5;
  return (sum(total, (value) => value ** 2) - sets.length) / Math.max(1, sets.length * (sets.length - 1));
}

/** Whether it is more than some words that often turn up together. `given` are the question's words. */
function isOneThing(prose: Prose, { rows, core, weights }: Claim, given: ReadonlySet<number>): boolean {
  const countWhere = (test: (terms: number[]) => boolean): number =>
    new Set(rows.map((row) => prose.sentences[row]).flatMap(({ terms, answer }) => (test(terms) ? answer : []))).size;
  const size = countWhere(() => true);
  if (size < fewestIn(prose)) return false;
  const common = [...core.keys()].filter((term) => countWhere((terms) => terms.includes(term)) >= COMMON * size);
  // Without the question's wording, such terms could as well be its words, and together only restate it.
  const isSubject = (term: number): boolean => isWorded(prose) && prose.holders[term] >= SUBJECT * prose.answers.length;
  const addsNothing = (term: number): boolean =>
    weights[term] > 0 || isSubject(term) || given.has(wordOf(term)) || prose.asked.has(wordOf(term));
  const paired = countWhere((terms) => terms.filter((term) => core.has(term)).length > 1);
  const alone = countWhere((terms) => terms.some((term) => common.includes(term)) && terms.every(addsNothing));
  return (common.length > 1 && paired >= Math.max(FEWEST, PAIRED * size)) || alone >= Math.max(FEWEST, ALONE * size);
}

/** A sentence that is mostly about one claim needs that much more of another, so a passing mention is not taken for it. */
function withoutMentions(claims: Claim[]): Claim[] {
  const bestOf = (row: number): number => max(claims, ({ strengths }) => strengths[row]) ?? 0;
  return claims.map((claim) => ({
    ...claim,
    rows: claim.rows.filter((row) => claim.strengths[row] >= ENOUGH * Math.max(1, bestOf(row))),
  }));
}

/** The claims that a class makes beyond the question's own words, and those words. */
export function claimsIn(prose: Prose): { claims: Claim[]; given: Set<number> } {
  const { sentences, width, holders } = prose;
  const restatedIn = restatementFinder(prose);
  const given = new Set<number>();
  const mayUse = (term: number, uses: number): boolean =>
    uses >= Math.max(FEWEST, fewestIn(prose) / 2) && !given.has(wordOf(term));

  // Once the question's words are out, the words that they held on to are free to make themes of their own.
  let main: Claim[] = [];
  for (let round = 0, before = -1; round < MOST_ROUNDS && before < given.size; round++) {
    before = given.size;
    const themes = themesIn(sentences, width, mayUse);
    main = themes.map((theme) => claimOf(prose, theme));
    const cores = main.flatMap(({ rows, core }) => (rows.length >= 2 * fewestIn(prose) ? [core] : []));
    for (const word of [...themes, ...cores].flatMap(restatedIn)) given.add(word);
  }

  const claims: Claim[] = [];
  const taken = new Set<number>();
  const areStrangers = likenessOf(prose.answers, width) < STRANGERS;
  const mayBeChance = ({ rows }: Claim): boolean =>
    areStrangers &&
    likenessOf(
      rows.map((row) => sentences[row].terms),
      width,
    ) < AMONG_STRANGERS;
  function consider(claim: Claim): void {
    const isNew = 2 * claim.rows.filter((row) => taken.has(row)).length < claim.rows.length;
    const restates = restatedIn(claim.core).length > 0 || arePreamble(prose, claim.rows, given);
    if (!isNew || restates || mayBeChance(claim) || !isOneThing(prose, claim, given)) return;
    claims.push(claim);
    for (const row of claim.rows) taken.add(row);
  }
  const left = (): Sentence[] => sentences.filter((_, row) => !taken.has(row));
  const isMostlyLeft = (term: number, uses: number): boolean => mayUse(term, uses) && 2 * uses > holders[term];

  main.forEach(consider);
  for (const theme of themesIn(left(), width, isMostlyLeft)) consider(claimOf(prose, theme));
  // An idea may be one word, which goes with no other.
  const uses = countHolders(
    left().map(({ terms }) => terms),
    width,
  );
  const lone = range(width).filter((term) => isMostlyLeft(term, uses[term]));
  for (const term of sort(lone, (each) => -uses[each]).slice(0, MOST_LONE_TERMS))
    consider(claimOf(prose, new Map([[term, 1]])));
  return { claims: withoutMentions(claims), given };
}
