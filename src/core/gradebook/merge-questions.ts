// The teacher's step of merging two questions: what stands in its way, what it hides, and what it carries over.
import { group } from 'd3-array';
import { questionsById } from './answers';
import { decided, keyOf, partsOf, set, type Change, type Decisions } from './decisions';
import { editQuestion } from './edits';
import { KINDS, MERGED, QUESTION_EDITS, SCHEME_IDEAS } from './kinds';
import { differ, showsWork } from './merges';
import { allAnswersOf, sittingOf } from './sittings';
import type { Gradebook, Question } from './types';

/** Marks out of 2 and marks out of 3 cannot stand in one column. A guessed maximum gives way. */
export function fullMarksDiffer(a: Question, b: Question): boolean {
  return !a.maxIsGuess && !b.maxIsGuess && (a.max !== b.max || Boolean(a.worthNothing) !== Boolean(b.worthNothing));
}

/** The students who, in one sitting, gave the two questions different answers or marks. */
export function answeredDifferently(gradebook: Gradebook, a: Question, b: Question): Set<string> {
  const questions = questionsById(gradebook);
  const work = allAnswersOf(gradebook).filter(
    (answer) => (answer.question === a.id || answer.question === b.id) && showsWork(answer, questions),
  );
  const students = new Set<string>();
  for (const [one, other] of group(work, (answer) => keyOf(answer.student, sittingOf(answer))).values()) {
    if (!other) continue;
    const marksDiffer = one.score !== null && other.score !== null && one.score !== other.score;
    if (marksDiffer || differ(one, other)) students.add(one.student);
  }
  return students;
}

function carriedEdit(decisions: Decisions, kept: Question, other: Question): Change[] {
  const { max, reference, referenceQuoted } = decided(decisions, QUESTION_EDITS).get(other.id) ?? {};
  const edit = {
    ...(max !== undefined && kept.maxIsGuess && { max }),
    ...(reference && !kept.reference && { reference, ...(referenceQuoted && { referenceQuoted }) }),
  };
  return Object.keys(edit).length > 0 ? [editQuestion(decisions, kept.id, edit)] : [];
}

/** Makes `other` part of `kept`, which takes over its verdicts, comments, topics and the like where it has none. */
export function mergeQuestions(decisions: Decisions, kept: Question, other: Question): Change[] {
  const kinds = KINDS.filter(({ about }) => about.join() === 'question').filter(
    (kind) => kind !== QUESTION_EDITS && kind !== MERGED.question,
  );
  const carried = kinds.flatMap((kind) =>
    [...decided(decisions, kind)].flatMap(([key, value]) => {
      const [question, ...rest] = partsOf(key);
      if (question !== other.id) return [];
      const target = keyOf(kept.id, ...rest);
      const own = decided(decisions, kind).get(target);
      if (own === undefined) return set(kind, target, value);
      return kind === SCHEME_IDEAS ? set(kind, target, { ...(value as object), ...own }) : [];
    }),
  );
  return [set(MERGED.question, other.id, kept.id), ...carriedEdit(decisions, kept, other), ...carried];
}
