import { untrack } from 'svelte';
import type { Question, Step } from '../../../core/gradebook';
import type { Proposal } from '../../../core/scoring';
import type { Workspace } from '../../../state/workspace.svelte';
import type { Item } from '../items.svelte';
import { SEEN_MS } from '../keys/entry';
import { Sheet } from './sheet.svelte';

/** Where a pile's answers and suggestions come from. */
export interface Source {
  /** The answer that is next when none is held. */
  readonly current: Pick<Item, 'key' | 'answers'> | undefined;
  proposalFor(key: string): Proposal | undefined;
  /** The teacher is about to tick or mark this answer. */
  begin?(key: string): void;
  /** The teacher leaves `current` as it is. */
  skip(): void;
  /** The teacher has finished `current`. */
  finish?(): void;
}

/** The answers that are ticked one after another, with the way back. Make it while a component starts. */
export class Pile {
  /** The answer on show. Only Enter, Skip, Back and Undo change it, so no key can land on another student. */
  readonly sheet: Sheet | undefined;
  /** Whether the teacher has begun on it. */
  readonly isBegun: boolean;
  #begun = $state.raw<Sheet>();
  /** Those that come before the source's: the one under the teacher's hand, and any that they came back from. */
  #ahead = $state.raw<Sheet[]>([]);
  #behind = $state.raw<Sheet[]>([]);
  /** The steps that Undo can still take back, each of which then brings its answer back. */
  readonly #steps: { step: Step; sheet: Sheet }[] = [];
  /** When what is on show last changed without a key for it. */
  #since = 0;
  /** When the last answer was finished, unless another key has come since. */
  #finished = -Infinity;
  readonly #source: Source;

  constructor(workspace: Workspace, question: () => Question, source: Source) {
    this.#source = source;
    const identity = $derived(source.current?.answers.map(({ student }) => student).join('\n'));
    const next = $derived.by(() => {
      void identity;
      const item = untrack(() => source.current);
      return item && new Sheet(workspace, question, item);
    });
    this.sheet = $derived(this.#ahead.find(({ answers }) => answers.length > 0) ?? next);
    this.isBegun = $derived(this.sheet !== undefined && this.sheet === this.#begun);

    $effect.pre(() => {
      void this.sheet;
      this.#since = performance.now();
    });
    let offeredTo: Sheet | undefined;
    $effect.pre(() => {
      const { sheet } = this;
      const proposal = sheet && source.proposalFor(sheet.key);
      const isLate = offeredTo === sheet;
      offeredTo = sheet;
      if (proposal && untrack(() => sheet.offer(proposal, isLate ? performance.now() : -Infinity)))
        this.#since = performance.now();
    });
    $effect.pre(() => {
      void workspace.lastStep;
      const last = this.#steps.at(-1);
      if (!last || workspace.canUndo(last.step)) return;
      this.#steps.pop();
      untrack(() => this.#returnTo(last.sheet));
    });
  }

  /** The answer that was finished last. */
  get previous(): Sheet | undefined {
    return this.#behind.at(-1);
  }

  /** Changes the answer on show, which then stays until it is finished. */
  change(edit: (sheet: Sheet) => void): void {
    const { sheet } = this;
    if (!sheet) return;
    this.#hold(sheet);
    this.#source.begin?.(sheet.key);
    edit(sheet);
    [this.#begun, this.#finished] = [sheet, -Infinity];
    this.#since = -Infinity;
  }

  /** Stores the answer on show and goes on, unless it came too lately to have been seen. */
  finish(at: number): void {
    const { sheet } = this;
    if (!sheet || this.isHasty(at)) return;
    this.change(() => sheet.finish());
    if (sheet.refused) return;
    this.#behind = [...this.#behind, sheet];
    if (this.#isCurrent(sheet)) this.#source.finish?.();
    this.#leave(sheet);
    this.#finished = at;
  }

  /** Whether a key at this time is more likely the second of a double press than meant for what is on show. */
  isHasty(at: number): boolean {
    return at - this.#since < SEEN_MS;
  }

  isJustFinished(at: number): boolean {
    return at - this.#finished < SEEN_MS;
  }

  back(): void {
    if (!this.previous) return;
    if (this.sheet) this.#close(this.sheet);
    this.#returnTo(this.previous);
  }

  skip(): void {
    const { sheet } = this;
    if (!sheet) return;
    if (this.#isCurrent(sheet)) this.#source.skip();
    this.#leave(sheet);
  }

  /** Goes back to the source's order, as when many marks have been accepted at once. */
  release(): void {
    this.#ahead = [];
  }

  #isCurrent({ answers }: Sheet): boolean {
    return this.#source.current?.answers[0].student === answers.at(0)?.student;
  }

  #hold(sheet: Sheet): void {
    if (!this.#ahead.includes(sheet)) this.#ahead = [sheet, ...this.#ahead];
  }

  #close(sheet: Sheet): void {
    const step = sheet.close();
    if (step) this.#steps.push({ step, sheet });
  }

  #leave(sheet: Sheet): void {
    [this.#begun, this.#finished] = [undefined, -Infinity];
    this.#close(sheet);
    this.#ahead = this.#ahead.filter((each) => each !== sheet);
  }

  #returnTo(sheet: Sheet): void {
    this.#finished = -Infinity;
    this.#behind = this.#behind.filter((each) => each !== sheet);
    this.#ahead = [sheet, ...this.#ahead.filter((each) => each !== sheet)];
  }
}
