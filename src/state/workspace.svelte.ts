import { createContext } from 'svelte';
import {
  NO_HISTORY,
  recorded,
  travel,
  withFollowingMarks,
  type Change,
  type Direction,
  type Step,
} from '../core/gradebook';
import type { OpenQuiz } from '../services/bank/lent';
import { QuizViews } from './quiz-views.svelte';
import { StoredQuiz, tellOvertaken } from './stored-quiz.svelte';

/** The open quiz, with the teacher's decisions on it and their undo. */
export class Workspace extends QuizViews {
  readonly #stored: StoredQuiz;
  #history = $state.raw(NO_HISTORY);

  /** What Undo would take back. */
  readonly lastStep = $derived(this.#history.undoable.at(-1));
  readonly undoLabel = $derived(this.lastStep?.label);
  readonly redoLabel = $derived(this.#history.redoable.at(-1)?.label);

  constructor(open: OpenQuiz) {
    super();
    this.#stored = new StoredQuiz(open, () => (this.#history = NO_HISTORY));
  }

  protected current(): OpenQuiz {
    return this.#stored.open;
  }

  get saving(): boolean {
    return this.#stored.saving;
  }

  /** Makes the changes, and the marks that follow, one step that shows at once and can be undone. `label` reads like "Rename idea". */
  decide(label: string, made: Change[]): void {
    const changes = withFollowingMarks({ gradebook: this.arranged, decisions: this.decisions }, made);
    this.#history = recorded(this.#history, this.decisions, label, changes);
    this.#stored.take({ label, changes, expected: [] });
  }

  /** Stores what Undo must not take back, such as which grades have been sent. */
  note(label: string, changes: Change[]): void {
    this.#stored.take({ label, changes, expected: [] });
  }

  /** For a notice: undoes the step that is now the last, unless another has come since. */
  undoAction(): { label: string; run: () => void } {
    const step = this.lastStep;
    return { label: 'Undo', run: () => this.lastStep === step && this.undo() };
  }

  canUndo(step: Step): boolean {
    return this.#history.undoable.includes(step);
  }

  undo(): void {
    this.#travel('undo');
  }

  redo(): void {
    this.#travel('redo');
  }

  /** Undoes the last step with no notice and no redo, as when a mark is still being typed. */
  retract(): void {
    const { redoable } = this.#history;
    this.#travel('undo', { quietly: true });
    this.#history = { ...this.#history, redoable };
  }

  /** Retracts what has been done since `step` was the last. If that step is gone itself, nothing is: it would be everything. */
  retractSince(step: Step | undefined): void {
    if (step && !this.canUndo(step)) return;
    while (this.lastStep && this.lastStep !== step) this.retract();
  }

  /** Takes up whatever else changes the class. Returns how to stop. */
  follow(): () => void {
    return this.#stored.follow();
  }

  #travel(direction: Direction, { quietly = false } = {}): void {
    const next = travel(this.#history, this.decisions, direction);
    if (!next) return;
    this.#history = next.history;
    if (next.overtaken) tellOvertaken(next.step.label, direction);
    else this.#stored.take(next.step, quietly ? undefined : direction);
  }
}

export const [getWorkspace, setWorkspace] = createContext<Workspace>();
