import { max } from 'd3-array';
import { decided, NAME_RULINGS, set, type Change, type Decisions } from '../gradebook';
import type { ClassNames } from './class-list';
import { isGrammar, opensQuestion, standsForPerson } from './grammar';
import { folded, isUnspaced, UNSPACED } from './spelling';
import { LONGEST_WORD, wordJudge } from './words';

export const MASK = '[name]';

/** Gives a text as others may see it. */
export type Mask = (text: string) => string;

/** Masks the names in a text, and tells `onHide` each word that the teacher could restore. */
export type NameGate = (text: string, onHide?: (word: string) => void) => string;

interface Span {
  start: number;
  end: number;
}

const ADDRESS = /(?<![\w.+-])[\w.+-]+@[\w-]+(?:\.[\w-]+)+/g;
const CODE = /[a-z\d]{5,}/gi;
const WORD = new RegExp(String.raw`([${UNSPACED}][${UNSPACED}\p{M}]*)|(?:(?![${UNSPACED}])[\p{L}\p{M}\p{Cf}])+`, 'gu');
/** The humps of "thanksPriya". Shorter ones are chemistry: "NaCl". */
const HUMP = /\p{Lu}?\p{Ll}{2,}/gu;
const WITHIN_NAME = /^(?:[ \u00a0\u3000]*|[-‐‑–_.'’・])$/;
const CONTRACTION = /^['’]t\b/i;

const spanOf = ({ index, 0: text }: RegExpExecArray, offset = 0): Span => ({
  start: offset + index,
  end: offset + index + text.length,
});

/** One mask for each run of names, with the "O'" before it and the digits of a login after it. */
function withMasks(text: string, spans: Span[]): string {
  let [masked, done] = ['', 0];
  for (const { start, end } of spans.sort((a, b) => a.start - b.start)) {
    const between = text.slice(done, Math.max(done, start));
    if (done === 0 || !WITHIN_NAME.test(between)) masked += between.replace(/\b[OD]['’]$/, '') + MASK;
    done = Math.max(done, end + (/^\d+/.exec(text.slice(end, end + LONGEST_WORD))?.[0].length ?? 0));
  }
  return masked + text.slice(done);
}

/** The one gate for whatever a class or a colleague will see. */
export function nameGate(names: ClassNames, decisions: Decisions): NameGate {
  const rulings = decided(decisions, NAME_RULINGS);
  const ruling = (word: string): boolean | undefined => rulings.get(word)?.isName;
  const judge = wordJudge(names, ruling);
  const judged = new Map<string, boolean>();
  const isName = (word: string): boolean => judged.get(word) ?? judged.set(word, judge(word)).get(word) === true;

  let longest: number | undefined;
  function* inUnspaced(run: string, offset: number): Generator<Span> {
    longest ??=
      max([...names.parts, ...names.joined, ...rulings.keys()].filter(isUnspaced), ({ length }) => length) ?? 0;
    for (let start = 0; start < run.length; start++) {
      for (let end = start + 1; end <= Math.min(run.length, start + Math.min(longest, LONGEST_WORD)); end++) {
        const word = folded(run.slice(start, end));
        if (ruling(word) ?? (names.parts.has(word) || names.joined.has(word)))
          yield { start: offset + start, end: offset + end };
      }
    }
  }

  function* inWord(text: string, match: RegExpExecArray): Generator<Span> {
    const [word, unspaced] = match;
    const { start, end } = spanOf(match);
    if (unspaced) yield* inUnspaced(word, start);
    else if (isName(word)) {
      const isOrdinary =
        !ruling(folded(word)) &&
        (isGrammar(word) ? !standsForPerson(text, start, end, isName) : opensQuestion(text, start, end));
      if (!isOrdinary && !CONTRACTION.test(text.slice(end, end + 3))) yield { start, end };
    } else if (/\p{Ll}\p{Lu}/u.test(word)) {
      for (const hump of word.matchAll(HUMP)) if (hump[0].length > 2 && isName(hump[0])) yield spanOf(hump, start);
    }
  }

  /** "Sun Li" is somebody even once "Sun" is restored, and "Mary Ann" is the list's Maryann. */
  function isFullName(text: string, first: RegExpExecArray, second: RegExpExecArray): boolean {
    const [one, other] = [folded(first[0]), folded(second[0])];
    const whole = one + other;
    const isSplit = names.parts.has(whole) && whole.length > 5 && !isGrammar(one) && !isGrammar(other);
    if (!(names.joined.has(whole) || isSplit) || ruling(whole) === false) return false;
    return WITHIN_NAME.test(text.slice(spanOf(first).end, second.index).replace(/^,/, ''));
  }

  return (written, onHide) => {
    const text = written.normalize();
    const addresses = text.includes('@') ? Array.from(text.matchAll(ADDRESS), (match) => spanOf(match)) : [];
    const spans: Span[] = [];
    for (const code of names.codes.size > 0 ? text.matchAll(CODE) : []) {
      const word = folded(code[0]);
      if (names.codes.has(word) && ruling(word) !== false) spans.push(spanOf(code));
    }
    const fullNames: Span[] = [];
    let previous: RegExpExecArray | undefined;
    for (const match of text.matchAll(WORD)) {
      for (const span of inWord(text, match)) spans.push(span);
      if (previous && isFullName(text, previous, match)) {
        const isMaskedAlready = (spans.at(-1)?.end ?? 0) > previous.index;
        (isMaskedAlready ? fullNames : spans).push({ start: previous.index, end: spanOf(match).end });
      }
      previous = match;
    }
    for (const { start, end } of spans) onHide?.(text.slice(start, end));
    return spans.length + addresses.length > 0 ? withMasks(text, [...addresses, ...spans, ...fullNames]) : written;
  };
}

const rulingKey = (word: string): string => folded(word).replace(/[^\p{L}\p{M}\p{N}]/gu, '');

/** Builds something behind the gate, and lists the words that were masked in it, each once. */
export function gated<Content>(gate: NameGate, build: (mask: Mask) => Content): { content: Content; hidden: string[] } {
  const hidden = new Map<string, string>();
  const content = build((text) =>
    gate(text, (word) => hidden.has(rulingKey(word)) || hidden.set(rulingKey(word), word)),
  );
  return { content, hidden: [...hidden.values()] };
}

/** The teacher's word that "Sun" is no name. */
export function restoreWord(word: string): Change {
  return set(NAME_RULINGS, rulingKey(word), { word, isName: false });
}

/** The teacher's word that each word of a text, such as a nickname, is a name. */
export function hideWords(text: string): Change[] {
  return Array.from(text.normalize().matchAll(WORD), ([word]) =>
    set(NAME_RULINGS, rulingKey(word), { word, isName: true }),
  );
}
