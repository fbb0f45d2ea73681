import { sort } from 'd3-array';
import type { KnownIdea, Question } from './types';

/** An idea that earns marks. */
export type Point = KnownIdea & { marks: number };

export function isPoint<Idea extends Pick<KnownIdea, 'wrong' | 'marks'>>(idea: Idea): idea is Idea & { marks: number } {
  return !idea.wrong && (idea.marks ?? 0) > 0;
}

function inOrder<Idea extends KnownIdea>(ideas: Idea[]): Idea[] {
  return sort(
    ideas,
    ({ place }) => place ?? Infinity,
    ({ name }) => name ?? '',
  );
}

/** In the mark scheme's order. A question that has any is marked by points. */
export function pointsOf({ ideas = [] }: Pick<Question, 'ideas'>): Point[] {
  return inOrder(ideas.filter(isPoint));
}

/** What can be ticked for an answer: the points, and then the wrong ideas. */
export function checklistOf(question: Pick<Question, 'ideas'>): KnownIdea[] {
  return [...pointsOf(question), ...inOrder(question.ideas?.filter(({ wrong }) => wrong) ?? [])];
}

/** A worth on another scale, close enough that the points still add up to full marks. */
export const scaledWorth = (marks: number, factor: number): number => Number((marks * factor).toFixed(4));

/** The mark that these ideas earn: the sum of their points, as far as each list and the maximum allow. */
export function markByPoints(question: Pick<Question, 'ideas' | 'max'>, shown: readonly string[] = []): number {
  const earned = (question.ideas ?? []).filter((idea): idea is Point => isPoint(idea) && shown.includes(idea.id));
  // The scorer tries many sets of ticks for every answer, and grouping them took half of its time.
  const counted: number[] = [];
  let total = 0;
  for (const { marks, anyOf } of earned.sort((a, b) => b.marks - a.marks)) {
    if (anyOf && (counted[anyOf.list] = (counted[anyOf.list] ?? 0) + 1) > anyOf.most) continue;
    total += marks;
  }
  // To hundredths, as marks are shown, so that three worths of 3.3333 are full marks out of 10.
  return Math.min(question.max, Math.round(100 * total) / 100);
}

/** The mark of an answer that makes every point. */
export function mostByPoints(question: Pick<Question, 'ideas' | 'max'>): number {
  return markByPoints(
    question,
    question.ideas?.map(({ id }) => id),
  );
}
