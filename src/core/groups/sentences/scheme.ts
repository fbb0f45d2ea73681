import { bisector, range, sort } from 'd3-array';
import type { Answer, KnownIdea, Question } from '../../gradebook';
import { readSentences, SHOWN } from '../../reader';
import type { Meanings } from '../../vectors';
import type { Group } from '../types';
import type { Description } from './describe';
import type { Prose, Sentence } from './prose';

const byAnswer = bisector(({ answer }: Sentence) => answer);

/** Where the sentence starts for which the teacher put the answer under the idea, if they saw one. */
export const startOf = ({ ideas, starts }: Answer, idea: string): number | undefined =>
  ideas?.includes(idea) ? starts?.find((each) => each.idea === idea)?.start : undefined;

/** The ideas that there is something to know by: a name, an example, or an answer that was placed under them. */
function ideasOf({ ideas = [], examples = [] }: Question, answers: readonly Answer[]): KnownIdea[] {
  const shown = new Set([...answers, ...examples].flatMap((each) => each.ideas ?? []));
  const unlisted = [...shown].filter((id) => !ideas.some((idea) => idea.id === id)).map((id) => ({ id }));
  return [...ideas.filter(({ id, name }) => name !== undefined || shown.has(id)), ...unlisted];
}

/** A group for each of the scheme's ideas, of the answers that were placed under it or have a sentence that shows it. */
export function schemeGroups(
  question: Question,
  answers: readonly Answer[],
  { sentences }: Prose,
  describe: (rows: number[]) => Description,
  meanings?: Meanings,
): Group[] {
  const ideas = ideasOf(question, answers);
  if (ideas.length === 0) return [];
  const showings = readSentences({ ...question, ideas }, answers, meanings);
  return ideas.flatMap(({ id, name, wrong }, column): Group | [] => {
    const shown = range(answers.length).filter((at) => !answers[at].apart && showings[at][column].chance >= SHOWN);
    if (shown.length === 0) return [];
    const isSeen = (at: number): boolean => startOf(answers[at], id) !== undefined;
    const likeliestFirst = sort(
      shown,
      (at) => Number(!isSeen(at)),
      (at) => -showings[at][column].chance,
    );
    const sentenceOf = (at: number): number => {
      const start = startOf(answers[at], id) ?? showings[at][column].span.start;
      let row = byAnswer.left(sentences, at);
      while (sentences[row + 1]?.answer === at && sentences[row].span.end <= start) row++;
      return row;
    };
    const description = describe(likeliestFirst.map(sentenceOf));
    return {
      ...description,
      key: id,
      idea: id,
      name: name ?? description.name,
      ...(wrong === undefined ? { verdict: 'unknown' } : { verdict: wrong ? 'wrong' : 'right', basis: 'teacher' }),
      spans: new Map(
        shown.map((at) => [answers[at].student, (isSeen(at) ? sentences[sentenceOf(at)] : showings[at][column]).span]),
      ),
      missingWords: [],
    };
  });
}
