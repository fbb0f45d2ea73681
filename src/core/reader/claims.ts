import { groups } from 'd3-array';
import { Numbering } from '../text';
import type { Corpus, ParsedText } from './corpus';
import { isTurningWord, stanceOf, turnsAround, turnsOf } from './turns';

/** What a text asserts, reduced to what can be compared exactly. */
export interface Claim {
  /** The same for texts that say just the same: the same terms in the same order, with the same `turns` and `stance`. */
  identity: number;
  /** The same for texts that have the same terms in the same order. */
  wording: number;
  /** The same for texts that differ at most in a negation or in what their numbers are. */
  frame: number;
  /** The same for texts that differ at most in their order and their `turns`. */
  bag: number;
  turns: number[];
  stance: number;
  /** The terms that follow a negation. */
  denied: number[];
  /** Its terms, if it has no negation. */
  affirmed: number[];
  isNegated: boolean;
  /** It says little, and counts nothing: "3 are not shaded" does not deny that 6 are. */
  isShort: boolean;
}

/** In more terms than this, a negation is seldom about the whole of a text. */
const SHORT = 4;
const LEADING = 12;

export function claimsOf({ answers, vocabulary }: Corpus): Claim[] {
  const [identities, frames] = [new Numbering(), new Numbering()];
  const isNegation = (term: number): boolean => vocabulary.kinds[term] === 'negation';
  function claimOf(text: ParsedText): Claim {
    const { content } = text;
    const stance = stanceOf(text);
    // The "No" of "No, string insulates" answers the question, and denies no string.
    const sequence = text.sequence.slice(
      Number(stance < 0 && text.sequence.length > 1 && isNegation(text.sequence[0])),
    );
    const plain = sequence.filter((term) => !isNegation(term));
    const isNegated = plain.length < sequence.length;
    const turns = turnsOf(text, vocabulary);
    const wording = identities.add(sequence.join());
    return {
      identity: turns.length > 0 || stance < 0 ? identities.add(`${wording} ${stance} ${turns.join()}`) : wording,
      wording,
      frame: frames.add(plain.map((term) => (vocabulary.isNumeric(term) ? '#' : term)).join()),
      bag:
        turns.length > 0 ? frames.add(`bag ${content.filter((term) => !isTurningWord(vocabulary.terms[term]))}`) : -1,
      turns,
      denied: isNegated ? sequence.filter((_, at) => at > 0 && isNegation(sequence[at - 1])) : [],
      affirmed: isNegated ? [] : sequence,
      stance,
      isNegated,
      isShort: plain.length <= SHORT && !plain.some((term) => vocabulary.isNumeric(term)),
    };
  }
  const known = new Map<ParsedText, Claim>();
  return answers.map((text) => known.get(text) ?? (known.set(text, claimOf(text)).get(text) as Claim));
}

/** Whether two texts are a yes and a no, or differ only in a negation, a number or a direction. Only the teacher puts them together. */
export function clash(a: Claim, b: Claim): boolean {
  if (a.stance * b.stance < 0) return true;
  return (a.frame === b.frame && a.wording !== b.wording) || (a.bag === b.bag && turnsAround(a.turns, b.turns));
}

/** Tells whether a claim clashes with any that has been added, without looking at them all. */
export class ClashFinder {
  readonly #kin = new Map<number, Claim[]>();

  constructor(claims: readonly Claim[] = []) {
    for (const [, [claim]] of groups(claims, ({ identity }) => identity)) this.add(claim);
  }

  add(claim: Claim): void {
    for (const key of claim.bag < 0 ? [claim.frame] : [claim.frame, claim.bag]) {
      const kin = this.#kin.get(key) ?? [];
      if (kin.length < LEADING && !kin.some(({ identity }) => identity === claim.identity))
        this.#kin.set(key, [...kin, claim]);
    }
  }

  clashes(claim: Claim): boolean {
    const any = (key: number): boolean => this.#kin.get(key)?.some((other) => clash(claim, other)) ?? false;
    return any(claim.frame) || any(claim.bag);
  }
}

function denies({ denied }: Claim, { affirmed }: Claim): boolean {
  for (const term of denied) if (affirmed.includes(term)) return true;
  return false;
}

/** Whether one text says yes and the other no, or one denies what the other says and either says little else. */
export function opposed(a: Claim, b: Claim): boolean {
  return a.stance * b.stance < 0 || ((a.isShort || b.isShort) && (denies(a, b) || denies(b, a)));
}

/** The rows, less those that clash with an earlier one, or are opposed to many of the first few that stay. */
export function withoutClashes(rows: readonly number[], claims: readonly Claim[]): number[] {
  const staying = new ClashFinder();
  const leading: Claim[] = [];
  let stance = 0;
  return rows.filter((row) => {
    const claim = claims[row];
    if (
      staying.clashes(claim) ||
      leading.filter((other) => opposed(claim, other)).length > leading.length / 3 ||
      claim.stance * stance < 0
    )
      return false;
    staying.add(claim);
    stance ||= claim.stance;
    if (leading.length < LEADING) leading.push(claim);
    return true;
  });
}
