// Runs in the worker, so that a long term is never loaded by the page.
import { fingerprintOf } from '../core/math';
import type { OnProgress } from '../core/progress';
import { compareText } from '../core/text';
import {
  evaluateMethods,
  findTopics,
  labelsOf,
  masteryOf,
  topicsOf,
  questionTextsOf,
  type FindOptions,
  type FoundTopics,
  type LabelledAssessment,
  type Mastery,
  type TopicEvaluation,
} from '../core/topics';
import type { Meanings } from '../core/vectors';
import { remembered, type ResultKey } from '../db/results';
import { loadTerm, type TermEntry } from './term';

export interface ClassTopics extends FoundTopics {
  /** The texts whose sentence vectors would improve them. */
  wordings: string[];
}

/** All that the topic methods read: wording, answers, marks and labels, and which texts have a meaning. */
function stampOf(quizzes: LabelledAssessment[], { meanings, ...options }: FindOptions): string {
  const read = quizzes.map(({ gradebook: { questions, answers }, labels }) =>
    fingerprintOf([
      questions.map(({ id, text, kind, max, reference }) => [id, text, kind, max, reference]),
      answers.map(({ student, question, text, score }) => [student, question, text, score]),
      [...labels].sort(([a], [b]) => compareText(a, b)),
    ]),
  );
  return fingerprintOf([read, options, [...(meanings?.keys() ?? [])]]);
}

/** The result is kept under `key` until its inputs change. */
export async function findTopicsInClass(
  key: ResultKey,
  open: TermEntry,
  options: FindOptions,
  onProgress: OnProgress,
): Promise<ClassTopics> {
  const term = await loadTerm(open.assessment.classId, { open, borrow: false });
  // Only the other quizzes' labels lead to suggestions, so naming a group here changes nothing.
  const labelled = term.map((quiz) => ({
    gradebook: quiz.gradebook,
    labels: quiz === open ? new Map() : labelsOf(quiz.decisions),
  }));
  const focused = { ...options, focus: term.indexOf(open) };
  return remembered({ ...key, stamp: stampOf(labelled, focused) }, () => ({
    ...findTopics(labelled, focused, onProgress),
    wordings: questionTextsOf(term.map(({ gradebook }) => gradebook)),
  }));
}

/** The result is kept under `key` until its inputs change. */
export function evaluateTopicMethods(
  key: ResultKey,
  quiz: LabelledAssessment,
  meanings?: Meanings,
  onProgress?: OnProgress,
): Promise<TopicEvaluation> {
  return remembered({ ...key, stamp: stampOf([quiz], { meanings }) }, () =>
    evaluateMethods(quiz, meanings, onProgress),
  );
}

export interface ClassMastery {
  topics: Mastery[];
  /** Students' names, by id. */
  names: Map<string, string>;
}

export async function masteryInClass(open: TermEntry): Promise<ClassMastery> {
  const term = await loadTerm(open.assessment.classId, { open, borrow: false });
  return {
    topics: masteryOf(term.map(({ gradebook, decisions }) => ({ gradebook, topics: topicsOf(gradebook, decisions) }))),
    names: new Map(term.flatMap(({ gradebook }) => gradebook.students.map(({ id, name }) => [id, name]))),
  };
}
