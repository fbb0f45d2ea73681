/** A stretch of a text, as `slice` takes it. */
export interface Span {
  start: number;
  end: number;
}

/** Students seldom capitalise, so `Intl.Segmenter`, which needs a capital after a full stop, would miss most ends. */
const END = /(?<!\b(?:e\.g|i\.e|vs|etc|approx|\p{Lu}))[.!?]+(?=\s|\p{Lu}\p{Ll})|;|\n/gu;
const LIST_MARK = /^[\s\-•*]*(?:\(?\d{1,2}[.)](?!\d)\s*)?/u;
const WORD = /\p{L}/u;

/** Where a text's sentences and list items are. A text with no word is one sentence. */
export function sentenceSpans(text: string): Span[] {
  const ends = Array.from(text.matchAll(END), ({ index, 0: mark }) => index + mark.length);
  const spans = [...ends, text.length].flatMap((end, at) => {
    const from = ends[at - 1] ?? 0;
    const piece = text.slice(from, end);
    if (!WORD.test(piece)) return [];
    return { start: from + (LIST_MARK.exec(piece)?.[0].length ?? 0), end: from + piece.trimEnd().length };
  });
  return spans.length > 0 ? spans : [{ start: 0, end: text.length }];
}

export function sentencesOf(text: string): string[] {
  return sentenceSpans(text).map(({ start, end }) => text.slice(start, end));
}

const JOINT = /(?<=,)\s+|\s+(?=(?:and|but|because|then|so|also|which|while)\b)|(?<=\p{L}{3})(?=\d[).:])/giu;
/** In words. */
const LONGEST_UNCUT = 14;
const SHORTEST_CLAUSE = 4;

const wordCount = (text: string): number => text.split(/\s+/).length;

/** A text's sentences, the long ones cut at commas and conjunctions, since a run-on sentence makes several points. */
export function clauseSpans(text: string): Span[] {
  return sentenceSpans(text).flatMap((sentence) => {
    const words = text.slice(sentence.start, sentence.end);
    let [from, left] = [0, wordCount(words)];
    if (left <= LONGEST_UNCUT) return sentence;
    const clauses: Span[] = [];
    for (const { index, 0: gap } of words.matchAll(JOINT)) {
      const length = wordCount(words.slice(from, index));
      if (length < SHORTEST_CLAUSE || left - length < SHORTEST_CLAUSE) continue;
      clauses.push({ start: sentence.start + from, end: sentence.start + index });
      [from, left] = [index + gap.length, left - length];
    }
    return [...clauses, { start: sentence.start + from, end: sentence.end }];
  });
}

export function clausesOf(text: string): string[] {
  return clauseSpans(text).map(({ start, end }) => text.slice(start, end));
}
