import type { Answer, Question } from '../gradebook/types';
import { groupAnswers } from './group';

/** The best division in two of one group's students, or one part where their answers are all alike. */
export function splitAnswers(question: Question, answers: readonly Answer[], students: readonly string[]): string[][] {
  const chosen = new Set(students);
  const free = answers.filter(({ student }) => chosen.has(student)).map((answer) => ({ ...answer, idea: undefined }));
  const first = new Set(groupAnswers(question, free).groups[0]?.students);
  return [[...first], students.filter((student) => !first.has(student))].filter((part) => part.length > 0);
}
