// One question of a quiz, as importing and exporting look at it.
import { group } from 'd3-array';
import {
  allAnswersOf,
  decided,
  isExact,
  judgeByKey,
  judgeByMarks,
  keyOf,
  MOST_OPTIONS,
  pointsOf,
  sameAnswers,
  SCHEME_IDEAS,
  verdictOf,
  type Answer,
  type Decisions,
  type Gradebook,
  type Question,
  type Verdict,
} from '../../core/gradebook';
import { compareText, countUses } from '../../core/text';

/** A question with the decisions applied, and its answers in every sitting. */
export interface Target {
  question: Question;
  answers: readonly Answer[];
}

/** By question id, in the quiz's order. */
export function targetsIn(gradebook: Gradebook): Map<string, Target> {
  const answers = group(allAnswersOf(gradebook), ({ question }) => question);
  return new Map(
    gradebook.questions.map((question) => [question.id, { question, answers: answers.get(question.id) ?? [] }]),
  );
}

/** A file lists no options, so they are what was chosen. What one student alone gave may have been typed under "Other". */
export function optionsOf({ question, answers }: Target): string[] {
  // Under an explanation, `choice` is the answer to another question, which may be a written one.
  const chosen = question.explains
    ? []
    : answers.map(({ choice, text }) => choice ?? (question.kind === 'choice' ? text : ''));
  const uses = countUses([chosen.filter(Boolean)]);
  if (uses.size > MOST_OPTIONS) return [];
  return [...uses].flatMap(([option, count]) => (count > 1 ? option : [])).sort(compareText);
}

export function placedUnder(idea: string, { answers }: Target): Answer[] {
  return answers.filter(({ ideas }) => ideas?.includes(idea));
}

/** What the model answer says of some options or bare numbers, where it says the same of all. */
function verdictByKey(placed: Answer[], { question, answers }: Target): Verdict {
  if (placed.length === 0 || !placed.every((answer) => isExact(answer, question))) return 'unknown';
  const judge = judgeByKey(question, answers, sameAnswers(question, answers));
  const [verdict, other] = new Set(placed.map(({ text }) => judge(text)));
  return other === undefined ? verdict : 'unknown';
}

/** The verdict that an idea has without the teacher's word: by its answers' marks or, while they have none, by the key. */
export function markedAsWrong(idea: string, target: Target): boolean | undefined {
  const placed = placedUnder(idea, target);
  const verdicts = placed.map((answer) => verdictOf(answer, target.question));
  const isMarked = verdicts.some((each) => each !== 'unknown');
  const verdict = isMarked
    ? (judgeByMarks(placed, target.question)?.verdict ?? 'unknown')
    : verdictByKey(placed, target);
  return verdict === 'unknown' ? undefined : verdict === 'wrong';
}

/** The ids of the question's ideas: its points in order, and those that an answer is under or that came from elsewhere. */
export function ideasUnder({ question, answers }: Target, decisions: Decisions): string[] {
  const brought = (question.ideas ?? []).filter(({ id }) => {
    const { source, examples = [] } = decided(decisions, SCHEME_IDEAS).get(keyOf(question.id, id)) ?? {};
    return source !== undefined || examples.length > 0;
  });
  const points = pointsOf(question).map(({ id }) => id);
  return [...new Set([...points, ...answers.flatMap(({ ideas = [] }) => ideas), ...brought.map(({ id }) => id)])];
}
