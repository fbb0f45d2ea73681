import { greatest, sum } from 'd3-array';
import { ara, fra, ita, jpn, nld, pol, porBr, rus, spa, zho } from 'stopword';
import { isNegation } from './negation';

// The usual English and German lists hold words that carry an answer: "more", "same", "before", "up", numerals.
const ENGLISH = `a an the this that these those it its it's itself they them their they're there there's that's thats
  i i'm im i've ive i'd me my we our us you your you're u he she his her him who which what when where why how
  am is are was were be been being do does did done doing have has had having will would shall should can could may might must
  get gets got getting go goes went going make makes made
  and or but so as if then than because cause cuz bc since therefore thus also too very really just
  of to in on at by for from with into onto about through some any such
  think thought believe know guess answer reason chose picked well`;
const GERMAN = `der die das den dem des ein eine einen einem einer eines ich du er sie es wir ihr man sich
  ist sind war waren wird werden hat haben kann können und oder aber weil da dass denn also so wie wenn dann auch
  in im an am auf aus bei mit von vom zu zum zur für durch`;

const LISTS = [ENGLISH.split(/\s+/), GERMAN.split(/\s+/), fra, spa, porBr, ita, nld, pol, rus, ara, zho, jpn].map(
  (words) => new Set(words.filter((word) => !isNegation(word))),
);

/** English words that say nothing by themselves. No negation is among them. */
export const ENGLISH_STOP_WORDS: ReadonlySet<string> = LISTS[0];

/** The stop words of the language that most of these tokens are in, given how often each occurs. */
export function stopWordsFor(counts: ReadonlyMap<string, number>): ReadonlySet<string> {
  return greatest(LISTS, (list) => sum(list, (word) => counts.get(word))) ?? ENGLISH_STOP_WORDS;
}
