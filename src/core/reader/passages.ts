import { mean, range } from 'd3-array';
import { wordingsOf, type Example, type Question, type Wording } from '../gradebook';
import { buildRows, joinColumns, type SparseRows } from '../math';
import { clauseSpans, Numbering, tokenize, unitRows, weighByRarity, type Span } from '../text';
import type { Meanings } from '../vectors';
import { readCorpus, type Corpus } from './corpus';
import { slantOf, type Slant } from './denial';
import { examplesFor } from './examples';
import { BY_SENTENCE } from './tuned';
import { blend } from './views';

/** A question's answers, then its examples, then its ideas' wordings, each cut into clauses. It owes nothing to any decision. */
export interface Passages {
  /** How many of the passages are answers. */
  size: number;
  examples: Example[];
  wordings: Wording[];
  /** By passage: its first clause. A last entry closes the last passage. */
  starts: number[];
  /** By passage: the same number for those that differ only in capitals, spaces and punctuation. */
  twins: number[];
  /** By clause. */
  spans: Span[];
  slants: Slant[];
  clauses: SparseRows;
  /** By passage: its clauses together, in the same columns. The last column is 1 in every row of both. */
  wholes: SparseRows;
  /** By answer: the logarithm of its length, less the class's mean of that. */
  lengths: number[];
}

/** What the whole answer's meaning adds to a clause's, which may be no more than "it is more direct". */
const CONTEXT = 0.5;
const STOP_WORD = 0.15;

function wordView({ answers, vocabulary: { kinds } }: Corpus): SparseRows {
  const texts = answers.map(({ features }) => features);
  const weights = weighByRarity(texts, kinds.length, (holders, term) => {
    const rarity = Math.log((texts.length + 1) / (holders + 1)) + 1;
    return (kinds[term] === 'stop' ? STOP_WORD : 1) * rarity * (holders / (holders + BY_SENTENCE.rare));
  });
  return unitRows(texts, () => weights);
}

function meaningView(clauses: string[], contexts: string[], meanings: Meanings): SparseRows {
  return buildRows(clauses.length, (row, put) => {
    const context = meanings.get(contexts[row]) as Float32Array;
    const vector = (meanings.get(clauses[row]) as Float32Array).map((value, at) => value + CONTEXT * context[at]);
    const length = Math.hypot(...vector);
    vector.forEach((value, column) => put(column, value / length));
  });
}

/** Each passage's clauses added up, at unit length. */
function wholesOf({ width, starts: cells, columns, values }: SparseRows, starts: number[]): SparseRows {
  const wholes = buildRows(starts.length - 1, (passage, put) => {
    const total = new Map<number, number>();
    for (let at = cells[starts[passage]]; at < cells[starts[passage + 1]]; at++)
      total.set(columns[at], (total.get(columns[at]) ?? 0) + values[at]);
    const length = Math.hypot(...total.values());
    for (const [column, value] of total) put(column, value / length);
  });
  return { ...wholes, width };
}

const withConstant = (view: SparseRows): SparseRows =>
  joinColumns([view, buildRows(view.starts.length - 1, (_, put) => put(0, 1))]);

export function passagesOf(question: Question, answers: readonly string[], meanings?: Meanings): Passages {
  const examples = examplesFor(question, answers).filter(({ model }) => !model);
  const wordings = wordingsOf(question);
  const written = [...answers, ...examples.map(({ text }) => text)];
  const passages = [...written, ...wordings.map(({ text }) => text)];
  const cuts = passages.map((text, at) => (at < written.length ? clauseSpans(text) : [{ start: 0, end: text.length }]));
  const starts = [0];
  for (const { length } of cuts) starts.push(starts[starts.length - 1] + length);
  const texts = cuts.flatMap((spans, at) => spans.map(({ start, end }) => passages[at].slice(start, end)));
  const contexts = cuts.flatMap((spans, at) => spans.map(() => passages[at]));

  const corpus = readCorpus(question, texts);
  const words = wordView(corpus);
  const { meaning } = BY_SENTENCE;
  const view =
    meanings && [...texts, ...passages].every((text) => meanings.has(text))
      ? blend([words, 1 - meaning], [meaningView(texts, contexts, meanings), meaning])
      : words;
  const lengths = answers.map(({ length }) => Math.log(length + 15));
  const plainTexts = new Numbering();
  const usual = mean(lengths) ?? 0;
  return {
    size: answers.length,
    examples,
    wordings,
    starts,
    twins: passages.map((text) => plainTexts.add(tokenize(text).join(' '))),
    spans: cuts.flat(),
    slants: corpus.answers.map((clause) => slantOf(clause, corpus)),
    clauses: withConstant(view),
    wholes: withConstant(wholesOf(view, starts)),
    lengths: lengths.map((length) => length - usual),
  };
}

export const clausesIn = ({ starts }: Passages, passage: number): number[] =>
  range(starts[passage], starts[passage + 1]);

/** The prior variances of a regression on `wholes`: that of the constant, and that of every other column. */
export function variancesOf({ wholes: { width } }: Passages, constant: number, others = 1): Float64Array {
  return new Float64Array(width).fill(others).fill(constant, width - 1);
}
