import { range, sort } from 'd3-array';
import type { Verdict } from '../gradebook';
import { countTerms, type Corpus } from '../reader';
import { countUses } from '../text';

const MOST_TELLING = 4;
const MOST_MISSING = 3;
/** A telling term is in this share of a group at least, and commoner there than elsewhere by `LEAD`. */
const TELLING_SHARE = 0.3;
const LEAD = 0.15;
/** A missing term is in no more than this share of a group. */
const MISSING_SHARE = 0.15;
/** The model answer counts as so many right answers. */
const REFERENCE_WEIGHT = 3;
const EXPECTED_SHARE = 0.4;

/** How one group uses its terms. */
export interface Profile {
  /** By term: the share of the group that uses it. */
  shares: Map<number, number>;
  /** By term: that share, less its share of the other answers. */
  leads: Map<number, number>;
}

/** `counts` are those of the whole question. */
export function profileOf({ answers }: Corpus, counts: Int32Array, rows: readonly number[]): Profile {
  const own = countUses<number>(rows.map((row) => answers[row].content));
  const others = Math.max(1, answers.length - rows.length);
  const shared = [...own].filter(([, count]) => count > 1 || rows.length === 1);
  return {
    shares: new Map(Array.from(own, ([term, count]) => [term, count / rows.length])),
    leads: new Map(shared.map(([term, count]) => [term, count / rows.length - (counts[term] - count) / others])),
  };
}

/** The tokens of the group's answers that stand for the terms which set it apart, the most telling first. */
export function tellingWords(
  { answers, vocabulary }: Corpus,
  rows: readonly number[],
  { shares, leads }: Profile,
): string[] {
  const spellings = new Set<string>();
  for (const row of rows) for (const token of answers[row].tokens) spellings.add(token);
  const tokens = [...spellings];
  const candidates = [...leads].filter(
    ([term, lead]) => lead >= LEAD && (shares.get(term) ?? 0) >= TELLING_SHARE && vocabulary.kinds[term] !== 'operator',
  );
  return [
    ...new Set(
      sort(candidates, ([, lead]) => -lead)
        .slice(0, MOST_TELLING)
        .flatMap(([term]) => tokens.filter((token) => vocabulary.termsOf(token).includes(term))),
    ),
  ];
}

/** What the right answers and the model answer mostly say and the question does not, the commonest first. */
export function expectedWords(corpus: Corpus, verdicts: readonly Verdict[]): { term: number; word: string }[] {
  const { answers, vocabulary, question, references } = corpus;
  // Words from different alternatives would make no one answer.
  const { content = [], tokens: spelt = [], sequence = [] } = references.at(0) ?? {};
  const right = range(answers.length).filter((row) => verdicts[row] === 'right');
  const weight = references.length === 0 ? 0 : REFERENCE_WEIGHT;
  if (right.length + weight < 2) return [];
  const counts = countTerms(corpus, right, 'content');
  for (const term of content) counts[term] += weight;
  const asked = new Set(question.content);
  const terms = range(counts.length).filter(
    (term) =>
      counts[term] >= Math.max(2, EXPECTED_SHARE * (right.length + weight)) &&
      !asked.has(term) &&
      (vocabulary.kinds[term] === 'word' || vocabulary.isNumeric(term)),
  );
  const spellings = new Map<number, { word: string; uses: number }>();
  for (const [word, uses] of countUses([spelt, ...right.map((row) => answers[row].tokens)])) {
    const own = vocabulary.termsOf(word);
    const isCommonest = own.length === 1 && uses > (spellings.get(own[0])?.uses ?? 0);
    if (isCommonest && !vocabulary.isSlip(word)) spellings.set(own[0], { word, uses });
  }
  const place = (term: number): number => (sequence.includes(term) ? sequence.indexOf(term) : Infinity);
  return sort(terms, (term) => -counts[term], place).flatMap((term) => {
    const word = spellings.get(term)?.word;
    return word === undefined ? [] : { term, word };
  });
}

export function missingWords(expected: readonly { term: number; word: string }[], { shares }: Profile): string[] {
  return expected
    .filter(({ term }) => (shares.get(term) ?? 0) <= MISSING_SHARE)
    .slice(0, MOST_MISSING)
    .map(({ word }) => word);
}
