// How strongly two answers attract each other. Above 0, they would rather share a group than not.
import { mean, range } from 'd3-array';
import type { Verdict } from '../gradebook';
import { clash, countTerms, opposed, pairwise, TUNED, wordVectors, type Reading } from '../reader';

const CLASH = -1;
/** So many answers' worth of doubt about how much likelier a term is among the wrong answers than the right. */
const LIFT_DOUBT = 3;
const SMALL_CLASS = 30;

/** The terms' weights, each times p / (p + q), for its rate p among the wrong answers and q among the right. */
export function liftedWeights({ space: { corpus, weights } }: Reading, verdicts: readonly Verdict[]): Float64Array {
  const [wrong, right] = (['wrong', 'right'] as const).map((side) => {
    const rows = range(verdicts.length).filter((row) => verdicts[row] === side);
    return { size: rows.length, counts: countTerms(corpus, rows) };
  });
  return weights.map((weight, term) => {
    const doubt = (LIFT_DOUBT * (wrong.counts[term] + right.counts[term] + 0.01)) / verdicts.length;
    const [p, q] = [wrong, right].map(({ size, counts }) => (counts[term] + doubt) / (size + LIFT_DOUBT));
    return weight * (p / (p + q)) ** TUNED.lift;
  });
}

/** Takes from each cell what its row and column have in common with all the others. */
function beyondChance(likeness: Float64Array, size: number): Float64Array {
  const usual = range(size).map((row) => mean(likeness.subarray(row * size, (row + 1) * size)) ?? 0);
  const overall = mean(usual) ?? 0;
  return likeness.map((value, cell) => value - usual[Math.floor(cell / size)] - usual[cell % size] + overall);
}

/** A square matrix over these rows, by what they say. `weights` are the terms'. */
export function likenesses({ space }: Reading, rows: readonly number[], weights: Float64Array, isMarked: boolean): Float64Array {
  const { corpus, meaning } = space;
  const size = rows.length;
  const share = meaning ? (isMarked ? TUNED.meaningShare : TUNED.meaningUn) : 0;
  const byWords = pairwise(wordVectors({ ...corpus, answers: rows.map((row) => corpus.answers[row]) }, weights), range(size));
  const byMeaning = meaning && pairwise(meaning, rows);
  const alike = beyondChance(
    byMeaning ? byWords.map((value, cell) => (1 - share) * value + share * byMeaning[cell]) : byWords,
    size,
  );
  const result = pairwise(space.kinds(), rows);
  const claims = rows.map((row) => space.claims()[row]);
  for (let i = 0; i < size; i++) {
    for (let j = 0; j < i; j++) {
      const value = result[i * size + j] + (isMarked ? TUNED.likeness : TUNED.likeUn) * alike[i * size + j] - TUNED.threshold;
      result[i * size + j] = result[j * size + i] = clash(claims[i], claims[j])
        ? CLASH
        : value - (opposed(claims[i], claims[j]) ? TUNED.opposed : 0);
    }
  }
  return result;
}

/** What their chances of being right add, where two answers are unmarked. A small class says less, and needs more. */
export function agreementOf(first: number, second: number, classSize: number): number {
  const doubt = Math.min(1, SMALL_CLASS / classSize);
  return (
    doubt ** TUNED.agreePow * (TUNED.prod * (2 * first - 1) * (2 * second - 1) - TUNED.agreement * Math.abs(first - second)) -
    TUNED.caution * doubt ** TUNED.sizePow
  );
}
