import { greatest, sum } from 'd3-array';
import { ara, fra, ita, jpn, nld, pol, porBr, rus, spa, zho } from 'stopword';
import { ENGLISH_STOP_WORDS } from './english';
import { isNegation } from './negation';

// Like the usual English list, the usual German one holds words that carry an answer.
const GERMAN = `der die das den dem des ein eine einen einem einer eines ich du er sie es wir ihr man sich
  ist sind war waren wird werden hat haben kann können und oder aber weil da dass denn also so wie wenn dann auch
  in im an am auf aus bei mit von vom zu zum zur für durch`;

const OTHERS = [GERMAN.split(/\s+/), fra, spa, porBr, ita, nld, pol, rus, ara, zho, jpn];
const LISTS = [ENGLISH_STOP_WORDS, ...OTHERS.map((words) => new Set(words.filter((word) => !isNegation(word))))];

/** The stop words of the language that most of these tokens are in, given how often each occurs. */
export function stopWordsFor(counts: ReadonlyMap<string, number>): ReadonlySet<string> {
  return greatest(LISTS, (list) => sum(list, (word) => counts.get(word))) ?? ENGLISH_STOP_WORDS;
}
