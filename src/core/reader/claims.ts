import { Numbering } from '../text';
import type { Corpus, ParsedText } from './corpus';

/** What a text asserts, reduced to what can be compared exactly. */
export interface Claim {
  /** The same for texts that have the same terms in the same order. */
  identity: number;
  /** The same for texts that differ at most in a negation or in what their numbers are. */
  frame: number;
  /** The terms that follow a negation. */
  denied: number[];
  /** Its terms, if it has no negation. */
  affirmed: number[];
  isShort: boolean;
}

/** In more terms than this, a negation is seldom about the whole of a text. */
const SHORT = 4;
const LEADING = 12;

export function claimsOf({ answers, vocabulary }: Corpus): Claim[] {
  const [identities, frames] = [new Numbering(), new Numbering()];
  const isNegation = (term: number): boolean => vocabulary.kinds[term] === 'negation';
  function claimOf({ sequence }: ParsedText): Claim {
    const plain = sequence.filter((term) => !isNegation(term));
    const isNegated = plain.length < sequence.length;
    return {
      identity: identities.add(sequence.join()),
      frame: frames.add(plain.map((term) => (vocabulary.isNumeric(term) ? '#' : term)).join()),
      denied: isNegated ? sequence.filter((_, at) => at > 0 && isNegation(sequence[at - 1])) : [],
      affirmed: isNegated ? [] : sequence,
      isShort: plain.length <= SHORT,
    };
  }
  const known = new Map<ParsedText, Claim>();
  return answers.map((text) => known.get(text) ?? (known.set(text, claimOf(text)).get(text) as Claim));
}

/** Whether two texts differ only in a negation or a number. They never share a group, unless the teacher says so. */
export function clash(a: Claim, b: Claim): boolean {
  return a.frame === b.frame && a.identity !== b.identity;
}

function denies({ denied }: Claim, { affirmed }: Claim): boolean {
  for (const term of denied) if (affirmed.includes(term)) return true;
  return false;
}

/** Whether one text denies what the other says, and one of them says little else, as "no gap" does "a gap". */
export function opposed(a: Claim, b: Claim): boolean {
  return (a.isShort || b.isShort) && (denies(a, b) || denies(b, a));
}

/** The rows, less those that clash with an earlier one, or are opposed to many of the first few that stay. */
export function withoutClashes(rows: readonly number[], claims: readonly Claim[]): number[] {
  const firstByFrame = new Map<number, Claim>();
  const leading: Claim[] = [];
  return rows.filter((row) => {
    const claim = claims[row];
    const first = firstByFrame.get(claim.frame) ?? claim;
    firstByFrame.set(claim.frame, first);
    const opponents = leading.filter((other) => opposed(claim, other)).length;
    if (clash(claim, first) || opponents > leading.length / 3) return false;
    if (leading.length < LEADING) leading.push(claim);
    return true;
  });
}
