// Which questions of a quiz retest which earlier ideas.
import { identitiesOf, linkOf, sameWords, wordingKey, type Identity } from '../bank';
import {
  decided,
  isPoint,
  keyOf,
  KNOWN_QUESTIONS,
  RETESTS,
  SCHEME_IDEAS,
  type Question,
  type SchemeIdea,
} from '../gradebook';
import { type Seen, type Thread } from './threads';
import type { Basis, ReadQuiz } from './types';

export interface Link {
  question: Question;
  basis: Basis;
}

const identityIn = ({ gradebook, assessment }: ReadQuiz, question: string): Identity | undefined =>
  identitiesOf(gradebook.questions, assessment.title).byQuestion.get(question);

/** Whether a question is an earlier one asked again. The same words may go with another picture, and then the bank must agree. */
function isAskedAgain(quiz: ReadQuiz, question: Question, earlier: ReadQuiz, asked: string): boolean {
  const [now, then] = [identityIn(quiz, question.id), identityIn(earlier, asked)];
  if (!now?.key || now.key !== then?.key) return false;
  if (decided(quiz.decisions, KNOWN_QUESTIONS).get(question.id)?.detached) return false;
  if (linkOf(quiz.decisions, question.id)) return true;
  const { reference } = earlier.gradebook.questions.find(({ id }) => id === asked) ?? {};
  const agrees = !reference || !question.reference || sameWords(reference, question.reference);
  return agrees && (now.basis === 'wording' || now.basis === 'model answer');
}

/** What the schemes of the earlier quizzes say of the idea. */
export function entriesOf({ ids }: Thread, before: readonly Seen[]): SchemeIdea[] {
  return before.flatMap(({ quiz, under }) =>
    under.flatMap(({ question }) =>
      ids.flatMap((id) => decided(quiz.decisions, SCHEME_IDEAS).get(keyOf(question, id)) ?? []),
    ),
  );
}

/** The teacher's word on whether a question retests the idea. */
export function saidOfLink({ decisions }: ReadQuiz, question: string, { ids }: Thread): boolean | undefined {
  return ids.flatMap((id) => decided(decisions, RETESTS).get(keyOf(question, id)) ?? []).at(0)?.linked;
}

function isInScheme(thread: Thread, quiz: ReadQuiz, { id, ideas = [] }: Question): boolean {
  const listed = ideas.filter((idea) => thread.ids.includes(idea.id));
  if (thread.isPoint) return listed.some(isPoint);
  const here = thread.seen.find((seen) => seen.quiz === quiz)?.under;
  return (
    listed.some(({ wrong }) => wrong) ||
    Boolean(here?.some(({ question, students }) => question === id && students.length > 0))
  );
}

/** The questions of the quiz at `position` that retest an idea, which was seen `before`. */
export function linksOf(thread: Thread, before: readonly Seen[], term: readonly ReadQuiz[], position: number): Link[] {
  const quiz = term[position];
  const starters = new Set(entriesOf(thread, before).map(({ starter }) => wordingKey(starter?.question ?? '')));
  starters.delete('');
  function isAgain(question: Question): boolean {
    const latest = before.findLast(
      (seen) => seen.isWrong && seen.under.some((each) => isAskedAgain(quiz, question, seen.quiz, each.question)),
    );
    if (!latest || !thread.group) return latest !== undefined;
    // Each asking has unnamed groups of its own, and only the last one's are followed.
    return !term
      .slice(latest.position + 1, position)
      .some((later) => later.gradebook.questions.some(({ id }) => isAskedAgain(quiz, question, later, id)));
  }
  function basisOf(question: Question): Basis | undefined {
    const said = saidOfLink(quiz, question.id, thread);
    if (said === false) return undefined;
    if (starters.size > 0 && starters.has(wordingKey((question.stem ?? question).text))) return 'starter';
    if (isAgain(question)) return 'again';
    if (said) return 'linked';
    return isInScheme(thread, quiz, question) ? 'scheme' : undefined;
  }
  return quiz.gradebook.questions.flatMap((question) => {
    const basis = basisOf(question);
    return basis ? { question, basis } : [];
  });
}
