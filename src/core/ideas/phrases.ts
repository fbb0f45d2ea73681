import { keepingRecent, learnLexicon, NOT, Numbering, tokenize, type Lexicon } from '../text';

/** A content word, or two that follow each other with nothing but stop words between, and where it lies in a text. */
interface Occurrence {
  phrase: string;
  first: number;
  last: number;
}

/** A class's examples are read again beside each of its quizzes. */
const tokensOf = keepingRecent<readonly string[]>(tokenize);

function occurrences(tokens: readonly string[], { terms, stopTerms }: Lexicon): Occurrence[] {
  const found: Occurrence[] = [];
  let before: Occurrence | undefined;
  tokens.forEach((token, position) => {
    const term = terms.get(token) ?? token;
    if (stopTerms.has(term)) return;
    if (before) found.push({ phrase: `${before.phrase} ${term}`, first: before.first, last: position });
    found.push((before = { phrase: term, first: position, last: position }));
  });
  return found;
}

/** The phrases of many texts, numbered, with spelling slips and word endings evened out. */
export class Phrases {
  /** By number. */
  readonly terms: readonly string[];
  /** By text: the numbers of its phrases, each once. */
  readonly inText: number[][];
  readonly #texts: readonly string[];
  readonly #lexicon: Lexicon;

  constructor(texts: readonly string[]) {
    const tokens = texts.map(tokensOf);
    this.#texts = texts;
    this.#lexicon = learnLexicon(tokens);
    const numbering = new Numbering();
    const numberOf = ({ phrase }: Occurrence): number => numbering.add(phrase);
    this.terms = numbering.terms;
    this.inText = tokens.map((text) => [...new Set(occurrences(text, this.#lexicon).map(numberOf))]);
  }

  /** Whether it means something away from its question. A number, a letter and a dangling "not" do not. */
  standsAlone(phrase: number): boolean {
    const terms = this.terms[phrase].split(' ');
    return terms.at(-1) !== NOT && terms.some((term) => term !== NOT && /\p{L}{2}|[^\0-ԯ]/u.test(term));
  }

  /** The tokens with which a text spells the phrase, stop words included. None where it lacks the phrase. */
  spelling(phrase: number, text: number): string[] {
    const tokens = tokensOf(this.#texts[text]);
    const found = occurrences(tokens, this.#lexicon).find((occurrence) => occurrence.phrase === this.terms[phrase]);
    return found ? tokens.slice(found.first, found.last + 1) : [];
  }

  /** The content tokens with which the texts spell any of the phrases, for marking them in a quote. */
  words(phrases: readonly number[], texts: readonly number[]): string[] {
    const { terms } = this.#lexicon;
    const wanted = new Set(phrases.flatMap((phrase) => this.terms[phrase].split(' ')));
    const tokens = new Set(texts.flatMap((text) => tokensOf(this.#texts[text])));
    return [...tokens].filter((token) => wanted.has(terms.get(token) ?? token));
  }
}
