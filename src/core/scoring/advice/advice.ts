import { sort } from 'd3-array';
import type { Meanings } from '../../vectors';
import { pointsOf, type Gradebook } from '../../gradebook';
import { suggestMarks } from '../by-points';
import { withEarlierMarks } from '../earlier-marks';
import { featuresOf } from '../representation/cache';
import { learn } from '../learner/learn';
import { marksNeeded, type Suggestion } from '../suggest';
import { negationChecker } from './negated';
import { neighbourFinder } from './neighbours';
import { wordFinder, type TellingWords } from './words';

export interface Proposal extends Omit<Suggestion, 'members' | 'row'> {
  words?: TellingWords;
  /** The keys of the marked answers that are most like it. */
  neighbours?: string[];
}

/** What the Marking screen needs to know about one question. */
export interface Advice {
  question: string;
  /** How many more answers must be marked before suggestions are shown. */
  needed: number;
  /** One for each set of equal answers that holds an unmarked one, the most useful to mark first. */
  proposals: Proposal[];
}

/** Reasons are worked out for the head of the queue, and for the answer on show wherever it has moved to. */
const EXPLAINED = 200;
const NEIGHBOURS = 3;

/**
 * The most useful answer to mark is the one behind the most wrong suggestions, in expectation: its students times its
 * doubt. That is uncertainty sampling, weighted by equal answers.
 */
export function adviseOn(own: Gradebook, question: string, shown?: string, meanings?: Meanings): Advice {
  const gradebook = withEarlierMarks(own);
  const model = learn(gradebook, featuresOf(gradebook, meanings)).get(question)?.();
  if (!model) return { question, needed: 0, proposals: [] };
  const { variants, matrix } = model.features;
  const wordsOf = wordFinder(model);
  const neighboursOf = neighbourFinder(
    matrix,
    model.observations.map(({ row }) => row),
  );
  const negatedMarksOf = negationChecker(model);
  const waiting = (members: number[]): number =>
    members.filter((place) => gradebook.answers[place].score === null).length;

  const queue = sort(
    suggestMarks(model, gradebook.answers, own, meanings),
    ({ members, confidence }) => waiting(members) * (confidence - 1),
  );
  const proposals = queue.map(({ row, members, ...suggestion }, rank): Proposal => {
    if (row === undefined) return suggestion;
    const follows = suggestion.negatedMarks || suggestion.basis === 'equal' || suggestion.basis === 'match';
    const proposal = follows ? suggestion : { ...suggestion, negatedMarks: negatedMarksOf(row) };
    if (rank >= EXPLAINED && proposal.key !== shown) return proposal;
    const nearest = neighboursOf(row).slice(0, NEIGHBOURS);
    return {
      ...proposal,
      words: proposal.ticks ? undefined : wordsOf(row),
      neighbours: nearest.map((other) => variants[other].key),
    };
  });
  return { question, needed: pointsOf(model.question).length > 0 ? 0 : marksNeeded(model), proposals };
}
