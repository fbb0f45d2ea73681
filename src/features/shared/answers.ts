import { group } from 'd3-array';
import { isInPile, wordsWithChoice, type Answer, type Question } from '../../core/gradebook';
import type { AnswerId, Card, Finding } from '../../core/ideas';
import type { Span } from '../../core/text';
import type { Workspace } from '../../state/workspace.svelte';
import { compareNames } from '../../ui/format';

export { wordsOf, wordsWithChoice } from '../../core/gradebook';

/** Where an answer shows the idea of these cards, if it was read by sentence. Its text is as `wordsWithChoice` gives it. */
export function sentenceOn(cards: readonly Card[], answer: Answer): Span[] | undefined {
  const span = cards.find(({ question }) => question === answer.question)?.spans?.get(answer.student);
  return span && wordsWithChoice(answer) === answer.text ? [span] : undefined;
}

export function answersAt(workspace: Workspace, ids: readonly AnswerId[]): Answer[] {
  return ids
    .map(({ student, question }) => workspace.answer(student, question))
    .filter((answer) => answer !== undefined);
}

/** The questions that the answers are to, the one with the most first. */
export function byQuestion(answers: readonly Answer[]): [string, Answer[]][] {
  return [...group(answers, ({ question }) => question)].sort((a, b) => b[1].length - a[1].length);
}

/** The shown answers to a question, but for papers that are still in the pile. */
export function answersRead({ shown }: Workspace, question: Question): Answer[] {
  return shown.answersTo(question.id).filter((answer) => !isInPile(answer, question));
}

/** Where a question's undecided points are ticked. A paper that is marked has left the pile, and is under Review. */
export function linkToTicks(workspace: Workspace, question: string): string {
  return workspace.link('marking', ...(workspace.isOnPaper ? ['-', 'review'] : []), question);
}

/** How many of the students shown were given any of the questions under which an idea turns up. */
export function answeredAny({ shown }: Workspace, { cards }: Finding): number {
  const students = new Set<string>();
  for (const { question } of cards) {
    const asked = shown.questions.get(question);
    for (const answer of shown.answersTo(question)) if (!isInPile(answer, asked)) students.add(answer.student);
    if (students.size === shown.students.size) break;
  }
  return students.size;
}

/** Students' names, in alphabetical order. `names` are those of `namesIn`, which tell namesakes apart. */
export function namesOf(names: ReadonlyMap<string, string>, students: string[]): string[] {
  return students.map((id) => names.get(id) ?? id).sort(compareNames);
}
