import {
  joined,
  KNOWN_QUESTIONS,
  withChanges,
  type Change,
  type Decisions,
  type Direction,
  type Step,
} from '../core/gradebook';
import { loadClass } from '../db/classes';
import { OvertakenError, saveDecisions } from '../db/decisions';
import { newId } from '../db/ids';
import { openAssessment } from '../db/load';
import { watch } from '../db/watch';
import type { OpenQuiz } from '../services/bank/lent';
import { warnOnLeaving } from '../ui/leaving';
import { notify } from '../ui/notices.svelte';
import { withLent } from './open-quiz';
import { reportProblem } from './problems';
import { navigate } from './route.svelte';

const DONE: Record<Direction, string> = { undo: 'Undone', redo: 'Redone' };

export function tellOvertaken(label: string, direction: Direction): void {
  const outcome = `‘${label}’ was not ${DONE[direction].toLowerCase()}`;
  notify(`${outcome}: that would erase later work, perhaps from another tab. Nothing was changed.`, { problem: true });
}

/** A step that is on the screen, and not yet on the disk. */
interface Unsaved extends Step {
  direction?: Direction;
  /** The class's revision before the step, and after it. */
  before: string;
  revision: string;
}

/** Keeps the open quiz and the database in step: it stores this tab's steps, and takes up those of other tabs. */
export class StoredQuiz {
  open = $state.raw() as OpenQuiz;
  #unsaved = $state.raw<Unsaved[]>([]);
  /** Writes and reloads run one after another, in the order asked for. */
  #queue: Promise<unknown> = Promise.resolve();
  #behind = false;
  readonly #onRefused: () => void;
  readonly saving = $derived(this.#unsaved.length > 0);

  /** `onRefused` is called when a step could not be stored, and has been taken off the screen. */
  constructor(open: OpenQuiz, onRefused: () => void) {
    this.open = open;
    this.#onRefused = onRefused;
  }

  /** Takes up whatever else changes the class, such as an import or another tab. Returns how to stop. */
  follow(): () => void {
    const { id } = this.open.schoolClass;
    return watch(
      () => loadClass(id),
      () => this.#enqueue(() => this.#catchUp()),
      reportProblem,
    );
  }

  /** Shows a step's changes, and has them stored. */
  take(step: Step, direction?: Direction): void {
    const { schoolClass, decisions } = this.open;
    const revision = newId();
    this.open = {
      ...this.open,
      schoolClass: { ...schoolClass, revision },
      decisions: withChanges(decisions, step.changes),
    };
    this.#unsaved = [...this.#unsaved, { ...step, direction, revision, before: schoolClass.revision }];
    // A question that is linked has examples to load.
    this.#behind ||= step.changes.some(({ kind }) => kind === KNOWN_QUESTIONS);
    if (this.#unsaved.length > 1) return;
    this.#enqueue(() => this.#saveAll(decisions));
    void warnOnLeaving(this.#queue);
  }

  /** Each write takes every step that waits, so saving is never more than two writes behind. `decisions` are the stored ones. */
  async #saveAll(decisions: Decisions): Promise<void> {
    const saved: Change[][] = [];
    while (this.saving) {
      const steps = this.#unsaved;
      const stored = await this.#save(steps);
      saved.push(stored.flatMap(({ changes }) => changes));
      this.#unsaved = this.#unsaved.slice(steps.length);
      if (stored.length === steps.length) continue;
      const standing = [...saved.flat(), ...this.#unsaved.flatMap(({ changes }) => changes)];
      this.open = { ...this.open, decisions: withChanges(decisions, standing) };
      this.#onRefused();
      this.#behind = true;
    }
    if (this.#behind) this.#enqueue(() => this.#catchUp());
  }

  /** Returns the steps that were stored. The database has the last word on what stands, as this tab may be behind. */
  async #save(steps: Unsaved[]): Promise<Unsaved[]> {
    const { assessment, reading } = this.open;
    const { changes, expected } = joined(steps);
    const { label, direction, revision } = steps[steps.length - 1];
    try {
      const found = await saveDecisions(assessment, changes, revision, {
        expected,
        questions: reading.gradebook.questions,
      });
      this.#behind ||= found !== steps[0].before;
      if (direction) notify(`${DONE[direction]}: ${label}`);
      return steps;
    } catch (error) {
      if (steps.length > 1) return this.#saveSingly(steps);
      if (error instanceof OvertakenError) tellOvertaken(label, direction ?? 'undo');
      else reportProblem(error, `‘${label}’ was not saved.`);
      return [];
    }
  }

  /** A step that is refused must not take the others with it. */
  async #saveSingly(steps: Unsaved[]): Promise<Unsaved[]> {
    const stored: Unsaved[] = [];
    for (const step of steps) stored.push(...(await this.#save([step])));
    return stored;
  }

  async #catchUp(): Promise<void> {
    const shown = this.open;
    if (this.saving) return;
    if (!this.#behind && (await loadClass(shown.schoolClass.id))?.revision === shown.schoolClass.revision) return;
    const stored = await withLent(await openAssessment(shown.assessment.id, shown), shown);
    // A decision made meanwhile is missing from `stored`; its own write catches up afterwards.
    this.#behind = this.open !== shown;
    if (!stored) navigate('#/');
    else if (!this.#behind) this.open = stored;
  }

  #enqueue(task: () => Promise<void>): void {
    this.#queue = this.#queue.then(task).catch(reportProblem);
  }
}
