// One question of a quiz, as importing and exporting look at it.
import { group } from 'd3-array';
import {
  allAnswersOf,
  decided,
  editQuestion,
  judgeByMarks,
  keyOf,
  QUESTION_EDITS,
  SCHEME_IDEAS,
  unset,
  verdictOf,
  type Answer,
  type Change,
  type Decisions,
  type Gradebook,
  type Question,
} from '../../core/gradebook';
import { compareText, countUses } from '../../core/text';

const MOST_OPTIONS = 12;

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

/** The verdict that the marks give to the answers under an idea. */
export function markedAsWrong(idea: string, target: Target): boolean | undefined {
  const verdicts = placedUnder(idea, target).map((answer) => verdictOf(answer, target.question));
  const verdict = judgeByMarks(verdicts)?.verdict ?? 'unknown';
  return verdict === 'unknown' ? undefined : verdict === 'wrong';
}

/** The ids of the question's ideas: those that an answer is under, or that came from elsewhere. An emptied card is none. */
export function ideasUnder({ question, answers }: Target, decisions: Decisions): string[] {
  const brought = (question.ideas ?? []).filter(({ id }) => {
    const { source, examples = [] } = decided(decisions, SCHEME_IDEAS).get(keyOf(question.id, id)) ?? {};
    return source !== undefined || examples.length > 0;
  });
  return [...new Set([...answers.flatMap(({ ideas = [] }) => ideas), ...brought.map(({ id }) => id)])];
}

/** Takes ideas that no answer is under out of the question's scheme. The answers that show none go with the last. */
export function removeIdeas(target: Target, decisions: Decisions, unwanted: readonly string[]): Change[] {
  const { id } = target.question;
  const gone = unwanted.filter((idea) => placedUnder(idea, target).length === 0);
  const left = ideasUnder(target, decisions)
    .filter((idea) => !gone.includes(idea))
    .flatMap((idea) => decided(decisions, SCHEME_IDEAS).get(keyOf(id, idea))?.examples ?? []);
  const edit = decided(decisions, QUESTION_EDITS).get(id);
  const others = left.length > 0 ? edit?.others : undefined;
  const kept = new Set([...left, ...(others ?? [])]);
  const invented = edit?.invented?.filter((text) => kept.has(text));
  return [
    ...gone.map((idea) => unset(SCHEME_IDEAS, keyOf(id, idea))),
    ...(edit ? [editQuestion(decisions, id, { others, invented })] : []),
  ];
}
