import { sum } from 'd3-array';
import { verdictOf, type Answer, type Example, type Question, type Verdict } from '../gradebook';

/** What has been said of one text, by the teacher or by a scheme. */
export interface Evidence {
  verdict: Verdict;
  /** Empty: it shows none. Unset: nobody has said. */
  ideas?: string[];
  refused?: string[];
  choice?: string;
}

function verdictOn({ model, share, ideas }: Example, question: Question): Verdict {
  if (model) return 'right';
  const known = (ideas ?? []).map((idea) => question.ideas?.find(({ id }) => id === idea));
  if (known.some((idea) => idea?.wrong)) return 'wrong';
  if (share !== undefined) return share >= 1 ? 'right' : 'wrong';
  if (known.some((idea) => idea?.wrong === undefined)) return 'unknown';
  // One point of several says nothing of the whole.
  if (known.length > 0) return sum(known, (idea) => idea?.marks ?? question.max) >= question.max ? 'right' : 'unknown';
  // An answer that shows none of a scheme's ideas does not show its right one.
  return ideas && question.ideas?.some(({ wrong }) => wrong === false) ? 'wrong' : 'unknown';
}

function evidenceOn(answer: Answer, question: Question): Evidence {
  const { ideas, apart, refused, choice, unread } = answer;
  // A reader that was fed its own suggestions would only grow surer of them.
  if (unread) return { verdict: verdictOf({ ...answer, misconception: undefined }, question), refused, choice };
  return { verdict: verdictOf(answer, question), ideas: apart ? [] : ideas, refused, choice };
}

/** By row: for each answer, and then for each example. */
export function evidenceOf(question: Question, answers: readonly Answer[], examples: readonly Example[]): Evidence[] {
  return [
    ...answers.map((answer) => evidenceOn(answer, question)),
    ...examples.map((example) => ({ ...example, verdict: verdictOn(example, question) })),
  ];
}
