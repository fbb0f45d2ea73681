import { group, mean, range } from 'd3-array';
import type { Question, Verdict } from '../gradebook';
import { addRow, dotRow, ridgeWeights, type SparseRows } from '../math';
import type { Evidence } from './evidence';
import { nearestOf, sampleOf } from './rows';
import type { Space } from './space';
import { TUNED } from './tuned';

const NOISE = 0.5;
const MOST_OF_A_KIND = 100;

/** The rows by which one idea is learnt. */
export interface Lesson {
  showing: readonly number[];
  notShowing: readonly number[];
  /** Nobody has said, but most answers do not show any one idea. */
  undecided: readonly number[];
}

/** Kernel ridge regression for one idea. A row's dot product with the result is its fit: about 1 for an example, and 0 for a stranger. */
export function learnIdea(view: SparseRows, { showing, notShowing, undecided }: Lesson): Float64Array {
  const some = (rows: readonly number[]): number[] => sampleOf(rows, MOST_OF_A_KIND);
  const background = some(undecided);
  return ridgeWeights(view, [
    ...some(showing).map((row) => ({ row, target: 1, noise: NOISE })),
    ...some(notShowing).map((row) => ({ row, target: 0, noise: NOISE })),
    ...background.map((row) => ({ row, target: 0, noise: background.length / TUNED.background })),
  ]);
}

export interface IdeaFits {
  idea: string;
  /** The teacher's, or else that of nearly all its examples. */
  verdict: Verdict;
  /** By answer. It is 0 for one that cannot show the idea. */
  fits: Float64Array;
}

function verdictOfIdea(wrong: boolean | undefined, examples: Evidence[]): Verdict {
  if (wrong !== undefined) return wrong ? 'wrong' : 'right';
  const right = mean(examples, ({ verdict }) => (verdict === 'unknown' ? undefined : Number(verdict === 'right')));
  return right === undefined || right === 0.5 ? 'unknown' : right > 0.5 ? 'right' : 'wrong';
}

/** How well each answer fits each idea that has an example or a placed answer. */
export function readIdeas(space: Space, evidence: readonly Evidence[], question: Question): IdeaFits[] {
  const rows = range(evidence.length);
  const shown = rows.flatMap((row) => evidence[row].ideas?.map((idea) => ({ idea, row })) ?? []);
  const byIdea = [...group(shown, ({ idea }) => idea)].sort(([a], [b]) => (a < b ? -1 : 1));
  return byIdea.map(([idea, own]) => {
    const claims = space.claims();
    const showing = own.map(({ row }) => row);
    const examples = showing.map((row) => evidence[row]);
    const verdict = verdictOfIdea(question.ideas?.find(({ id }) => id === idea)?.wrong, examples);
    const cannotShow = (row: number): boolean => {
      const { ideas, refused, verdict: its } = evidence[row];
      if (ideas) return !ideas.includes(idea);
      return Boolean(refused?.includes(idea)) || (verdict !== 'unknown' && its !== 'unknown' && its !== verdict);
    };
    const notShowing = rows.filter(cannotShow);
    const undecided = range(space.size).filter((row) => !evidence[row].ideas && !cannotShow(row));
    const fits = new Float64Array(space.size);
    if (undecided.length === 0) return { idea, verdict, fits };

    const weights = learnIdea(space.kinship(), { showing, notShowing, undecided });
    const [wordings, frames] = (['identity', 'frame'] as const).map(
      (part) => new Set(showing.map((row) => claims[row][part])),
    );
    const turnedDown = new Set(notShowing.flatMap((row) => (evidence[row].refused ? claims[row].identity : [])));
        const options = new Set(examples.map(({ choice }) => choice));
    for (const row of undecided) {
      const { identity, frame } = claims[row];
      if (!options.has(undefined) && !options.has(evidence[row].choice)) continue;
      if (wordings.has(identity)) fits[row] = 1;
      else if (!frames.has(frame) && !turnedDown.has(identity)) fits[row] = dotRow(space.kinship(), row, weights);
    }
        if (TUNED.spread) { const K = space.kinds(); const tot = new Float64Array(K.width), n = new Float64Array(K.width).fill(1e-6);
      for (const row of undecided) { addRow(K, row, fits[row], tot); addRow(K, row, 1, n); }
      for (const row of undecided) if (fits[row] !== 1 && fits[row] !== 0) fits[row] += TUNED.spread * (dotRow(K, row, tot) / dotRow(K, row, n) - fits[row]); }
    const near = undecided.filter((row) => fits[row] > 0 && fits[row] !== 1);
    nearestOf(space.kinship(), near, sampleOf(showing, 20)).forEach((v, at) => (fits[near[at]] += TUNED.near * (v - 0.45)));
    return { idea, verdict, fits };
  });
}
