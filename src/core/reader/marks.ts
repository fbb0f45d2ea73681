import { sort, sum } from 'd3-array';
import { isPoint, markByPoints, type Question } from '../gradebook';

/** What a question's points come to when it is in doubt which of them an answer makes. */
export interface MarkOdds {
  /** Every mark that the points can give. */
  marks: number[];
  /** The chance of each of those, from that of each of the question's ideas, taken as independent. */
  chancesOf(shown: ArrayLike<number>): Float64Array;
  meanOf(chances: Float64Array): number;
}

/** Sets of points that come this close to each other count as one, so that odd worths cannot multiply the states. */
const FINEST = 0.01;

/** An automaton over the points, whose states are the mark so far and how much of the present list is used. */
export function markOdds(question: Question): MarkOdds {
  const ideas = question.ideas ?? [];
  const points = sort(
    ideas.filter(isPoint),
    ({ anyOf }) => anyOf?.list ?? -1,
    ({ marks }) => -marks,
  );
  let states: (typeof points)[] = [[]];
  const markOf = (made: typeof points): number =>
    markByPoints(
      question,
      made.map(({ id }) => id),
    );
  const steps = points.map((point) => {
    const [places, next] = [new Map<string, number>(), [] as typeof states];
    const placeOf = (made: typeof points): number => {
      const used = made.filter(({ anyOf }) => anyOf?.list === point.anyOf?.list).length;
      const key = `${Math.round(markOf(made) / FINEST)} ${Math.min(used, point.anyOf?.most ?? 0)}`;
      if (!places.has(key)) places.set(key, next.push(made) - 1);
      return places.get(key) as number;
    };
    const [missed, made] = [states.map(placeOf), states.map((state) => placeOf([...state, point]))];
    states = next;
    return { column: ideas.indexOf(point), missed, made, size: next.length };
  });
  const marks = sort(new Set(states.map(markOf)));
  const outcomes = states.map((state) => marks.indexOf(markOf(state)));

  function chancesOf(shown: ArrayLike<number>): Float64Array {
    let reached = [1];
    for (const { column, missed, made, size } of steps) {
      const next = new Array<number>(size).fill(0);
      for (let state = 0; state < reached.length; state++) {
        next[made[state]] += reached[state] * shown[column];
        next[missed[state]] += reached[state] * (1 - shown[column]);
      }
      reached = next;
    }
    const chances = new Float64Array(marks.length);
    reached.forEach((chance, state) => (chances[outcomes[state]] += chance));
    return chances;
  }
  return { marks, chancesOf, meanOf: (chances) => sum(chances, (chance, at) => chance * marks[at]) };
}
