// How texts are shared out among threads, in the browser and at the command line alike.
import { sort, sum } from 'd3-array';

/** Each holds a network of its own, and a third would take too much of a school laptop's memory. */
const MOST_THREADS = 2;
/** About as long to encode as a thread takes to start. */
const CHARACTERS_A_THREAD = 4000;
/** About a sixth of a second's work, so that no thread waits long for the other at the end. */
const CHARACTERS_A_SHARE = 1500;
/** The encoder reads about this much of a text. */
const CHARACTERS_READ = 600;

const workOf = ({ length }: string): number => Math.min(length, CHARACTERS_READ);

export function threadsFor(texts: readonly string[], cores: number): number {
  return Math.max(1, Math.min(MOST_THREADS, cores, Math.floor(sum(texts, workOf) / CHARACTERS_A_THREAD)));
}

/** The texts in shares of about equal work. Like lengths go together, since the encoder takes those in one run. */
export function inShares(texts: readonly string[]): string[][] {
  const shares: string[][] = [];
  let room = 0;
  for (const text of sort(texts, workOf)) {
    if (room <= 0) {
      shares.push([]);
      room = CHARACTERS_A_SHARE;
    }
    shares[shares.length - 1].push(text);
    room -= workOf(text);
  }
  return shares;
}
