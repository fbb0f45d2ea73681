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
