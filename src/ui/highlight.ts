import { tokenize, type Span } from '../core/text';

export interface TextPart {
  text: string;
  marked: boolean;
}

const BETWEEN_WORDS = /([.,;:!?)"”]*(?:\s+|$)[("“]*)/u;

/** Cuts a text into runs, marking each word that holds one of the tokens. Marked neighbours form one run. */
export function highlight(text: string, tokens: readonly string[]): TextPart[] {
  if (tokens.length === 0) return [{ text, marked: false }];
  const wanted = new Set(tokens);
  const pieces = text.split(BETWEEN_WORDS);
  const holdsToken = pieces.map((piece) => tokenize(piece).some((token) => wanted.has(token)));
  const parts: TextPart[] = [];
  pieces.forEach((piece, position) => {
    const marked = holdsToken[position] || (piece === ' ' && holdsToken[position - 1] && holdsToken[position + 1]);
    const last = parts.at(-1);
    if (last?.marked === marked) last.text += piece;
    else if (piece) parts.push({ text: piece, marked });
  });
  return parts;
}

/** Cuts a text into runs, marking these stretches of it, which come in order and do not overlap. */
export function highlightSpans(text: string, spans: readonly Span[]): TextPart[] {
  const cuts = [0, ...spans.flatMap(({ start, end }) => [start, end])];
  return cuts
    .map((cut, at) => ({ text: text.slice(cut, cuts[at + 1]), marked: at % 2 === 1 }))
    .filter((part) => part.text);
}
