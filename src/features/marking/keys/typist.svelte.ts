import type { Question, Step } from '../../../core/gradebook';
import type { Proposal } from '../../../core/scoring';
import type { Workspace } from '../../../state/workspace.svelte';
import type { Item } from '../items.svelte';
import type { Queue } from '../queue.svelte';
import { isShortcut } from '../../../ui/shortcuts';
import { IDLE, press, SEEN_MS, type Entry, type Key } from './entry';
import { keyIn } from './key';

interface Typed {
  entry: Entry;
  /** The answer that the entry is about, and whether the last step is its mark. */
  item?: Item;
  marked: boolean;
  /** The answer of the entry before. */
  before?: Item;
  /** The entry ends when either changes by other means, such as Undo. */
  step?: Step;
  drawn?: string[];
}

const NOTHING: Typed = { entry: IDLE, marked: false };

/** Carries out what the keys say. Make it while a component starts. */
export class Typist {
  readonly entry: Entry;
  /** The answer on show: the queue's, unless a mark is still being typed for the one before. */
  readonly item: Item | undefined;
  /** The suggestion on show. */
  readonly proposal: Proposal | undefined;
  readonly #typed: Typed;
  #latest = $state.raw(NOTHING);
  #isPaused = $state(false);
  #suggestion: { score: number; since: number } | undefined;
  readonly #workspace: Workspace;
  readonly #queue: Queue;
  readonly #question: () => Question;

  constructor(workspace: Workspace, queue: Queue, question: () => Question) {
    this.#workspace = workspace;
    this.#queue = queue;
    this.#question = question;
    this.#typed = $derived(
      this.#isPaused || (this.#latest.step === workspace.lastStep && this.#latest.drawn === queue.drawn)
        ? this.#latest
        : NOTHING,
    );
    this.entry = $derived(this.#typed.entry);
    this.item = $derived(this.entry.phase === 'typing' ? this.#typed.item : queue.current);
    this.proposal = $derived(this.item && queue.proposalFor(this.item.key));

    // Learning from the last mark can change a suggestion just as the teacher accepts it.
    const key = $derived(this.item?.key);
    const score = $derived(this.proposal?.heldBack || this.entry.phase === 'typing' ? undefined : this.proposal?.score);
    $effect(() => {
      void key;
      this.#suggestion = score === undefined ? undefined : { score, since: performance.now() };
    });
  }

  /** Returns whether the key was used. */
  press(key: Key, now = performance.now()): boolean {
    const situation = { max: this.#question().max, now, answering: this.item !== undefined };
    const typed = this.#typed;
    const { entry, retract, retractBoth, give, pass } = press(typed.entry, key, {
      ...situation,
      suggestion: this.#suggestion,
    });
    const starts = !retract && (give !== undefined || (entry.phase === 'typing' && typed.entry.phase !== 'typing'));
    const item = retractBoth ? typed.before : starts ? this.item : typed.item;
    const before = starts ? typed.item : typed.before;
    if (retract && typed.marked) this.#workspace.retract();
    if (retractBoth) this.#workspace.retract();
    if (item && give !== undefined) this.#queue.mark(item, give);
    const marked = give !== undefined || (typed.marked && !retract && !starts);
    this.#latest = { entry, item, before, marked, step: this.#workspace.lastStep, drawn: this.#queue.drawn };
    return !pass;
  }

  /** Gives a mark by button, in place of whatever is typed. */
  give(score: number): void {
    this.press({ name: 'text', text: String(score) });
    this.press({ name: 'enter' });
  }

  /** The answer that a comment is meant for: the one just marked, until the next can have been seen. */
  commented(now = performance.now()): Item | undefined {
    const { entry, item } = this.#typed;
    return entry.phase === 'given' && now - entry.at < SEEN_MS ? item : this.item;
  }

  /** Keeps the mark being typed, and so the answer on show, through steps of another kind. Returns how to go on. */
  pause(): () => void {
    this.#latest = this.#typed;
    this.#isPaused = true;
    return () => {
      const { lastStep: step } = this.#workspace;
      const { entry } = this.#latest;
      if (step !== this.#latest.step) {
        // The mark now lies under another step, and so can no longer be retracted.
        const rest: Entry =
          entry.phase === 'typing'
            ? { ...entry, follows: undefined }
            : entry.phase === 'given'
              ? { ...entry, text: '', follows: undefined }
              : entry;
        this.#latest = { ...this.#latest, entry: rest, marked: false, step };
      }
      this.#isPaused = false;
    };
  }

  skip(): void {
    if (this.entry.phase === 'asking') return;
    this.press({ name: 'cancel' });
    this.#latest = NOTHING;
    this.#queue.skip();
  }

  /** Takes back the mark being typed, or else the last step. */
  undo(): void {
    if (!this.press({ name: 'cancel' })) this.#workspace.undo();
    else this.#latest = NOTHING;
  }

  /** For the window, ahead of other handlers. */
  onkeydown(event: KeyboardEvent): void {
    const key = isShortcut(event) ? keyIn(event) : undefined;
    // Its own time, since a busy page hears of a key late.
    if (key && this.press(key, event.timeStamp)) event.preventDefault();
  }
}
