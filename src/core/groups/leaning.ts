import { mean } from 'd3-array';
import type { Verdict } from '../gradebook';
import { coverageOf, TUNED, type Reading } from '../reader';
import type { Cluster } from './cluster';
import type { Group } from './types';

/** What is called likely right is folded away, so that takes more than an even chance. */
const LIKELY_RIGHT = 0.6;
/** The share of the model answer's terms from which a group says much the same. */
const LIKE_REFERENCE = 0.7;

const SMALL_CLASS = 30;
/** In a class of that size. */
const [USUAL_CARD, LARGE_CARD] = [4, 10];

type Leaning = Pick<Group, 'likely' | 'likeReference'>;

/** Says which way the reader leans on a cluster, given its verdict by marks or model answer. */
export function leaningJudge({
  chances,
  support,
  space,
  ideas,
}: Reading): (cluster: Cluster, verdict: Verdict) => Leaning {
  const coverage = coverageOf(space);
  const meanOf = (values: Float64Array | undefined, rows: number[]): number =>
    (values && mean(rows, (row) => values[row])) ?? 0;

  function likelyOf({ rows, idea }: Cluster): Group['likely'] {
    const known = ideas.find((each) => each.idea === idea)?.verdict ?? 'unknown';
    if (known !== 'unknown') return known;
    if (!support) return undefined;
    const chance = meanOf(chances, rows);
    // A large card leads the findings, so it must be surer.
    const size = Math.max(2, Math.min(LARGE_CARD, rows.length * Math.min(1, SMALL_CLASS / space.size)));
    if (chance < TUNED.likelyWrong - TUNED.perSize * Math.log(size / USUAL_CARD)) return 'wrong';
    // That most of the class says it is never enough to fold a card away.
    return chance >= LIKELY_RIGHT && meanOf(support, rows) > 0 ? 'right' : undefined;
  }

  return (cluster, verdict) => {
    const likely = verdict === 'unknown' ? likelyOf(cluster) : undefined;
    const likeReference =
      meanOf(coverage, cluster.rows) >= LIKE_REFERENCE && meanOf(chances, cluster.rows) >= LIKELY_RIGHT;
    return { ...(likely && { likely }), ...(likeReference && { likeReference }) };
  };
}
