import { group } from 'd3-array';
import { compareText, readableMaths } from '../text';
import { keyOf, partsOf } from './decisions';
import type { Answer, Gradebook, Origin, Question } from './types';

/** Identifies an answer within its assessment, across re-imports. */
export function answerKey({ student, question }: Pick<Answer, 'student' | 'question'>): string {
  return keyOf(question, student);
}

/** The student, question and sitting that the reading has for an answer, whatever has been merged since. */
export function originOf({ student, question, sitting, movedFrom }: Answer): Origin {
  return movedFrom ?? { student, question, sitting };
}

const keyAt = (origin: Origin): string =>
  origin.sitting ? keyOf(answerKey(origin), origin.sitting) : answerKey(origin);

/** The key of the decisions on an answer. It is the answer's origin, so neither a retake nor a merge disturbs them. */
export function decisionKey(answer: Answer): string {
  return keyAt(answer.movedFrom ?? answer);
}

const subjects = new WeakMap<ReadonlyMap<string, unknown>, Map<string, Map<string, unknown>>>();

/** Whether any key is about this student's answer to this question. It saves building a key for every answer of a quiz. */
export function mayBeIn(values: ReadonlyMap<string, unknown>, { question, student }: Origin): boolean {
  let known = subjects.get(values);
  if (!known) {
    const parts = Array.from(values.keys(), partsOf);
    subjects.set(
      values,
      (known = group(
        parts,
        ([asked]) => asked,
        ([, answered]) => answered,
      )),
    );
  }
  return known.get(question)?.has(student) ?? false;
}

/** The decision on an answer's present text: its own, or else that on a copy of it. */
export function decisionOn<Value extends { text: string }>(
  answer: Answer,
  values: ReadonlyMap<string, Value>,
): Value | undefined {
  if (values.size === 0 || !(answer.copies || mayBeIn(values, answer.movedFrom ?? answer))) return undefined;
  const own = values.get(decisionKey(answer));
  if (own?.text === answer.text) return own;
  return answer.copies?.map((copy) => values.get(keyAt(copy))).find((value) => value?.text === answer.text);
}

/** A newer file may have brought a mark or an answer after all. */
export function isExcused({ excused = false, score, text }: Answer): boolean {
  return excused && score === null && text === '';
}

/** Whether the teacher has yet to say which idea, if any, the answer shows. */
export function isUnplaced({ ideas, apart }: Answer): boolean {
  return ideas === undefined && !apart;
}

/** Whether the answer shows a misconception (the paper's M), or undefined where nobody has said. */
export function showsMisconception(answer: Answer, question: Question): boolean | undefined {
  return answer.misconception ?? (answer.score === null ? undefined : answer.score < question.max);
}

export function questionsById(gradebook: Gradebook): Map<string, Question> {
  return new Map(gradebook.questions.map((question) => [question.id, question]));
}

/** Every question with its answers, in the gradebook's order. */
export function answersByQuestion(gradebook: Gradebook): [Question, Answer[]][] {
  const answers = new Map(gradebook.questions.map(({ id }): [string, Answer[]] => [id, []]));
  for (const answer of gradebook.answers) answers.get(answer.question)?.push(answer);
  return gradebook.questions.map((question) => [question, answers.get(question.id) ?? []]);
}

/** The same gradebook in an order that owes nothing to the file's, so that a seeded method cannot depend on it. */
export function inCanonicalOrder(gradebook: Gradebook): Gradebook {
  return {
    students: gradebook.students.toSorted((a, b) => compareText(a.id, b.id)),
    questions: gradebook.questions.toSorted((a, b) => compareText(a.id, b.id)),
    answers: gradebook.answers.toSorted(
      (a, b) => compareText(a.question, b.question) || compareText(a.student, b.student),
    ),
  };
}

/** What the student wrote or, where they only chose an option, that option. */
export function wordsOf({ text, choice = '' }: Answer): string {
  // An option may be a formula. A backslash further in may be a student's own, as in a line of code.
  return /^[\\$]/.test(text) ? readableMaths(text) : text || choice;
}

/** The same, with a reason after the option that it explains. */
export function wordsWithChoice(answer: Answer): string {
  return answer.text && answer.choice ? `${answer.choice}: ${wordsOf(answer)}` : wordsOf(answer);
}
