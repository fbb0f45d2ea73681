import { pairs, sort } from 'd3-array';
import type { Showing } from '../../../core/reader';
import type { Span } from '../../../core/text';

/** A stretch of an answer, with the ideas that it shows and those of them whose sentence ends here. */
export interface Stretch {
  text: string;
  ideas: string[];
  ending: string[];
}

/** What equal answers have in common, but for capitals. */
const KEPT = /[^\s.,]/g;

/** The same words in an equal answer, which may be spaced and punctuated otherwise. */
function movedSpan({ start, end }: Span, from: string, to: string): Span {
  if (from === to) return { start, end };
  const keptBefore = (place: number): number => from.slice(0, place).match(KEPT)?.length ?? 0;
  const places = Array.from(to.matchAll(KEPT), ({ index }) => index).slice(keptBefore(start), keptBefore(end));
  return { start: places.at(0) ?? 0, end: (places.at(-1) ?? -1) + 1 };
}

/** Cuts a text where the showings' sentences start and end. Their spans are into `source`, an equal answer. */
export function stretchesOf(text: string, showings: readonly Showing[], source = text): Stretch[] {
  const spans = showings.map(({ idea, span }) => ({ idea, ...movedSpan(span, source, text) }));
  const cuts = sort(new Set([0, text.length, ...spans.flatMap(({ start, end }) => [start, end])]));
  return pairs(cuts, (from, to) => {
    const over = spans.filter(({ start, end }) => start <= from && to <= end);
    return {
      text: text.slice(from, to),
      ideas: over.map(({ idea }) => idea),
      ending: over.flatMap(({ idea, end }) => (end === to ? idea : [])),
    };
  });
}
