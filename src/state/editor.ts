import { markAnswer, MARKS, withFollowingMarks, type Answer, type Change, type Question } from '../core/gradebook';
import {
  edits,
  excerptOf,
  heirOf,
  holdsSeveralIdeas,
  ideaNamed,
  isMissedPoint,
  losesPoint,
  marksThatFollow,
  shownOn,
  wholeOf,
  type Card,
  type EditContext,
  type Settlement,
  type StarterEdit,
  type Subject,
} from '../core/ideas';
import { newId } from '../db/ids';
import { plural } from '../ui/format';
import { notify } from '../ui/notices.svelte';
import { groupers } from '../workers/clients';
import { getHoldings } from './holdings.svelte';
import { getWorkspace } from './workspace.svelte';

const POINTS_STAY = 'This is a point that earns marks. To take it away or divide it, edit the mark scheme.';

/**
 * Makes the edits of `core/ideas` as steps that can be undone. Create it while a component starts. A card may be one
 * period's part of itself, so an edit takes `wholeOf` it.
 */
export class Editor {
  readonly #workspace = getWorkspace();
  readonly #holdings = getHoldings();

  get #context(): EditContext {
    const { gradebook, decisions } = this.#workspace;
    return { gradebook, decisions, holdings: this.#holdings.whole, ideas: this.#holdings.ideas, newId };
  }

  rename(cards: Card[], name: string, here = false): void {
    const meant = ideaNamed(this.#holdings.ideas, name);
    if (here && meant !== undefined && meant === cards[0].idea)
      return notify('Give it another name to separate it from the rest.');
    const joins = meant !== undefined && meant !== cards[0].idea;
    if (joins && cards.some((card) => losesPoint(this.#workspace, card, meant))) return notify(POINTS_STAY);
    if (joins) this.#tellOfRefusals(cards, meant);
    this.#decide(joins ? 'Join idea' : 'Name idea', edits.rename(this.#context, cards.map(wholeOf), name, here));
  }

  namePattern(answers: Answer[], name: string): void {
    this.#decide('New idea', edits.namePattern(this.#context, answers, name));
  }

  judge(card: Card, wrong: boolean): void {
    if (card.worth !== undefined) return notify(POINTS_STAY);
    this.#decide(wrong ? 'Call it a wrong idea' : 'Not a wrong idea', edits.judge(this.#context, wholeOf(card), wrong));
    // A verdict is no mark, so the mark that would follow from it is only offered.
    const judged: Card = { ...card, verdict: wrong ? 'wrong' : 'right' };
    const offer = marksThatFollow(this.#workspace, judged);
    if (!offer) return;
    notify(`${plural(offer.answers.length, 'answer')} in that group still to mark.`, {
      action: { label: wrong ? 'Give them 0' : 'Give them full marks', run: () => this.markByVerdict([judged]) },
    });
  }

  /** Gives the cards' unmarked answers the marks that follow from their verdicts. */
  markByVerdict(cards: Card[]): void {
    const offers = cards.flatMap((card) => marksThatFollow(this.#workspace, card) ?? []);
    // Nothing is learnt from an answer that was accepted unread, and so nothing from its mark.
    const changes = offers.flatMap(({ answers, score }) => answers.map((each) => markAnswer(each, score, each.unread)));
    if (changes.length > 0) this.#workspace.decide(cards.length > 1 ? 'Mark groups' : 'Mark group', changes);
  }

  settle(card: Card, settlement: Settlement): void {
    this.#decide('Sort group', edits.settle(this.#context, wholeOf(card), settlement));
  }

  acceptAll(): void {
    this.#decide('Accept all suggestions', edits.acceptAll({ ...this.#context, holdings: this.#holdings.byQuestion }));
  }

  withdrawVerdict(card: Card): void {
    if (card.worth !== undefined) return notify(POINTS_STAY);
    this.#decide('Take back verdict', edits.judge(this.#context, wholeOf(card), undefined));
  }

  comment(card: Card, feedback: string): void {
    this.#decide('Write feedback', edits.comment(this.#context, this.#current(wholeOf(card)), feedback));
  }

  writeStarter(subject: Subject, edit: StarterEdit): void {
    const whole = isMissedPoint(subject) ? subject : wholeOf(subject);
    this.#decide('Edit starter', edits.writeStarter(this.#context, whole, edit));
  }

  mark(answers: Answer[], score: number): void {
    this.#workspace.decide(
      'Mark group',
      answers.map((answer) => markAnswer(answer, score)),
    );
  }

  /** To a card, to the idea of a name or, with no target, out of every group. */
  move(answers: Answer[], target?: Card | string): void {
    const to = typeof target === 'object' ? wholeOf(target) : target;
    const changes = to === undefined ? edits.setApart(this.#context, answers) : edits.move(this.#context, answers, to);
    this.#decide(typeof target === 'string' ? 'New idea' : 'Move answers', changes);
  }

  alsoPlace(answers: Answer[], target: Card | string): void {
    const to = typeof target === 'string' ? target : wholeOf(target);
    this.#decide('Add answers to an idea', edits.alsoPlace(this.#context, answers, to));
  }

  takeOut(answers: Answer[], card: Card): void {
    this.#decide('Take answers out of an idea', edits.takeOut(this.#context, answers, card));
  }

  merge(card: Card, target: Card): void {
    if (card.worth !== undefined) return notify(POINTS_STAY);
    if (target.idea !== undefined) this.#tellOfRefusals([card], target.idea);
    this.#decide('Merge groups', edits.merge(this.#context, wholeOf(card), wholeOf(target)));
  }

  async split(card: Card): Promise<void> {
    if (card.worth !== undefined) return notify(POINTS_STAY);
    const question = this.#workspace.questions.get(card.question);
    if (!question) return;
    const students = shownOn(wholeOf(card));
    // A card of sentences is split by those, and not by whatever else its answers say.
    const answers = card.spans
      ? this.#workspace.answersOf(card.question, students).map((each) => ({ ...each, text: excerptOf(each, card) }))
      : this.#workspace.answersTo(card.question);
    const part = await groupers.run((api) => api.splitOff(question, answers, students));
    if (part) this.#decide('Split group', edits.split(this.#context, wholeOf(card), part));
    else notify('These answers say the same, so there is no way to split them.');
  }

  review(idea: string, accepted: Answer[], refused: Answer[]): void {
    const label = accepted.length > 0 ? 'Accept suggestions' : 'Dismiss suggestions';
    this.#decide(label, edits.review(this.#context, idea, accepted, refused));
  }

  bringBack(): void {
    this.#decide('Bring back suggestions', edits.bringBack(this.#context));
  }

  /** An edit to ideas may tick or untick a point, and the teacher is not looking at marks. */
  #decide(label: string, changes: Change[]): void {
    const all = withFollowingMarks(this.#workspace, changes);
    this.#workspace.decide(label, all);
    const { length } = all.filter(({ kind }) => kind === MARKS);
    if (length > 0) notify(`That changed ${plural(length, 'mark')}, since marks follow their points.`);
  }

  /** While a dialog is open, another tab may have named its card. */
  #current(card: Card): Card {
    return heirOf(card, this.#holdings.whole.get(card.question)?.cards ?? []) ?? card;
  }

  #tellOfRefusals(cards: Card[], idea: string): void {
    // A tick outweighs an untick of the same idea.
    const isTicked = ({ question, idea: own, students }: Card): boolean =>
      own !== undefined &&
      students.length > 0 &&
      holdsSeveralIdeas(this.#workspace.questions.get(question) as Question, this.#workspace.answersTo(question));
    const answers = cards
      .filter((card) => !isTicked(card))
      .flatMap((card) => this.#workspace.answersOf(card.question, shownOn(wholeOf(card))));
    const { length } = answers.filter(({ refused }) => refused?.includes(idea));
    if (length > 0)
      notify(
        `Left out ${plural(length, 'answer')} that you turned down for that idea. ‘Move to…’ can still put any there.`,
      );
  }
}
