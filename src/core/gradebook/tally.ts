import { saysNothing } from './blank';
import { outdatedMarks } from './edits';
import type { Quiz } from './quiz';
import type { Answer, Question } from './types';

export type Outcome = 'right' | 'partly' | 'wrong' | 'unmarked' | 'blank';
export type Tally = Record<Outcome, number>;

/** How an answer stands by its mark. One that says nothing and earned nothing is blank, not wrong. */
export function outcomeOf(answer: Answer, question: Question): Outcome {
  const { score } = answer;
  if (score !== null && score > 0) return score >= question.max ? 'right' : 'partly';
  if (!question.onPaper && saysNothing(answer, question) && (question.kind !== 'marks' || score === null))
    return 'blank';
  return score === null ? 'unmarked' : 'wrong';
}

export function tally(answers: readonly Answer[], question: Question): Tally {
  const counts: Tally = { right: 0, partly: 0, wrong: 0, unmarked: 0, blank: 0 };
  for (const answer of answers) counts[outcomeOf(answer, question)]++;
  return counts;
}

/** How many answers to each question wait for a mark, by its id. */
export function waitingCounts({ gradebook, decisions }: Quiz): Map<string, number> {
  const counts = new Map(gradebook.questions.map(({ id }) => [id, 0]));
  const changed = outdatedMarks(gradebook, decisions).map(({ answer }) => answer);
  const free = new Set(gradebook.questions.flatMap(({ id, worthNothing }) => (worthNothing ? id : [])));
  const isUnmarked = ({ question, score }: Answer): boolean => score === null && !free.has(question);
  for (const { question } of gradebook.answers
    .filter(isUnmarked)
    .concat(changed.filter((answer) => !isUnmarked(answer))))
    counts.set(question, (counts.get(question) ?? 0) + 1);
  return counts;
}
