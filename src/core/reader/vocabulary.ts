import { isNumber, learnLexicon, NOT, Numbering, type Lexicon } from '../text';

/** A `denial` is a negation together with the word after it. */
export type TermKind = 'word' | 'stop' | 'number' | 'fraction' | 'operator' | 'negation' | 'denial';

const SHORTEST_PART = 3;
const SHORTEST_REST = 2;
const NEGATING_PREFIX = /^(?:un|dis|non)(.{4,})/;

/** Numbers the terms of one question's answers. */
export class Vocabulary {
  private readonly numbering = new Numbering();
  readonly terms: readonly string[] = this.numbering.terms;
  readonly kinds: TermKind[] = [];
  private readonly byToken = new Map<string, number[]>();
  private readonly lexicon: Lexicon;
  private readonly words: Set<string>;

  constructor(texts: readonly string[][], teacherTokens: readonly string[]) {
    const { terms, stopTerms } = (this.lexicon = learnLexicon(texts, teacherTokens));
    this.words = new Set(
      [...terms.values()].filter((term) => !stopTerms.has(term) && term !== NOT && /^\p{L}+$/u.test(term)),
    );
  }

  idOf(term: string, kind?: TermKind): number {
    const id = this.numbering.add(term);
    this.kinds[id] ??= kind ?? this.kindOf(term);
    return id;
  }

  /** The terms that a token stands for: most often one, but "unshaded" is two where others write "shaded". */
  termsOf(token: string): number[] {
    let ids = this.byToken.get(token);
    if (!ids) {
      ids = this.partsOf(this.lexicon.terms.get(token) ?? token).map((part) => this.idOf(part));
      this.byToken.set(token, ids);
    }
    return ids;
  }

  isSlip(token: string): boolean {
    return this.lexicon.slips.has(token);
  }

  isNumeric(id: number): boolean {
    return this.kinds[id] === 'number' || this.kinds[id] === 'fraction';
  }

  private kindOf(term: string): TermKind {
    if (term === NOT) return 'negation';
    if (isNumber(term)) return term.includes('/') ? 'fraction' : 'number';
    if (this.lexicon.stopTerms.has(term)) return 'stop';
    return /^\p{L}/u.test(term) ? 'word' : 'operator';
  }

  /** A word counts as a shorter one that it starts with too, so that "sunlight" is like "sun". */
  private partsOf(term: string): string[] {
    if (!this.words.has(term) || term.length > 30) return [term];
    const negated = NEGATING_PREFIX.exec(term)?.[1];
    if (negated && this.words.has(negated)) return [NOT, negated];
    for (let length = term.length - SHORTEST_REST; length >= SHORTEST_PART; length--) {
      if (this.words.has(term.slice(0, length))) return [term.slice(0, length), term];
    }
    return [term];
  }
}
