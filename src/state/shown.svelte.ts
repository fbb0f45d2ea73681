import { SvelteMap } from 'svelte/reactivity';
import { answersByQuestion, gradebookIn, type Answer, type Period, type Quiz, type Student } from '../core/gradebook';
import type { AnswerIndex } from '../core/ideas';
import { route, routeParams } from './route.svelte';

/** The part of a quiz that is on the screen: one period, or all of it. Nothing is learnt from it. */
export interface Shown extends Quiz, AnswerIndex {
  students: ReadonlyMap<string, Student>;
  answer(student: string, question: string): Answer | undefined;
}

const NARROWED = ['overview', 'papers', 'question', 'across', 'marking', 'students', 'present'];
const WHOLE_TABS = ['export', 'scorers'];

/** Whether the open screen can show one period. Any other shows them all, whichever is picked. */
export function screenNarrows(): boolean {
  const [current, [, tab]] = [route(), routeParams()];
  if (current.page !== 'quiz' || (current.screen === 'marking' && WHOLE_TABS.includes(tab))) return false;
  return NARROWED.includes(current.screen);
}

// By quiz id: a section of the period that is picked. It lasts as long as the tab, so two tabs can show two periods.
const picks = new SvelteMap<string, string | null>();
const storageKey = (quiz: string): string => `reteach-period ${quiz}`;
const keyOf = ({ sections }: Period): string => sections[0] ?? '';

export function pickedPeriod(quiz: string, periods: readonly Period[]): Period | undefined {
  const key = picks.has(quiz) ? picks.get(quiz) : sessionStorage.getItem(storageKey(quiz));
  return periods.find((period) => keyOf(period) === key || period.sections.some((section) => section === key));
}

/** With no period, all are shown. */
export function pickPeriod(quiz: string, period?: Period): void {
  picks.set(quiz, period ? keyOf(period) : null);
  if (period) sessionStorage.setItem(storageKey(quiz), keyOf(period));
  else sessionStorage.removeItem(storageKey(quiz));
}

export function shownIn(whole: Shown, period: Period | undefined): Shown {
  if (!period) return whole;
  const gradebook = gradebookIn(whole.gradebook, period);
  const answers = new Map(answersByQuestion(gradebook).map(([{ id }, own]) => [id, own]));
  return {
    assessment: whole.assessment,
    decisions: whole.decisions,
    gradebook,
    questions: whole.questions,
    students: new Map(gradebook.students.map((student) => [student.id, student])),
    answersTo: (question) => answers.get(question) ?? [],
    answersOf: (question, students) =>
      whole.answersOf(
        question,
        [...students].filter((id) => period.students.has(id)),
      ),
    answer: (student, question) => (period.students.has(student) ? whole.answer(student, question) : undefined),
  };
}
