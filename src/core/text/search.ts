import type { Span } from './sentences';
import { stem } from './stems';
import { UNSPACED_SCRIPT } from './tokens';

const TERM = /(-?)(?:["“”]([^"“”]*)["“”]?|([^\s"“”]+))/g;
const OR = /^(?:or|\|)$/i;
const AND = /^and$/i;
/** A shorter word is not taken as the start of longer ones. */
const SHORTEST_START = 3;

/** Gives the stretches of a text that a query matches, in order, or undefined where the text does not meet it. */
type Search = (text: string) => Span[] | undefined;

/** In lower case and without accents. Every character keeps its place. */
function folded(text: string): string {
  return text
    .replace(/[\u00c0-\u024f\u1e00-\u1eff]/g, (letter) => letter.normalize('NFD')[0])
    .replace(/[‘’]/g, "'")
    .toLowerCase();
}

const escaped = (text: string): string => text.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&');

/** What a word has in common with its other forms: "energ" for "energy". */
function rootOf(word: string): string {
  const root = stem(word);
  const length = [...word].findIndex((letter, at) => letter !== root[at]);
  return length < SHORTEST_START ? word : word.slice(0, length);
}

function patternFor(words: string, isExact: boolean): RegExp {
  const isOpen = !isExact && words.length >= SHORTEST_START && /^\p{L}+$/u.test(words);
  const body = isOpen ? rootOf(words) : words.split(/\s+/).map(escaped).join('\\s+');
  if (UNSPACED_SCRIPT.test(words)) return new RegExp(body, 'gu');
  const before = /^[\p{L}\p{N}]/u.test(words) ? '(?<![\\p{L}\\p{N}])' : '';
  const after = isOpen ? '[\\p{L}\\p{M}]*' : /[\p{L}\p{N}]$/u.test(words) ? '(?![\\p{L}\\p{N}])' : '';
  return new RegExp(before + body + after, 'gu');
}

function joined(spans: Span[]): Span[] {
  const runs: Span[] = [];
  for (const { start, end } of spans.sort((a, b) => a.start - b.start)) {
    const last = runs.at(-1);
    if (last && start <= last.end) last.end = Math.max(last.end, end);
    else runs.push({ start, end });
  }
  return runs;
}

/**
 * Reads a query such as `soil or ground "root cells" -sugar`. Every term is needed, unless "or" joins it to the last. A
 * word matches its other forms and whatever starts with it; what is in quotes matches only itself. Undefined with no term.
 */
export function searchFor(query: string): Search | undefined {
  const needed: RegExp[][] = [];
  const barred: RegExp[] = [];
  let isAlternative = false;
  for (const [, minus, phrase, word = ''] of folded(query).matchAll(TERM)) {
    // "-3" is a number, and the commas of a list are no part of its words.
    const isNumber = /^\d/.test(word);
    const words = phrase?.trim() ?? (isNumber ? minus : '') + word.replace(/^-$|[,;.?]+$/g, '');
    if (words === '' || (!minus && AND.test(word))) continue;
    if (!minus && needed.length > 0 && OR.test(word)) {
      isAlternative = true;
      continue;
    }
    const pattern = patternFor(words, phrase !== undefined);
    if (minus && !isNumber) barred.push(pattern);
    else if (isAlternative) needed[needed.length - 1].push(pattern);
    else needed.push([pattern]);
    isAlternative = false;
  }
  if (needed.length + barred.length === 0) return undefined;
  return (text) => {
    const plain = folded(text);
    const spansOf = (pattern: RegExp): Span[] =>
      Array.from(plain.matchAll(pattern), ({ index, 0: match }) => ({ start: index, end: index + match.length }));
    if (plain.trim() === '' || barred.some((pattern) => plain.search(pattern) >= 0)) return undefined;
    const found = needed.map((alternatives) => alternatives.flatMap(spansOf));
    return found.every(({ length }) => length > 0) ? joined(found.flat()) : undefined;
  };
}
