import { groups, range } from 'd3-array';
import { mostVerdicts, type Question, type Verdict } from '../gradebook';
import { dotRow, ridgeWeights, type SparseRows } from '../math';
import { ClashFinder } from './claims';
import type { Evidence } from './evidence';
import { nearestOf, sampleOf } from './rows';
import type { Space } from './space';
import { TUNED } from './tuned';

const NOISE = 0.5;
const MOST_OF_A_KIND = 100;
const MOST_COMPARED = 20;
/** The kinship with the nearest example that says nothing either way. */
const USUAL_KINSHIP = 0.45;
/** The fit of an answer that says just what an example says. */
export const CERTAIN = 1;

/** The rows by which one idea is learnt. */
export interface Lesson {
  showing: readonly number[];
  notShowing: readonly number[];
  /** Nobody has said, but most answers do not show any one idea. Together they count as one that does not. */
  undecided: readonly number[];
}

/** Kernel ridge regression for one idea. A row's dot product with the result is its fit: about 1 for an example, and 0 for a stranger. */
export function learnIdea(view: SparseRows, { showing, notShowing, undecided }: Lesson): Float64Array {
  const some = (rows: readonly number[]): number[] => sampleOf(rows, MOST_OF_A_KIND);
  const background = some(undecided);
  return ridgeWeights(view, [
    ...some(showing).map((row) => ({ row, target: 1, noise: NOISE })),
    ...some(notShowing).map((row) => ({ row, target: 0, noise: NOISE })),
    ...background.map((row) => ({ row, target: 0, noise: NOISE * background.length })),
  ]);
}

export interface IdeaFits {
  idea: string;
  /** The teacher's, or else that of most of its examples. */
  verdict: Verdict;
  /** By answer. It is 0 for one that is decided, or cannot show the idea. */
  fits: Float64Array;
}

function verdictOfIdea(wrong: boolean | undefined, examples: Evidence[]): Verdict {
  if (wrong !== undefined) return wrong ? 'wrong' : 'right';
  return mostVerdicts(examples.map(({ verdict }) => verdict));
}

function fitsTo(space: Space, evidence: readonly Evidence[], lesson: Lesson, refusing: number[]): Float64Array {
  const { showing, undecided } = lesson;
  const fits = new Float64Array(space.size);
  if (undecided.length === 0) return fits;
  const claims = space.claims();
  const weights = learnIdea(space.kinship(), lesson);
  const wordings = new Set(showing.map((row) => claims[row].identity));
  const examples = new ClashFinder(showing.map((row) => claims[row]));
  const turnedDown = new Set(refusing.map((row) => claims[row].identity));
  const options = new Set(showing.map((row) => evidence[row].choice));
  for (const row of undecided) {
    const { identity } = claims[row];
    if (!options.has(undefined) && !options.has(evidence[row].choice)) continue;
    if (turnedDown.has(identity)) continue;
    if (wordings.has(identity)) fits[row] = CERTAIN;
    else if (!examples.clashes(claims[row])) fits[row] = dotRow(space.kinship(), row, weights);
  }
  const open = undecided.filter((row) => fits[row] !== 0 && fits[row] !== CERTAIN);
  const [toExample, toRefused] = [showing, refusing].map((rows) =>
    nearestOf(space.kinship(), open, sampleOf(rows, MOST_COMPARED)),
  );
  open.forEach((row, at) => {
    if (toRefused[at] > toExample[at]) fits[row] = 0;
    else if (fits[row] > 0) fits[row] += TUNED.nearestExample * (toExample[at] - USUAL_KINSHIP);
  });
  return fits;
}

/** How well each answer fits each idea that has an example or a placed answer. */
export function readIdeas(space: Space, evidence: readonly Evidence[], question: Question): IdeaFits[] {
  const shown = evidence.flatMap(({ ideas }, row) => ideas?.map((idea) => ({ idea, row })) ?? []);
  return groups(shown, ({ idea }) => idea).map(([idea, own]) => {
    const showing = own.map(({ row }) => row);
    const { wrong } = question.ideas?.find(({ id }) => id === idea) ?? {};
    const verdict = verdictOfIdea(
      wrong,
      showing.map((row) => evidence[row]),
    );
    const cannotShow = (row: number): boolean => {
      const { ideas, refused, verdict: its } = evidence[row];
      if (ideas) return !ideas.includes(idea);
      return Boolean(refused?.includes(idea)) || (verdict !== 'unknown' && its !== 'unknown' && its !== verdict);
    };
    const notShowing = range(evidence.length).filter(cannotShow);
    const undecided = range(space.size).filter((row) => !evidence[row].ideas && !cannotShow(row));
    const refusing = notShowing.filter((row) => evidence[row].refused?.includes(idea));
    return { idea, verdict, fits: fitsTo(space, evidence, { showing, notShowing, undecided }, refusing) };
  });
}
