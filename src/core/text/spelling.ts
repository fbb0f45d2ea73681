import { compareText } from '../gradebook/answers';

const SHORTEST = 4;
const LONGEST = 24;
/** A word must be this many times as common as its slip. */
const COMMONER = 2;

/** The word, and the word less each letter in turn. Two words one slip apart have one of these in common. */
function deletions(word: string): string[] {
  return [word, ...Array.from(word, (_, at) => word.slice(0, at) + word.slice(at + 1))];
}

/**
 * Takes each rare word to a commoner one that is one slip away, given how often each is used. The texts are their own
 * dictionary, so it works in any alphabet. Symmetric deletion keeps the time linear in the number of words.
 */
export function learnSpelling(counts: ReadonlyMap<string, number>): Map<string, string> {
  const corrections = new Map<string, string>();
  const known = new Map<string, [string, number]>();
  const words = [...counts].filter(
    ([word]) => word.length >= SHORTEST && word.length <= LONGEST && /^\p{L}+$/u.test(word),
  );
  for (const entry of words.sort((a, b) => b[1] - a[1] || compareText(a[0], b[0]))) {
    const [word, count] = entry;
    const keys = deletions(word);
    const meant = keys
      .map((key) => known.get(key))
      .find((near) => near && near[0][0] === word[0] && near[1] >= COMMONER * count);
    if (meant) corrections.set(word, meant[0]);
    else for (const key of keys) if (!known.has(key)) known.set(key, entry);
  }
  return corrections;
}
