import { answerKey } from './answers';
import { decided, set, type Change, type DecisionKind, type Decisions } from './decisions';
import type { Answer, Gradebook, Idea, Question } from './types';

/** A decision on an answer keeps the text that it was about, so that a changed answer can be flagged. */
interface AboutText {
  text: string;
}

export interface Mark extends AboutText {
  score: number;
  /** The teacher accepted a suggestion, and may not have read the answer. */
  accepted?: boolean;
}

export interface Placement extends AboutText {
  /** An idea's key, or null for "in no group". */
  idea: string | null;
}

export type QuestionEdit = Partial<Pick<Question, 'kind' | 'max' | 'reference'>>;

/** By answer key. */
export const MARKS: DecisionKind<Mark> = { name: 'mark', scope: 'assessment' };
/** By answer key. */
export const PLACEMENTS: DecisionKind<Placement> = { name: 'placement', scope: 'assessment' };
/** By question id. */
export const QUESTION_EDITS: DecisionKind<QuestionEdit> = { name: 'question', scope: 'assessment' };
/** By idea key. */
export const IDEAS: DecisionKind<Idea> = { name: 'idea', scope: 'class' };

export function markAnswer(answer: Answer, score: number, accepted = false): Change {
  return set(MARKS, answerKey(answer), { score, text: answer.text, ...(accepted && { accepted }) });
}

export function placeAnswer(answer: Answer, idea: string | null): Change {
  return set(PLACEMENTS, answerKey(answer), { idea, text: answer.text });
}

export function editQuestion(decisions: Decisions, question: string, edit: QuestionEdit): Change {
  return set(QUESTION_EDITS, question, { ...decided(decisions, QUESTION_EDITS).get(question), ...edit });
}

/**
 * The gradebook as the teacher has it: the file's contents with the decisions laid over them.
 * A decision about a text that has since changed is kept, but does not apply.
 */
export function applyDecisions(gradebook: Gradebook, decisions: Decisions): Gradebook {
  const marks = decided(decisions, MARKS);
  const placements = decided(decisions, PLACEMENTS);
  const edits = decided(decisions, QUESTION_EDITS);
  const ideas = decided(decisions, IDEAS);

  const questions = gradebook.questions.map((question) => {
    const edit = edits.get(question.id);
    return edit ? { ...question, ...edit, maxIsGuess: question.maxIsGuess && edit.max === undefined } : question;
  });
  if (marks.size + placements.size + ideas.size === 0) return { ...gradebook, questions };

  const answers = gradebook.answers.map((answer) => {
    const key = answerKey(answer);
    const mark = marks.get(key);
    const placement = placements.get(key);
    let result = answer;
    if (mark?.text === answer.text) result = { ...result, score: mark.score, misconception: undefined };
    if (placement?.text === answer.text) {
      result = { ...result, idea: placement.idea ?? undefined, apart: placement.idea === null };
    }
    const wrong = result.idea === undefined ? undefined : ideas.get(result.idea)?.wrong;
    return wrong === undefined ? result : { ...result, misconception: wrong };
  });
  return { ...gradebook, questions, answers };
}

/** The answers whose text has changed since the teacher marked them, each with that mark. */
export function outdatedMarks(gradebook: Gradebook, decisions: Decisions): { answer: Answer; mark: Mark }[] {
  const marks = decided(decisions, MARKS);
  if (marks.size === 0) return [];
  return gradebook.answers.flatMap((answer) => {
    const mark = marks.get(answerKey(answer));
    return mark && mark.text !== answer.text ? [{ answer, mark }] : [];
  });
}

/** Every idea of the class, by key: those the teacher named here, and those that the file names. */
export function ideasOf(gradebook: Gradebook, decisions: Decisions): Map<string, Idea> {
  const ideas = new Map(decided(decisions, IDEAS));
  for (const { idea } of gradebook.answers) if (idea !== undefined && !ideas.has(idea)) ideas.set(idea, { name: idea });
  return ideas;
}
