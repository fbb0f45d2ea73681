import { createContext, untrack } from 'svelte';
import type { Change } from '../../core/gradebook';
import { heirOf, type Card } from '../../core/ideas';
import { getHoldings } from '../../state/holdings.svelte';
import { getWorkspace } from '../../state/workspace.svelte';
import { agendaOf, firstStep, skipKeysOf, standingOf, studentsOf, type Agenda, type Step } from './steps';

/** A step on show, with all that is needed to come back to it. */
interface Turn {
  step: Step;
  standing: string;
  skipped: ReadonlySet<string>;
  withSingles: boolean;
  /** How many steps waited, this one included. */
  left: number;
}

interface PastTurn extends Turn {
  /** The top of the undo history before and after it was decided. A history's step keeps its `changes` through a redo. */
  decision?: { before: Change[] | undefined; after: Change[] | undefined };
}

/** One visit to Sort. It moves on only when the teacher acts, and then only once the groups have taken that in. */
export class Session {
  readonly #workspace = getWorkspace();
  readonly #holdings = getHoldings();
  #turn = $state.raw<Turn>();
  #trail = $state.raw<PastTurn[]>([]);
  #undone: PastTurn[] = [];
  #skipped = $state.raw<ReadonlySet<string>>(new Set());
  #withSingles = false;

  /** The step on show is over, and stays only until the next is known. */
  waiting = $state(true);
  readonly step = $derived(this.#turn?.step);
  readonly left = $derived(this.#turn?.left ?? 0);
  readonly done = $derived(this.#trail.filter(({ step }) => step.kind !== 'end').length);
  readonly canGoBack = $derived(this.#trail.length > 0);
  readonly agenda: Agenda = $derived(agendaOf(this.#workspace, this.#holdings.byQuestion, this.#skipped));
  /** The steps that were decided in this visit, the latest last. */
  readonly decided = $derived(
    this.#trail.flatMap(({ step, decision }) => (decision && step.kind !== 'end' ? step : [])),
  );

  constructor() {
    $effect(() => {
      void [this.#workspace.gradebook, this.#workspace.lastStep];
      untrack(() => this.#follow());
    });
    // The grouping job was made before this, so it is already running by the time a decision reaches this effect.
    $effect(() => {
      // A step holds still, so the first waits for what the other questions suggest. Later ones have that from before.
      const isKnown = this.#turn ? this.#holdings.grouping.status === 'done' : this.#holdings.settled;
      if (this.waiting && isKnown) untrack(() => this.#showNext());
    });
  }

  /** Makes the decision that answers the step on show. */
  decide(make: () => void): void {
    if (this.waiting) return;
    const before = this.#top;
    make();
    this.#undone = [];
    this.#leave({ before, after: this.#top });
  }

  skip(keys = this.step ? skipKeysOf(this.step) : []): void {
    if (this.waiting) return;
    this.#skipped = new Set([...this.#skipped, ...keys]);
    this.#leave();
  }

  /** Goes on from the end: to what has turned up since, and perhaps to the single answers or to what was skipped. */
  carryOn({ singles = false, skipped = false } = {}): void {
    this.#withSingles = singles;
    if (skipped) this.#skipped = new Set();
    this.#leave();
  }

  /** Shows the step before, and undoes what was decided there, with the name and marks that followed. */
  back(): void {
    const turn = this.#trail.at(-1);
    if (!turn) return;
    while (turn.decision && this.#top && this.#top !== turn.decision.before) this.#workspace.retract();
    this.#reopen(turn);
  }

  /** The idea under which a decided step's answers now stand. */
  outcomeOf(step: Step): Card | undefined {
    if (step.kind !== 'card' && step.kind !== 'single') return undefined;
    const students = step.kind === 'card' ? studentsOf(step, 'kept') : [step.answer.student];
    const ideas = this.#holdings.byQuestion
      .get(step.question.id)
      ?.cards.filter((card) => card.idea !== undefined && card.students.length > 0);
    const former = step.kind === 'card' ? step.card : step.targets[0];
    return heirOf({ ...former, students, suggested: [] }, ideas ?? []);
  }

  /** A card of the step on show as it is now: its idea may have been named or joined since. */
  current(card: Card): Card {
    const cards = this.#holdings.byQuestion.get(card.question)?.cards ?? [];
    const heir = heirOf(card, cards);
    // Another tab may have made a group an idea.
    if (card.idea === undefined) return heir?.idea !== undefined && heir.students.length > 0 ? heir : card;
    return cards.find(({ idea }) => idea === card.idea) ?? heir ?? card;
  }

  get #top(): Change[] | undefined {
    return this.#workspace.lastStep?.changes;
  }

  #leave(decision?: PastTurn['decision']): void {
    if (this.#turn) this.#trail = [...this.#trail, { ...this.#turn, decision }];
    this.waiting = true;
  }

  #showNext(): void {
    const { agenda } = this;
    const step = firstStep(this.#workspace, this.#holdings.byQuestion, agenda, this.#withSingles);
    this.#turn = {
      step,
      standing: standingOf(this.#workspace, step),
      skipped: this.#skipped,
      withSingles: this.#withSingles,
      left: agenda.keys.length + agenda.cards.length + (this.#withSingles ? agenda.singles.length : 0),
    };
    this.waiting = false;
  }

  #reopen(turn: PastTurn): void {
    this.#trail = this.#trail.slice(0, this.#trail.indexOf(turn));
    this.#undone.push(turn);
    [this.#turn, this.#skipped, this.#withSingles] = [turn, turn.skipped, turn.withSingles];
    this.waiting = standingOf(this.#workspace, turn.step) !== turn.standing;
  }

  /** Keeps in step with Undo and Redo, and with whatever else settles the step on show, such as another tab. */
  #follow(): void {
    const latest = this.#trail.findLast(({ decision }) => decision);
    if (latest && this.#top === latest.decision?.before) return this.#reopen(latest);
    const redone = this.#top && this.#undone.find(({ decision }) => decision?.after === this.#top);
    if (redone) {
      this.#undone = this.#undone.filter((turn) => turn !== redone);
      this.#trail = [...this.#trail, redone];
    }
    if (redone || (this.#turn && standingOf(this.#workspace, this.#turn.step) !== this.#turn.standing))
      this.waiting = true;
  }
}

export const [getSession, setSession] = createContext<Session>();
