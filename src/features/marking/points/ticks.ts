// What is ticked for an answer, by the teacher or as a suggestion.
import { checklistOf, markByPoints, pointsOf, type Answer, type Question } from '../../../core/gradebook';
import { SHOWN } from '../../../core/reader';
import type { Proposal } from '../../../core/scoring';

/** By idea: whether the teacher has ticked it or left it unticked, for answers that are equal. */
export function ticksSaid(question: Question, answers: readonly Answer[]): Map<string, boolean> {
  const said = new Map<string, boolean>();
  for (const { id } of checklistOf(question)) {
    if (answers.some(({ ideas }) => ideas?.includes(id))) said.set(id, true);
    else if (answers.some(({ refused }) => refused?.includes(id))) said.set(id, false);
  }
  return said;
}

export function ticksSuggested({ ticks = [] }: Pick<Proposal, 'ticks'>): string[] {
  return ticks.flatMap(({ idea, chance }) => (chance >= SHOWN ? idea : []));
}

/** The checklist's ideas that are ticked once the teacher's word is laid over the suggestions. */
export function ticksShown(question: Question, said: ReadonlyMap<string, boolean>, suggested: string[] = []): string[] {
  return checklistOf(question).flatMap(({ id }) => ((said.get(id) ?? suggested.includes(id)) ? id : []));
}

/** Whether a point has been neither ticked nor ruled out, as when it was added after the answers were marked. */
export function hasOpenPoints(question: Question, answers: readonly Answer[]): boolean {
  const said = ticksSaid(question, answers);
  return pointsOf(question).some(({ id }) => !said.has(id));
}

/** The teacher's ticks, unless they have said nothing of any point. */
export function ticksGiven(question: Question, answers: readonly Answer[]): string[] | undefined {
  const said = ticksSaid(question, answers);
  return pointsOf(question).some(({ id }) => said.has(id)) ? ticksShown(question, said) : undefined;
}

/** The ticks that go with a suggested mark. There are none where they would come to another, as another scorer's may be. */
export function ticksBehind(question: Question, answers: readonly Answer[], proposal: Proposal): string[] | undefined {
  if (!proposal.ticks) return undefined;
  const ticked = ticksShown(question, ticksSaid(question, answers), ticksSuggested(proposal));
  return markByPoints(question, ticked) === proposal.score ? ticked : undefined;
}
