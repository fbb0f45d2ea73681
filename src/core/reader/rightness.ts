import { mean, range, rollup } from 'd3-array';
import { dotRow, ridgeWeights, sigmoid } from '../math';
import { ClashFinder, opposed } from './claims';
import { countTerms } from './corpus';
import type { Evidence } from './evidence';
import { nearestOf, sampleOf } from './rows';
import type { Space } from './space';
import { TUNED } from './tuned';

const NOISE = 0.7;
const MOST_RIGHT_COMPARED = 40;
/** With so many right examples, the nearest of them says as much as the model answer's words do. */
const HALF_COVERED = 4;
/** What a word of the model answer counts for when the question holds it too. */
const ECHO = 0.4;
/** The log odds of an answer that says just what a judged text says, or just the opposite of a right one. */
const SURE = 4;

/** By answer: the most that it holds of any model answer's terms. A term that the class hardly uses counts for less. */
export function coverageOf({ corpus, size, examples }: Space): Float64Array | undefined {
  const models = examples.flatMap(({ model }, at) => (model ? [corpus.answers[size + at].content] : []));
  if (models.length === 0) return undefined;
  const counts = countTerms(corpus, range(size), 'content');
  const best = new Float64Array(size);
  for (const model of models) {
    const worth = new Float64Array(counts.length);
    let whole = 0;
    for (const term of model)
      whole += worth[term] = (corpus.question.content.includes(term) ? ECHO : 1) * Math.sqrt(counts[term] + 0.5);
    for (let row = 0; row < size; row++) {
      let held = 0;
      for (const term of corpus.answers[row].content) held += worth[term];
      best[row] = Math.max(best[row], held / whole);
    }
  }
  return best;
}

export interface Rightness {
  /** By answer: the chance that it is right. It is 0 or 1 where that has been decided. */
  chances: Float64Array;
  /** By answer: the part of its log odds that is not owed to the class's agreeing with it. Unset while no right answer is known. */
  support?: Float64Array;
}

export function readRightness(space: Space, evidence: readonly Evidence[]): Rightness {
  const { size, examples, claims } = space;
  const chances = new Float64Array(size).map((_, row) => Number(evidence[row].verdict === 'right'));
  const open = range(size).filter((row) => evidence[row].verdict === 'unknown');
  if (open.length === 0) return { chances };

  const judged = range(evidence.length).filter((row) => evidence[row].verdict !== 'unknown');
  const isRight = (row: number): boolean => evidence[row].verdict === 'right';
  const weights = ridgeWeights(
    space.likeness(),
    sampleOf(judged).map((row) => ({ row, target: isRight(row) ? 0.5 : -0.5, noise: NOISE })),
  );
  const right = judged.filter(isRight);
  const students = right.filter((row) => !examples[row - size]?.model).length;
  const covered = students / (students + HALF_COVERED);
  const nearest = nearestOf(space.likeness(), open, covered > 0 ? sampleOf(right, MOST_RIGHT_COMPARED) : []);
  const coverage = coverageOf(space);
  const wordingOf = (row: number): string | number =>
    evidence[row].choice === undefined ? claims()[row].identity : `${claims()[row].identity} ${evidence[row].choice}`;
  const twins = rollup(judged, (rows) => mean(rows, (row) => (isRight(row) ? SURE : -SURE)), wordingOf);
  const rightClaims = new ClashFinder(right.map((row) => claims()[row]));

  const models = right.flatMap((row) => (examples[row - size]?.model ? claims()[row] : []));
  const deniesModels = (row: number): boolean =>
    models.length > 0 && models.every((model) => opposed(claims()[row], model));

  const support = chances.map((chance) => (chance ? SURE : -SURE));
  open.forEach((row, at) => {
    const exact = twins.get(wordingOf(row)) ?? (rightClaims.clashes(claims()[row]) ? -SURE / 2 : undefined);
    support[row] =
      exact ??
      TUNED.resemblance * dotRow(space.likeness(), row, weights) +
        TUNED.nearestRight * covered * (nearest[at] - TUNED.usualLikeness) +
        TUNED.coverage * (1 - covered) * (coverage ? coverage[row] - 0.5 : 0) +
        TUNED.start -
        (deniesModels(row) ? (1 - covered) * TUNED.denial : 0);
    chances[row] = sigmoid(support[row] + (exact === undefined ? TUNED.consensus * space.consensus()[row] : 0));
  });
  return { chances, support: right.length > 0 ? support : undefined };
}
