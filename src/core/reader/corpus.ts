import { referencesOf, type Question } from '../gradebook';
import { countHolders, tokenize } from '../text';
import { Vocabulary } from './vocabulary';

/** One text in terms. Equal texts share one. */
export interface ParsedText {
  text: string;
  tokens: string[];
  /** The terms that carry its meaning, as they come. */
  sequence: number[];
  /** The same, each once, in rising order. */
  content: number[];
  /** Those, and its stop words, the parts of its fractions and its denials. */
  features: number[];
}

/** The answers to one question in terms. A position in `answers` is called a row. */
export interface Corpus {
  vocabulary: Vocabulary;
  answers: ParsedText[];
  question: ParsedText;
  /** The model answer's alternatives. */
  references: ParsedText[];
}

/** After one of these, "one" is no number: "the heavy one". */
const DETERMINER = /^(?:the|this|that|which|each)$/;
const OVER = /^(?:\/|over|out of)$/;

/** The terms of a text in order, where some tokens are read by their neighbours. */
function sequenceOf(tokens: readonly string[], vocabulary: Vocabulary): number[] {
  const kindAt = (at: number): string | undefined =>
    at >= 0 && at < tokens.length ? vocabulary.kinds[vocabulary.termsOf(tokens[at])[0]] : undefined;
  const termAt = (at: number): string => vocabulary.terms[vocabulary.termsOf(tokens[at])[0]];
  const isNumeric = (at: number): boolean => kindAt(at) === 'number' || kindAt(at) === 'fraction';
  const sequence: number[] = [];
  for (let at = 0; at < tokens.length; at++) {
    const token = tokens[at];
    const under = kindAt(at) === 'number' && [at + 2, at + 3].find((next) => kindAt(next) === 'number');
    if (under && OVER.test(tokens.slice(at + 1, under).join(' '))) {
      sequence.push(vocabulary.idOf(`${termAt(at)}/${termAt(under)}`));
      at = under;
    } else if (token === 'x' && isNumeric(at - 1) && isNumeric(at + 1)) sequence.push(vocabulary.idOf('*'));
    // An "a" with no word to introduce is a label, as in "bulb a is on".
    else if (token === 'a' && kindAt(at + 1) !== 'word' && !isNumeric(at + 1)) sequence.push(vocabulary.idOf('A'));
    else if (token === 'one' && tokens.slice(Math.max(0, at - 2), at).some((word) => DETERMINER.test(word))) continue;
    else if ((token !== '-' && token !== '/') || isNumeric(at + 1)) sequence.push(...vocabulary.termsOf(token));
  }
  return sequence;
}

function parse(text: string, tokens: string[], vocabulary: Vocabulary): ParsedText {
  const { terms, kinds } = vocabulary;
  const sequence = sequenceOf(tokens, vocabulary);
  const meaningful = sequence.filter((id) => kinds[id] !== 'stop');
  // An answer such as "on", or an emoji, is a term by itself.
  if (meaningful.length === 0) meaningful.push(vocabulary.idOf(`“${tokens.join(' ') || text}”`, 'word'));
  const features = new Set([...sequence, ...meaningful]);
  meaningful.forEach((id, at) => {
    if (kinds[id] === 'fraction') for (const part of terms[id].split('/')) features.add(vocabulary.idOf(part));
    if (kinds[meaningful[at - 1]] === 'negation') features.add(vocabulary.idOf(`not ${terms[id]}`, 'denial'));
  });
  return {
    text,
    tokens,
    sequence: meaningful,
    content: [...new Set(meaningful)].sort((a, b) => a - b),
    features: [...features],
  };
}

/** The numbers of a list, as in "1. heat 2. light", are no part of the answer. */
function withoutListNumbers(text: string): string {
  return /^1[.)] ?\p{L}/u.test(text)
    ? text
        .slice(2)
        .replace(/[,.]?\s+[2-9][.)] ?(?=\p{L})/gu, ', ')
        .trim()
    : text;
}

export function readCorpus(question: Question, written: readonly string[]): Corpus {
  const texts = written.map(withoutListNumbers);
  const tokens = new Map(Array.from(new Set(texts), (text) => [text, tokenize(text)]));
  const given = [question.text, ...referencesOf(question)].map((text) => ({ text, tokens: tokenize(text) }));
  const vocabulary = new Vocabulary(
    texts.map((text) => tokens.get(text) ?? []),
    given.flatMap(({ tokens }) => tokens),
  );
  const read = new Map<string, ParsedText>();
  const answers = texts.map((text) => {
    const parsed = read.get(text) ?? parse(text, tokens.get(text) ?? [], vocabulary);
    read.set(text, parsed);
    return parsed;
  });
  const [asked, ...references] = given.map(({ text, tokens }) => parse(text, tokens, vocabulary));
  return { vocabulary, answers, question: asked, references };
}

/** By term: how many of these answers hold it. */
export function countTerms(
  { vocabulary, answers }: Corpus,
  rows: Iterable<number>,
  among: 'features' | 'content' = 'features',
): Int32Array {
  const texts = Array.from(rows, (row) => answers[row][among]);
  return countHolders(texts, vocabulary.terms.length);
}
