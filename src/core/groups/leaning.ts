import { mean, range } from 'd3-array';
import type { Verdict } from '../gradebook';
import { once } from '../once';
import { coverageOf, sampleOf, TUNED, turnsAround, type Reader } from '../reader';
import { countUses } from '../text';
import { smallnessOf } from './affinity';
import type { Cluster } from './cluster';
import type { Group } from './types';

/** What is called likely right is folded away, so that takes more than an even chance. */
const LIKELY_RIGHT = 0.6;
/** The share of the model answer's terms from which a group says much the same. */
const LIKE_REFERENCE = 0.7;
/** In a small class. */
const [USUAL_CARD, LARGE_CARD] = [4, 10];
const MOST_COMPARED = 40;

type Leaning = Pick<Group, 'likely' | 'likeReference'>;

/**
 * Tells whether most of some answers depart from every right text: by a negation or a direction, or by sharing a word of
 * their own in place of one of its words. A common misconception is often the right sentence with one word changed.
 */
function departureFinder({ space, evidence }: Reader): (rows: number[]) => boolean {
  const { answers, question } = space.corpus;
  const right = range(evidence.length).filter((row) => evidence[row].verdict === 'right');
  const known = new Set([...question.content, ...right.flatMap((row) => answers[row].content)]);
  // The model answers are the first of the examples, and must not be missed.
  const compared = [
    ...sampleOf(right, MOST_COMPARED),
    ...right.filter((row) => space.examples[row - space.size]?.model),
  ];
  return (all) => {
    const rows = sampleOf(all, MOST_COMPARED);
    const uses = countUses<number>(rows.map((row) => answers[row].content));
    const hasOwnWord = [...uses].some(([term, count]) => !known.has(term) && 2 * count > rows.length);
    const follows = (row: number, model: number): boolean => {
      const [own, its] = [space.claims()[row], space.claims()[model]];
      if (own.isNegated !== its.isNegated || turnsAround(own.turns, its.turns)) return false;
      return !hasOwnWord || answers[model].content.every((term) => answers[row].content.includes(term));
    };
    return 2 * rows.filter((row) => compared.some((model) => follows(row, model))).length <= rows.length;
  };
}

/** Says which way the reader leans on a cluster, given its verdict by marks or model answer. */
export function leaningJudge(reader: Reader): (cluster: Cluster, verdict: Verdict) => Leaning {
  const { chances, support, space, ideas } = reader;
  const coverage = once(() => coverageOf(space));
  const departs = once(() => departureFinder(reader));
  const meanOf = (values: Float64Array | undefined, rows: number[]): number =>
    (values && mean(rows, (row) => values[row])) ?? 0;

  function likelyOf({ rows, idea }: Cluster): Group['likely'] {
    const known = ideas.find((each) => each.idea === idea)?.verdict ?? 'unknown';
    if (known !== 'unknown') return known;
    if (!support) return undefined;
    const chance = meanOf(chances, rows);
    // A large card leads the findings, so it must be surer.
    const size = Math.max(2, Math.min(LARGE_CARD, rows.length * smallnessOf(space.size)));
    if (chance < TUNED.likelyWrong - TUNED.perSize * Math.log(size / USUAL_CARD)) return 'wrong';
    // That most of the class says it is never enough to fold a card away.
    return chance >= LIKELY_RIGHT && meanOf(support, rows) > 0 && !departs()(rows) ? 'right' : undefined;
  }

  return (cluster, verdict) => {
    const { rows } = cluster;
    const likely = verdict === 'unknown' ? likelyOf(cluster) : undefined;
    const likeReference =
      meanOf(chances, rows) >= LIKELY_RIGHT && meanOf(coverage(), rows) >= LIKE_REFERENCE && !departs()(rows);
    return { ...(likely && { likely }), ...(likeReference && { likeReference }) };
  };
}
