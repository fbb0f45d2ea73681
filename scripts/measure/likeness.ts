// How well sentence vectors follow the labels of one class's answers to one question.
import { mean, range, sort, sum } from 'd3-array';
import { auc } from '../../src/core/metrics';

type Vector = ArrayLike<number> & Iterable<number>;

const NEIGHBOURS = 3;

const inner = (a: Vector, b: Vector): number => sum(a, (value, i) => value * b[i]);

/** At unit length, after taking away their mean. */
function centred(vectors: Vector[]): number[][] {
  const centre = Array.from(vectors[0], (_, i) => mean(vectors, (vector) => vector[i]) ?? 0);
  return vectors.map((vector) => {
    const rest = centre.map((middle, i) => vector[i] - middle);
    const length = Math.hypot(...rest) || 1;
    return rest.map((value) => value / length);
  });
}

/** How often an answer's three nearest are right if it is right, and wrong if it is wrong. */
export function neighbourAgreement(vectors: Vector[], isRight: boolean[]): number {
  const points = centred(vectors);
  const agreements = points.flatMap((point, row) => {
    const others = range(points.length).filter((other) => other !== row);
    const nearest = sort(others, (other) => -inner(point, points[other])).slice(0, NEIGHBOURS);
    return nearest.map((other) => Number(isRight[other] === isRight[row]));
  });
  return mean(agreements) ?? NaN;
}

/** How often a right answer is more like the model answer than a wrong one is. */
export function likenessAuc(vectors: Vector[], isRight: boolean[], modelAnswer: Vector): number {
  return auc(
    isRight.map(Number),
    vectors.map((vector) => inner(vector, modelAnswer)),
  );
}

/** How often two answers with one idea are more alike than two with different ones. Unset where either kind is lacking. */
export function pairAuc(vectors: Vector[], ideas: (string | undefined)[]): number | undefined {
  const points = centred(vectors);
  const named = range(ideas.length).filter((row) => ideas[row] !== undefined);
  const pairs = named.flatMap((a, position) => named.slice(0, position).map((b) => [a, b]));
  const same = pairs.map(([a, b]) => Number(ideas[a] === ideas[b]));
  if (new Set(same).size < 2) return undefined;
  return auc(
    same,
    pairs.map(([a, b]) => inner(points[a], points[b])),
  );
}
