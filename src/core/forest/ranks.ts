const MOST_FOR_INSERTION = 8;

/** Sorts distinct ranks in about linear time, by ticking them off in a bit set and reading it back. */
export class RankSorter {
  readonly #bits: Int32Array;
  /** One bit for each word of the bit set, so that empty stretches are skipped. */
  readonly #usedWords: Int32Array;

  constructor(rankCount: number) {
    this.#bits = new Int32Array((rankCount >> 5) + 1);
    this.#usedWords = new Int32Array((rankCount >> 10) + 1);
  }

  /** Sorts the first `length` entries in place. */
  sort(ranks: Int32Array, length: number): void {
    if (length <= MOST_FOR_INSERTION) return insertionSort(ranks, length);
    const bits = this.#bits;
    const usedWords = this.#usedWords;
    for (let i = 0; i < length; i++) {
      const rank = ranks[i];
      bits[rank >> 5] |= 1 << rank;
      usedWords[rank >> 10] |= 1 << (rank >> 5);
    }
    for (let block = 0, sorted = 0; sorted < length; block++) {
      for (let used = usedWords[block]; used !== 0; used &= used - 1) {
        const word = (block << 5) | lowestBit(used);
        for (let rest = bits[word]; rest !== 0; rest &= rest - 1) ranks[sorted++] = (word << 5) | lowestBit(rest);
        bits[word] = 0;
      }
      usedWords[block] = 0;
    }
  }
}

function lowestBit(word: number): number {
  return 31 - Math.clz32(word & -word);
}

function insertionSort(ranks: Int32Array, length: number): void {
  for (let i = 1; i < length; i++) {
    const rank = ranks[i];
    let place = i;
    for (; place > 0 && ranks[place - 1] > rank; place--) ranks[place] = ranks[place - 1];
    ranks[place] = rank;
  }
}
