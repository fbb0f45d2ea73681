import type { Question } from '../../gradebook';
import { readCorpus, type Corpus, type Vocabulary } from '../../reader';
import { countHolders, sentenceSpans, type Span } from '../../text';

/** How many terms a "not" governs. */
const DENIED = 2;
/** Words that join a paragraph together in any subject. Beside the stop words, a short answer seldom has them. */
const FILLER = new Set(
  `although though even however instead still already actually basically simply specifically probably maybe perhaps
  another thing things something way ways like etc example able order sure use used uses using say says said mean means
  allow allows allowing while whether either out more less`.split(/\s+/),
);

export interface Sentence {
  /** Its answer's place among the answers. */
  answer: number;
  span: Span;
  /** Its content terms as they come. One that a "not" governs is a term of its own, so that opposites keep apart. */
  sequence: number[];
  /** The same, each once. */
  terms: number[];
}

/** One question's answers as sentences. A position in `sentences` is a row of the `corpus` too. */
export interface Prose {
  corpus: Corpus;
  sentences: Sentence[];
  /** By answer: its words as they come. */
  answers: number[][];
  /** The words of the question's wording. */
  asked: Set<number>;
  /** Every term is below it. */
  width: number;
  /** By term: how many sentences hold it. */
  holders: Int32Array;
}

/** The corpus's term for one of a sentence's, whether it is denied there or not. */
export const wordOf = (term: number): number => term >> 1;
export const oppositeOf = (term: number): number => term ^ 1;

function sequenceOf(tokens: readonly string[], vocabulary: Vocabulary): number[] {
  const sequence: number[] = [];
  let denied = 0;
  for (const token of tokens) {
    const parts = vocabulary.termsOf(token);
    const term = parts[parts.length - 1];
    if (vocabulary.kinds[parts[0]] === 'negation') denied = parts.length > 1 ? 1 : DENIED;
    if (FILLER.has(token)) continue;
    if (vocabulary.kinds[term] === 'word' || vocabulary.isNumeric(term)) sequence.push(2 * term + Number(denied-- > 0));
  }
  return sequence;
}

export function readProse(question: Question, texts: readonly string[]): Prose {
  const places = texts.flatMap((text, answer) => sentenceSpans(text).map((span) => ({ answer, span })));
  const corpus = readCorpus(
    question,
    places.map(({ answer, span }) => texts[answer].slice(span.start, span.end)),
  );
  const { vocabulary } = corpus;
  const words = texts.map((): number[] => []);
  const sentences = places.map((place, row) => {
    const sequence = sequenceOf(corpus.answers[row].tokens, vocabulary);
    for (const term of sequence) words[place.answer].push(wordOf(term));
    return { ...place, sequence, terms: [...new Set(sequence)] };
  });
  const wording = question.text === question.id ? [] : sequenceOf(corpus.question.tokens, vocabulary);
  const width = 2 * vocabulary.terms.length;
  const holders = countHolders(
    sentences.map(({ terms }) => terms),
    width,
  );
  return { corpus, sentences, answers: words, asked: new Set(wording.map(wordOf)), width, holders };
}
