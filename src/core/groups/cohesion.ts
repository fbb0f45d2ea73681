import { range, sum } from 'd3-array';
import { dot, dotRow } from '../math';
import { pairwise, sampleOf, sumOf, type Space } from '../reader';
import { unitRows } from '../text';

const LEAST_OVERLAP = 0.1;
/** The overlap needed where the class has no words in common at all, so that a shared word is most likely chance. */
const LEAST_AMONG_STRANGERS = 0.8;
/** From this cosine of their sentence vectors, two answers say the same in any words. */
const PARAPHRASE = 0.7;
const MOST_COMPARED = 20;
/** Below this mean likeness, answers make no one claim. */
const ONE_CLAIM = 0.13;
/** In a larger class, being likely wrong hardly draws answers together. */
const LARGE_CLASS = 120;

export type Cohesion = (members: number[]) => number[];

/**
 * Gives a group's members that have enough in common with the rest: the sum of their cosines over content terms, or a
 * paraphrase. A shared "not" is nothing in common.
 */
export function cohesionIn({ corpus, size, sentences }: Space): Cohesion {
  const weights = Float64Array.from(corpus.vocabulary.kinds, (kind) => (kind === 'negation' ? 0.01 : 1));
  const overlap = unitRows(
    corpus.answers.slice(0, size).map(({ content }) => content),
    () => weights,
  );
  const usual = (sum(sumOf(overlap, range(size)), (value) => value ** 2) - size) / Math.max(1, size * (size - 1));
  const needed = Math.max(LEAST_OVERLAP, LEAST_AMONG_STRANGERS - 10 * usual);
  const paraphrases = (row: number, other: number): boolean =>
    sentences !== undefined &&
    other !== row &&
    dot(sentences[row], 0, sentences[other], 0, sentences[row].length) >= PARAPHRASE;
  return (members) => {
    const total = sumOf(overlap, members);
    const some = sampleOf(members, MOST_COMPARED);
    return members.filter(
      (row) => dotRow(overlap, row, total) - 1 >= needed || some.some((other) => paraphrases(row, other)),
    );
  };
}

/** Whether likely wrong answers may be together for that alone. */
export function isAssorted(space: Space, members: readonly number[]): boolean {
  if (members.length < 3 || space.size > LARGE_CLASS) return false;
  const some = sampleOf(members, MOST_COMPARED);
  return sum(pairwise(space.likeness(), some)) < ONE_CLAIM * some.length * (some.length - 1);
}
