// The things that Sort asks, one at a time. A step is a snapshot, so it holds still whatever is found meanwhile.
import { groups } from 'd3-array';
import { SvelteSet } from 'svelte/reactivity';
import { answerKey, verdictOf, wordsWithChoice, type Answer, type Question } from '../../core/gradebook';
import {
  answersToPick,
  cardsToSort,
  excerptOf,
  isUnchecked,
  leftOvers,
  membersToSort,
  mergeTargets,
  proposedMerge,
  questionsToKey,
  sortingKeys,
  type Card,
  type Holdings,
  type QuestionHoldings,
} from '../../core/ideas';
import type { Workspace } from '../../state/workspace.svelte';

/** "Which answer is right?" */
export interface KeyStep {
  kind: 'key';
  question: Question;
  answers: Answer[];
}

export interface CardStep {
  kind: 'card';
  question: Question;
  card: Card;
  /** Each wording with those who gave it, the doubtful first. */
  members: [text: string, answers: Answer[]][];
  /** The wordings that the teacher has tapped out. */
  strays: SvelteSet<string>;
  targets: Card[];
  proposed?: Card;
}

/** An answer that is like no other. */
export interface SingleStep {
  kind: 'single';
  question: Question;
  answer: Answer;
  targets: Card[];
}

export type Step = KeyStep | CardStep | SingleStep | { kind: 'end' };

/** What is still to be asked, in order. */
export interface Agenda {
  keys: Question[];
  cards: Card[];
  singles: Answer[];
}

export function agendaOf(workspace: Workspace, holdings: Holdings, skipped: ReadonlySet<string>): Agenda {
  return {
    keys: questionsToKey(workspace, holdings).filter(({ id }) => !skipped.has(id)),
    cards: cardsToSort(holdings, skipped),
    // Only the end wants these, and a large quiz has many.
    get singles() {
      return leftOvers(holdings)
        .filter((id) => !skipped.has(answerKey(id)))
        .flatMap(({ student, question }) => workspace.answer(student, question) ?? [])
        .filter((answer) => verdictOf(answer, workspace.questions.get(answer.question) as Question) !== 'right');
    },
  };
}

function cardStep(workspace: Workspace, question: Question, card: Card, cards: Card[]): CardStep {
  const answers = workspace.answersOf(question.id, membersToSort(card).toReversed());
  const other = isUnchecked(card) ? proposedMerge(card, cards) : undefined;
  const wasRefused = answers.some(({ refused }) => other?.idea !== undefined && refused?.includes(other.idea));
  const targets = mergeTargets(cards, card);
  const proposed = wasRefused ? undefined : other;
  return {
    kind: 'card',
    question,
    card,
    members: groups(answers, (answer) => (card.spans ? excerptOf(answer, card) : wordsWithChoice(answer))),
    strays: new SvelteSet(),
    targets,
    proposed,
  };
}

export function firstStep(workspace: Workspace, holdings: Holdings, agenda: Agenda, withSingles: boolean): Step {
  const under = (id: string): [Question, QuestionHoldings] => [
    workspace.questions.get(id) as Question,
    holdings.get(id) as QuestionHoldings,
  ];
  if (agenda.keys.length > 0) {
    const [question, found] = under(agenda.keys[0].id);
    return { kind: 'key', question, answers: answersToPick(workspace, found) };
  }
  if (agenda.cards.length > 0) {
    const [question, { cards }] = under(agenda.cards[0].question);
    return cardStep(workspace, question, agenda.cards[0], cards);
  }
  const answer = withSingles ? agenda.singles.at(0) : undefined;
  if (!answer) return { kind: 'end' };
  const [question, { cards }] = under(answer.question);
  return { kind: 'single', question, answer, targets: mergeTargets(cards) };
}

/** What to remember of a step that is skipped. */
export function skipKeysOf(step: Step): string[] {
  if (step.kind === 'end') return [];
  if (step.kind === 'card') return sortingKeys(step.card);
  return [step.kind === 'key' ? step.question.id : answerKey(step.answer)];
}

/** The answers of a card's step that were tapped out, or those that were kept, the surest first. */
export function answersOn({ members, strays }: CardStep, which: 'strays' | 'kept'): Answer[] {
  return members
    .filter(([text]) => strays.has(text) === (which === 'strays'))
    .flatMap(([, answers]) => answers)
    .reverse();
}

export const studentsOf = (step: CardStep, which: 'strays' | 'kept'): string[] =>
  answersOn(step, which).map(({ student }) => student);

/** What stands decided about the subject of a step. Once that changes, the step is out of date. */
export function standingOf(workspace: Workspace, step: Step): string {
  if (step.kind === 'end') return '';
  const question = workspace.questions.get(step.question.id);
  if (!question || step.kind === 'key') return JSON.stringify([question?.kind, question?.reference]);
  const students = step.kind === 'card' ? membersToSort(step.card) : [step.answer.student];
  return JSON.stringify([
    step.kind === 'card' && question.ideas?.find(({ id }) => id === step.card.idea),
    question.kind,
    question.reference,
    workspace
      .answersOf(question.id, students)
      .map(({ text, ideas, refused, loose, apart }) => [text, ideas, refused, loose, apart]),
  ]);
}
