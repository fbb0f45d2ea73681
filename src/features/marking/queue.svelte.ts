import type { Workspace } from '../../state/workspace.svelte';
import { markAnswer, tickAnswer, type Question } from '../../core/gradebook';
import { isSure, type Proposal } from '../../core/scoring';
import { DEFAULT_SEED, seededRandom, shuffled } from '../../core/math';
import { plural } from '../../ui/format';
import { Adviser } from './adviser.svelte';
import { Items, markingLabel, type Item } from './items.svelte';
import { ticksBehind } from './points/ticks';
import { revealedIn } from './revealed';

const BLIND_CHECK = 10;

export interface Suggested {
  item: Item;
  proposal: Proposal;
}

/** The order in which one question's answers come up, and what the teacher does with each. */
export class Queue {
  readonly items: Items;
  readonly adviser: Adviser;
  /** The answer on show. It stays while new suggestions come in, and comes back when its mark is undone. */
  readonly current: Item | undefined;
  /** The waiting answers whose suggestion may be shown. */
  readonly suggested: Suggested[];
  /** The answers whose suggestion may have been seen, which a blind check must not draw. */
  readonly revealed: Set<string>;
  /** During a blind check: the answers drawn for it. */
  drawn = $state.raw<string[]>();
  /** And what would have been suggested for each that the teacher has marked. */
  #verdicts = $state.raw<Proposal[]>([]);
  #seen = $state.raw<string[]>([]);
  #skipped = $state.raw<string[]>([]);
  readonly #workspace: Workspace;
  readonly #question: () => Question;

  constructor(workspace: Workspace, question: () => Question) {
    this.#workspace = workspace;
    this.#question = question;
    this.revealed = revealedIn(workspace.assessment.id, question().id);
    this.items = new Items(workspace, question);
    this.adviser = new Adviser(workspace, question, () => this.current?.key);
    this.current = $derived.by(() => {
      const { open } = this.items;
      const key = (this.drawn ?? this.#seen).find((each) => open.has(each)) ?? (this.drawn ? undefined : this.#next());
      return key === undefined ? undefined : open.get(key);
    });
    this.suggested = $derived(
      [...this.items.open.values()].flatMap((item) => {
        const proposal = this.adviser.proposals.get(item.key);
        return proposal && !proposal.heldBack && item.changed.length === 0 ? { item, proposal } : [];
      }),
    );
    $effect(() => {
      const key = this.current?.key;
      if (key === undefined || this.drawn) return;
      this.revealed.add(key);
      if (!this.#seen.includes(key)) this.#seen = [...this.#seen, key];
    });
  }

  /** Changed answers, then the most useful, then those skipped. */
  #next(): string | undefined {
    const { open } = this.items;
    const { job, proposals } = this.adviser;
    if (!job.result && job.status !== 'cancelled' && job.status !== 'failed' && this.adviser.wanted) return undefined;
    const changed = [...open.values()].flatMap((item) => (item.changed.length > 0 ? item.key : []));
    const fresh = [...changed, ...proposals.keys(), ...open.keys()].find(
      (key) => open.has(key) && !this.#skipped.includes(key),
    );
    return fresh ?? this.#skipped.find((key) => open.has(key));
  }

  /** The answers that the teacher marked last, if their mark still stands. */
  get previous(): Pick<Item, 'key' | 'answers'> | undefined {
    const { all, open } = this.items;
    const key = (this.drawn ?? this.#seen).findLast((each) => all.has(each) && !open.has(each));
    return key === undefined ? undefined : { key, answers: all.get(key) ?? [] };
  }

  /** The blind check so far. */
  get trials(): { proposal: Proposal; score: number }[] {
    return this.#verdicts.flatMap((proposal) => {
      const score = this.items.open.has(proposal.key) ? null : this.items.all.get(proposal.key)?.[0].score;
      return typeof score === 'number' ? { proposal, score } : [];
    });
  }

  sure(from?: number): Suggested[] {
    return this.suggested.filter(({ proposal }) => isSure(proposal, from));
  }

  /** The answers that a blind check can use: not the trivial ones, nor one whose suggestion has been seen. */
  get checkable(): string[] {
    const fair = this.suggested.filter(
      ({ proposal: { basis, key } }) => basis !== 'blank' && basis !== 'equal' && !this.revealed.has(key),
    );
    return fair.map(({ item }) => item.key);
  }

  /** The suggestion to show for an answer. */
  proposalFor(key: string): Proposal | undefined {
    return this.drawn ? undefined : this.adviser.proposals.get(key);
  }

  /** A blind check goes by the suggestion as it was before the teacher's first key, which it would soon learn from. */
  begin(key: string): void {
    const proposal = this.adviser.proposals.get(key);
    if (this.drawn && proposal && !this.#verdicts.some((verdict) => verdict.key === key))
      this.#verdicts = [...this.#verdicts, proposal];
    this.revealed.add(key);
  }

  mark(item: Item, score: number): void {
    this.begin(item.key);
    this.#workspace.decide(
      markingLabel(item.answers),
      item.answers.map((answer) => markAnswer(answer, score)),
    );
  }

  accept(suggested: Suggested[]): void {
    const question = this.#question();
    const changes = suggested.flatMap(({ item, proposal }) => {
      const ticked = ticksBehind(question, item.answers, proposal);
      return item.answers.map((answer) =>
        ticked ? tickAnswer(question, answer, { ticked, accepted: true }) : markAnswer(answer, proposal.score, true),
      );
    });
    this.#seen = this.#seen.filter((key) => !suggested.some(({ item }) => item.key === key));
    this.#workspace.decide(`Accept ${plural(changes.length, 'suggestion')}`, changes.flat());
  }

  skip(): void {
    const key = this.current?.key;
    if (key === undefined) return;
    const others = (keys: string[]): string[] => keys.filter((each) => each !== key);
    this.#seen = others(this.#seen);
    this.#skipped = [...others(this.#skipped), key];
    if (this.drawn) this.drawn = others(this.drawn);
  }

  /** The answers are drawn at random: the usual order puts the hardest first, which would make the check unfair. */
  toggleBlindCheck(): void {
    this.#verdicts = [];
    this.drawn = this.drawn ? undefined : shuffled(this.checkable, seededRandom(DEFAULT_SEED)).slice(0, BLIND_CHECK);
  }
}
