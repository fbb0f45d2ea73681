import { createContext, untrack } from 'svelte';
import { withLentExamples } from '../core/bank';
import {
  answersByQuestion,
  applyToArranged,
  arrange,
  arrangingStamp,
  decided,
  isOnPaper,
  joined,
  KNOWN_QUESTIONS,
  NO_HISTORY,
  periodsOf,
  questionsById,
  SECTION_NAMES,
  recorded,
  travel,
  withChanges,
  withFollowingMarks,
  type Answer,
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
import { linkTo, navigate, type ScreenName } from './route.svelte';
import { pickedPeriod, screenNarrows, shownIn, type Shown } from './shown.svelte';

const LARGE = 20_000;
const DONE: Record<Direction, string> = { undo: 'Undone', redo: 'Redone' };

function tellOvertaken(label: string, direction: Direction): void {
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

/** The open assessment: its data, the teacher's decisions on it, and their undo. It follows other tabs. */
export class Workspace {
  #open = $state.raw() as OpenQuiz;
  #history = $state.raw(NO_HISTORY);
  #unsaved = $state.raw<Unsaved[]>([]);
  /** Writes and reloads run one after another, in the order asked for. */
  #queue: Promise<unknown> = Promise.resolve();
  #behind = false;

  readonly schoolClass = $derived(this.#open.schoolClass);
  /** The class's assessments, the earliest first. */
  readonly assessments = $derived(this.#open.assessments);
  readonly assessment = $derived(this.#open.assessment);
  /** The file's contents, without the teacher's decisions. */
  readonly reading = $derived(this.#open.reading);
  readonly decisions = $derived(this.#open.decisions);
  /** The reading's gradebook. A question keeps its number when another is removed. */
  readonly numbered = $derived({
    ...this.reading.gradebook,
    questions: this.reading.gradebook.questions.map((question, position) => ({ ...question, number: position + 1 })),
  });
  readonly #arranging = $derived(arrangingStamp(this.decisions));
  /** The answers of `gradebook` in the same positions, but as the file has them. It stays the same object after a mark. */
  readonly arranged = $derived.by(() => {
    void this.#arranging;
    return arrange(
      this.numbered,
      untrack(() => this.decisions),
    );
  });
  readonly #lent = $derived(this.#open.lent?.examples);
  /** The file's contents with the decisions applied. Plain data, safe to send to a worker. */
  readonly gradebook = $derived(
    withLentExamples(applyToArranged(this.arranged, this.decisions), this.decisions, this.#lent),
  );
  /** Whether a pass over the answers takes long enough to be felt. */
  readonly isLarge = $derived(this.arranged.answers.length > LARGE);
  readonly isOnPaper = $derived(isOnPaper(this.reading.gradebook));
  readonly questions = $derived(questionsById(this.gradebook));
  readonly students = $derived(new Map(this.arranged.students.map((student) => [student.id, student])));
  /** Made for a question when it is first asked for. */
  readonly #byStudent = new WeakMap<Answer[], Map<string, Answer>>();
  readonly #byQuestion = $derived(new Map(answersByQuestion(this.gradebook).map(([{ id }, all]) => [id, all])));
  readonly #sectionNames = $derived(JSON.stringify([...decided(this.decisions, SECTION_NAMES)]));
  /** Empty unless there are two or more. They stay the same objects after a mark. */
  readonly periods = $derived.by(() => {
    void this.#sectionNames;
    return periodsOf(
      this.arranged.students,
      untrack(() => this.decisions),
    );
  });
  /** The one period that the open screen shows. */
  readonly period = $derived(screenNarrows() ? pickedPeriod(this.assessment.id, this.periods) : undefined);
  /** What a screen counts and lists. Methods and edits read the whole. */
  readonly shown: Shown = $derived(shownIn(this, this.period));
  readonly saving = $derived(this.#unsaved.length > 0);
  /** What Undo would take back. */
  readonly lastStep = $derived(this.#history.undoable.at(-1));
  readonly undoLabel = $derived(this.lastStep?.label);
  readonly redoLabel = $derived(this.#history.redoable.at(-1)?.label);

  constructor(open: OpenQuiz) {
    this.#open = open;
  }

  answer(student: string, question: string): Answer | undefined {
    const answers = this.answersTo(question);
    let byStudent = this.#byStudent.get(answers);
    if (!byStudent) {
      this.#byStudent.set(answers, (byStudent = new Map()));
      for (const answer of answers) byStudent.set(answer.student, answer);
    }
    return byStudent.get(student);
  }

  answersTo(question: string): Answer[] {
    return this.#byQuestion.get(question) ?? [];
  }

  answersOf(question: string, students: Iterable<string>): Answer[] {
    return [...students].flatMap((student) => this.answer(student, question) ?? []);
  }

  link(screen: ScreenName, ...params: string[]): string {
    return linkTo(this.assessment.id, screen, ...params);
  }

  /** Makes the changes, and the marks that follow, one step that shows at once and can be undone. `label` reads like "Rename idea". */
  decide(label: string, made: Change[]): void {
    const changes = withFollowingMarks({ gradebook: this.arranged, decisions: this.decisions }, made);
    this.#history = recorded(this.#history, this.decisions, label, changes);
    this.#take({ label, changes, expected: [] });
  }

  /** Stores what Undo must not take back, such as which grades have been sent. */
  note(label: string, changes: Change[]): void {
    this.#take({ label, changes, expected: [] });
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

  /** Takes up whatever else changes the class, such as an import or another tab. Returns how to stop. */
  follow(): () => void {
    const { id } = this.schoolClass;
    return watch(
      () => loadClass(id),
      () => this.#enqueue(() => this.#catchUp()),
      reportProblem,
    );
  }

  #travel(direction: Direction, { quietly = false } = {}): void {
    const next = travel(this.#history, this.decisions, direction);
    if (!next) return;
    this.#history = next.history;
    if (next.overtaken) tellOvertaken(next.step.label, direction);
    else this.#take(next.step, quietly ? undefined : direction);
  }

  /** Shows a step's changes, and has them stored. */
  #take(step: Step, direction?: Direction): void {
    const { schoolClass, decisions } = this.#open;
    const revision = newId();
    this.#open = {
      ...this.#open,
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
      this.#open = { ...this.#open, decisions: withChanges(decisions, standing) };
      this.#history = NO_HISTORY;
      this.#behind = true;
    }
    if (this.#behind) this.#enqueue(() => this.#catchUp());
  }

  /** Returns the steps that were stored. The database has the last word on what stands, as this tab may be behind. */
  async #save(steps: Unsaved[]): Promise<Unsaved[]> {
    const { assessment, reading } = this.#open;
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
    const shown = this.#open;
    if (this.saving) return;
    if (!this.#behind && (await loadClass(shown.schoolClass.id))?.revision === shown.schoolClass.revision) return;
    const stored = await withLent(await openAssessment(shown.assessment.id, shown), shown);
    // A decision made meanwhile is missing from `stored`; its own write catches up afterwards.
    this.#behind = this.#open !== shown;
    if (!stored) navigate('#/');
    else if (!this.#behind) this.#open = stored;
  }

  #enqueue(task: () => Promise<void>): void {
    this.#queue = this.#queue.then(task).catch(reportProblem);
  }
}

export const [getWorkspace, setWorkspace] = createContext<Workspace>();
