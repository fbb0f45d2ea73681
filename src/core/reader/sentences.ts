import { greatest, range } from 'd3-array';
import type { Answer, Question } from '../gradebook';
import { dotRow, sigmoid } from '../math';
import { sentenceSpans, type Span } from '../text';
import type { Meanings } from '../vectors';
import { learnIdea } from './ideas';
import { spaceOf } from './space';

/** The reader's view of whether one answer shows one idea. */
export interface Showing {
  idea: string;
  /** It is 0 or 1 where the teacher has said. */
  chance: number;
  /** The sentence of the answer's text that shows it best. */
  span: Span;
}

/** The chance from which an answer is suggested as showing an idea. */
export const SHOWN = 0.5;

/** By answer: a `Showing` for each of the question's ideas, in their order. An answer may show any number of them. */
export function readSentences(question: Question, answers: readonly Answer[], meanings?: Meanings): Showing[][] {
  const ideas = question.ideas ?? [];
  const spans = answers.map(({ text }) => sentenceSpans(text));
  const sentences = answers.flatMap(({ text }, at) => spans[at].map(({ start, end }) => text.slice(start, end)));
  const named = ideas.flatMap(({ id, name = id, accept = [] }) =>
    [name, ...accept].map((text) => ({ text, ideas: [id] })),
  );
  const space = spaceOf({ ...question, examples: [...(question.examples ?? []), ...named] }, sentences, meanings);
  const rows = range(space.size, space.size + space.examples.length);
  const weights = ideas.map(({ id }) => {
    const shows = (row: number): boolean => space.examples[row - space.size].ideas?.includes(id) ?? false;
    const [showing, notShowing] = [rows.filter(shows), rows.filter((row) => !shows(row))];
    return learnIdea(space.likeness(), { showing, notShowing, undecided: range(space.size) });
  });
  let row = 0;
  return answers.map((answer, at) => {
    const own = spans[at].map((span) => ({ span, row: row++ }));
    return ideas.map(({ id }, column) => {
      const fitOf = ({ row }: { row: number }): number => dotRow(space.likeness(), row, weights[column]);
      const best = greatest(own, fitOf) ?? own[0];
      const said = answer.ideas?.includes(id) ? 1 : answer.refused?.includes(id) ? 0 : undefined;
      return { idea: id, chance: said ?? sigmoid(12 * (fitOf(best) - 0.2)), span: best.span };
    });
  });
}
