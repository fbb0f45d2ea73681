// How strongly two answers attract each other. Above 0, they would rather share a group than not.
import { mean, range } from 'd3-array';
import type { Verdict } from '../gradebook';
import { clash, countTerms, opposed, pairwise, TUNED, wordVectors, type Reader } from '../reader';

const CLASH = -1;
const OPPOSED = -0.3;
/** To have chosen one option is most of the way to saying the same. */
const SAME_OPTION = 0.4;
/** So many answers' worth of doubt about how much likelier a term is among the wrong answers than the right. */
const LIFT_DOUBT = 3;
const SMALL_CLASS = 30;

/** 1 for a small class, and less in proportion for a larger one. */
export const smallnessOf = (size: number): number => Math.min(1, SMALL_CLASS / size);

/** Answers that may share a group: those of one option and, in a marked class, on one side of right and wrong. */
export interface Side {
  rows: number[];
  /** By term. */
  weights: Float64Array;
  hasOption: boolean;
  isMarked: boolean;
}

/** The terms' weights, each times p / (p + q), for its rate p among the wrong answers and q among the right. */
export function liftedWeights({ space: { corpus, weights } }: Reader, verdicts: readonly Verdict[]): Float64Array {
  const [wrong, right] = (['wrong', 'right'] as const).map((side) => {
    const rows = range(verdicts.length).filter((row) => verdicts[row] === side);
    return { size: rows.length + LIFT_DOUBT, counts: countTerms(corpus, rows) };
  });
  return weights.map((weight, term) => {
    const doubt = (LIFT_DOUBT * Math.max(1, wrong.counts[term] + right.counts[term])) / verdicts.length;
    const p = (wrong.counts[term] + doubt) / wrong.size;
    return (weight * p) / (p + (right.counts[term] + doubt) / right.size);
  });
}

/** By words and meaning, less what each of the two has in common with all the others. */
function likenessBeyondChance(
  { space: { corpus, meaning } }: Reader,
  side: Side,
  rows: readonly number[],
): Float64Array {
  const size = rows.length;
  const words = wordVectors({ ...corpus, answers: rows.map((row) => corpus.answers[row]) }, side.weights);
  const likeness = pairwise(words, range(size));
  const share = side.isMarked ? TUNED.markedMeaning : TUNED.unmarkedMeaning;
  if (meaning) pairwise(meaning, rows).forEach((value, cell) => (likeness[cell] += share * (value - likeness[cell])));
  const usual = new Float64Array(size);
  for (let i = 0; i < size; i++) for (let j = 0; j < size; j++) usual[i] += likeness[i * size + j] / size;
  const overall = mean(usual) ?? 0;
  for (let i = 0; i < size; i++) for (let j = 0; j < size; j++) likeness[i * size + j] += overall - usual[i] - usual[j];
  return likeness;
}

/** What keeps two unmarked answers apart, given their chances of being right. */
function doubtBetween(first: number, second: number, knowsRight: boolean): number {
  const accord = (2 * first - 1) * (2 * second - 1);
  // Until a right answer is known, a low chance only means that few agree, which is no reason to be together.
  const sameSide = knowsRight || first > 0.5 ? TUNED.sameSide : 0;
  const weight = accord > 0 ? sameSide : TUNED.oppositeSides;
  return TUNED.caution - weight * accord + TUNED.distance * Math.abs(first - second);
}

/** A square matrix over the rows, with 0 on its diagonal. The `others` only tell what is usual on their side. */
export function affinities(
  reader: Reader,
  side: Side,
  rows: readonly number[],
  others: readonly number[],
): Float64Array {
  const { space, chances, evidence } = reader;
  const size = rows.length;
  const likeness = likenessBeyondChance(reader, side, [...rows, ...others]);
  const weight = side.isMarked ? TUNED.markedLikeness : TUNED.unmarkedLikeness;
  const base = (side.hasOption ? SAME_OPTION : 0) - TUNED.threshold;
  // A larger class says more by itself.
  const doubtWeight = smallnessOf(space.size);
  const claims = rows.map((row) => space.claims()[row]);
  const isOpen = rows.map((row) => !side.isMarked && evidence[row].verdict === 'unknown');
  const affinity = pairwise(space.kinds(), rows);
  for (let i = 0; i < size; i++) {
    for (let j = 0; j < i; j++) {
      let value = affinity[i * size + j] + base + weight * likeness[i * (size + others.length) + j];
      if (isOpen[i] && isOpen[j])
        value -= doubtWeight * doubtBetween(chances[rows[i]], chances[rows[j]], reader.support !== undefined);
      if (opposed(claims[i], claims[j])) value += OPPOSED;
      affinity[i * size + j] = affinity[j * size + i] = clash(claims[i], claims[j]) ? CLASH : value;
    }
  }
  return affinity;
}
