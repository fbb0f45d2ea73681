import { decided, type Decisions } from './decisions';
import { fatesOf } from './fates';
import { ABSENT } from './kinds';
import type { Answer, Gradebook, Question, Student } from './types';

export function isOnPaper({ questions }: { questions: readonly Question[] }): boolean {
  return questions.some(({ onPaper }) => onPaper);
}

/** Whether its answers can show ideas: in their words or, on paper, by the teacher's ticks. */
export function mayShowIdeas({ kind, onPaper = false }: Pick<Question, 'kind' | 'onPaper'>): boolean {
  return kind !== 'marks' || onPaper;
}

/** An answer on paper that has no mark or tick. Nobody has read it, so it shows neither an idea nor the lack of one. */
export function isInPile({ score, ideas, refused }: Answer, question: Pick<Question, 'onPaper'> | undefined): boolean {
  return question?.onPaper === true && score === null && !ideas && !refused?.length;
}

/** The students who are neither merged into another nor removed, the absent among them. */
export function studentsLeftIn(filed: Gradebook, decisions: Decisions): Student[] {
  const { merged, removed } = fatesOf('student', filed, decisions);
  return filed.students.filter(({ id }) => !merged.has(id) && !removed.has(id));
}

/** Those of the students who handed in no paper. A quiz is never empty, so it is never all of them. */
export function absentAmong({ students }: Pick<Gradebook, 'students'>, decisions: Decisions): Student[] {
  const said = decided(decisions, ABSENT);
  const absent = said.size > 0 ? students.filter(({ id }) => said.has(id)) : [];
  return absent.length < students.length ? absent : [];
}
