// A simulated teacher at the Sort screen, who knows the experts' name for each answer.
import { greatest, group } from 'd3-array';
import {
  answerKey,
  answersByQuestion,
  applyDecisions,
  decided,
  IDEAS,
  NO_DECISIONS,
  withChanges,
} from '../../src/core/gradebook';
import type { Change, Decisions, Gradebook } from '../../src/core/gradebook';
import { groupAnswers, type QuestionGroups } from '../../src/core/groups';
import {
  cardsToSort,
  edits,
  holdingsOf,
  leftOvers,
  membersToSort,
  mergeTargets,
  sortingKeys,
} from '../../src/core/ideas';
import type { Card, EditContext, Holdings } from '../../src/core/ideas';
import type { Meanings } from '../../src/core/vectors';

/** By answer key. The experts leave many wrong answers without one. */
export type Names = ReadonlyMap<string, string>;

/** The screen after so many actions. */
export interface Moment {
  actions: number;
  holdings: Holdings;
}

interface Step {
  question: string;
  actions: number;
  changes: Change[];
}

/**
 * Goes through the cards in the screen's order, and then the single answers. A card becomes the idea that most of its
 * answers show, and is skipped if they show none. Each tap on an answer is an action, and so is each verdict, skip and
 * "Only these". "Same as" is one where it is proposed, and otherwise two.
 */
export function* sortByNames(
  filed: Gradebook,
  names: Names,
  unnamed: 'stray' | 'unknown',
  meanings?: Meanings,
): Generator<Moment> {
  let decisions: Decisions = NO_DECISIONS;
  let [actions, ids] = [0, 0];
  const skipped = new Set<string>();
  const found = new Map<string, QuestionGroups>();
  const nameOf = (question: string, student: string): string | undefined => names.get(answerKey({ student, question }));
  const commonestOn = (question: string, students: string[]): string | undefined =>
    greatest(
      group(students, (student) => nameOf(question, student)),
      ([name, { length }]) => (name ? length : 0),
    )?.[0];
  const namesake = (cards: Card[], name: string | undefined): Card | undefined =>
    name ? cards.find(({ idea, question, students }) => idea && commonestOn(question, students) === name) : undefined;

  function onCard(context: EditContext, card: Card): Step {
    const { question } = card;
    const members = membersToSort(card);
    const isKnown = card.idea !== undefined && card.students.length > 0;
    const name = commonestOn(question, isKnown ? card.students : members);
    const strays = members.filter(
      (student) => (nameOf(question, student) ?? (unnamed === 'stray' ? '' : name)) !== name,
    );
    if (!isKnown && !name) {
      for (const key of sortingKeys(card)) skipped.add(key);
      return { question, actions: 1, changes: [] };
    }
    const sameAs = isKnown
      ? undefined
      : namesake(mergeTargets(context.holdings.get(question)?.cards ?? [], card), name);
    const taps = Math.min(strays.length, members.length - strays.length + 1);
    const changes = edits.settle(context, card, sameAs ? { strays, sameAs } : { strays, verdict: 'wrong' });
    return { question, changes, actions: taps + (sameAs && sameAs.key !== card.sameAs ? 2 : 1) };
  }

  function onSingle(context: EditContext): Step | undefined {
    const id = leftOvers(context.holdings).find((each) => !skipped.has(answerKey(each)));
    if (!id) return undefined;
    skipped.add(answerKey(id));
    const target = namesake(context.holdings.get(id.question)?.cards ?? [], names.get(answerKey(id)));
    const answers = context.gradebook.answers.filter((answer) => answerKey(answer) === answerKey(id));
    return { question: id.question, actions: 1, changes: target ? edits.move(context, answers, target) : [] };
  }

  for (;;) {
    const gradebook = applyDecisions(filed, decisions);
    for (const [question, answers] of answersByQuestion(gradebook))
      if (!found.has(question.id)) found.set(question.id, groupAnswers(question, answers, meanings));
    const holdings = holdingsOf({ gradebook, decisions }, [...found.values()]);
    yield { actions, holdings };
    const context = { gradebook, decisions, holdings, ideas: decided(decisions, IDEAS), newId: () => `idea ${ids++}` };
    const card = cardsToSort(holdings, skipped).at(0);
    const step = card ? onCard(context, card) : onSingle(context);
    if (!step) return;
    actions += step.actions;
    decisions = withChanges(decisions, step.changes);
    if (step.changes.length > 0) found.delete(step.question);
  }
}
