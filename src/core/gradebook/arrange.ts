import { isExcused } from './answers';
import { decided, type DecisionKind, type Decisions } from './decisions';
import { fatesOf, withClassmates } from './fates';
import { ABSENT, COUNTED_SITTINGS, KNOWN_AS, MERGED, REMOVED } from './kinds';
import { withMergedQuestions, withMergedStudents } from './merges';
import { pairingEdits, withPairs } from './pairs';
import { absentAmong } from './paper';
import { withAnswers, withCountedSittings } from './sittings';
import type { Gradebook } from './types';

/** The decisions that say which students, questions and answers there are. */
export const ARRANGING_KINDS: readonly DecisionKind<unknown>[] = [
  ABSENT,
  COUNTED_SITTINGS,
  KNOWN_AS,
  ...Object.values(MERGED),
  ...Object.values(REMOVED),
];

/** Stands for all that `arrange` reads of the decisions. A mark or a model answer leaves it as it is. */
export function arrangingStamp(decisions: Decisions): string {
  return JSON.stringify([pairingEdits(decisions), ARRANGING_KINDS.map((kind) => [...decided(decisions, kind)])]);
}

function withoutExcused(gradebook: Gradebook): Gradebook {
  if (!gradebook.answers.some(isExcused) && !gradebook.otherSittings?.some(isExcused)) return gradebook;
  return withAnswers(gradebook, (answers) => answers.filter((answer) => !isExcused(answer)));
}

function without(gradebook: Gradebook, students: Set<string>, questions: Set<string>): Gradebook {
  if (students.size + questions.size === 0) return gradebook;
  return {
    ...withAnswers(gradebook, (answers) =>
      answers.filter(({ student, question }) => !students.has(student) && !questions.has(question)),
    ),
    students: gradebook.students.filter(({ id }) => !students.has(id)),
    questions: gradebook.questions.filter(({ id }) => !questions.has(id)),
  };
}

/**
 * The students, questions and answers that the teacher's removals, absences, merges and choice of sittings leave, with
 * each explanation paired with its choice. Marks are the file's.
 */
export function arrange(filed: Gradebook, decisions: Decisions): Gradebook {
  const [students, questions] = [fatesOf('student', filed, decisions), fatesOf('question', filed, decisions)];
  const kept = without(withoutExcused(withClassmates(filed, decisions)), students.removed, questions.removed);
  // Questions go first, so that two students who answered the two copies of one are seen to overlap.
  const chosen = withCountedSittings(withMergedQuestions(kept, questions.merged), decisions);
  // A merge brings more sittings to choose from.
  const merged =
    students.merged.size > 0 ? withCountedSittings(withMergedStudents(chosen, students.merged), decisions) : chosen;
  const absent = new Set(absentAmong(merged, decisions).map(({ id }) => id));
  return withPairs(without(merged, absent, new Set()), filed.questions, questions, decisions);
}
