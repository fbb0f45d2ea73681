import {
  decided,
  decisionOn,
  latestOf,
  markAnswer,
  markByTicks,
  MARKS,
  outdatedMarks,
  pointsOf,
  reversalOf,
  stands,
  tickAnswer,
  tickIdeas,
  type Answer,
  type Change,
  type Mark,
  type Question,
  type Step,
} from '../../../core/gradebook';
import type { Showing } from '../../../core/reader';
import { wasAccepted, type Proposal } from '../../../core/scoring';
import type { Workspace } from '../../../state/workspace.svelte';
import { numberIn } from '../../../ui/format';
import { markingLabel, type Item } from '../items.svelte';
import { SEEN_MS } from '../keys/entry';
import { ticksSaid, ticksShown, ticksSuggested } from './ticks';

/**
 * The ticks and total of one set of equal answers. Each key is stored at once, so that leaving loses nothing, and
 * together they are one step to undo. A suggestion is stored only when the teacher finishes or accepts.
 */
export class Sheet {
  readonly key: string;
  /** The suggestions. Once on show they stay as they are; only an idea that had none can get one, until the first key. */
  proposal = $state.raw<Proposal>();
  /** Whether the last try to finish was refused. */
  refused = $state(false);
  /** A decimal point, or a digit that no point has, was pressed: the keys were probably meant as a mark and not as ticks. */
  mistyped = $state(false);
  #typed = $state('');
  #isTouched = false;
  #hasTicked = $state(false);
  /** By idea: when its suggestion came. */
  readonly #offered = new Map<string, number>();
  /** The changes of the step under way. */
  #made: { step?: Step; changes: Change[] } | undefined;
  /** What puts back the mark as it was before a total was typed, unless that followed the ticks. */
  #untyped: Change[] | undefined = [];
  readonly #students: string[];
  readonly #workspace: Workspace;
  readonly #question: () => Question;

  constructor(workspace: Workspace, question: () => Question, { key, answers }: Pick<Item, 'key' | 'answers'>) {
    this.#workspace = workspace;
    this.#question = question;
    this.key = key;
    this.#students = answers.map(({ student }) => student);
  }

  get answers(): Answer[] {
    return this.#workspace.answersOf(this.#question().id, this.#students);
  }

  get changed(): Item['changed'] {
    return outdatedMarks({ ...this.#workspace.gradebook, answers: this.answers }, this.#workspace.decisions);
  }

  /** The teacher's own ticks. */
  get ticked(): string[] {
    return ticksShown(this.#question(), this.#said);
  }

  /** Those, and the suggestions that the teacher has not turned down. */
  get shown(): string[] {
    return ticksShown(this.#question(), this.#said, this.proposal && ticksSuggested(this.proposal));
  }

  /** The sentences behind the suggestions that still stand. */
  get showings(): Showing[] {
    const { proposal, shown } = this;
    const suggested = proposal ? ticksSuggested(proposal) : [];
    return proposal?.ticks?.filter(({ idea }) => suggested.includes(idea) && shown.includes(idea)) ?? [];
  }

  /** The text that their spans are into, which may be another student's equal answer. */
  get source(): string | undefined {
    const student = this.proposal?.spansIn;
    return student === undefined ? undefined : this.#workspace.answer(student, this.#question().id)?.text;
  }

  /** A mark that does not follow the ticks: the teacher's, or the file's. */
  get total(): number | undefined {
    return this.#mark?.byPoints ? undefined : (this.answers.at(0)?.score ?? undefined);
  }

  /** What stands in the total's field. An undo takes it away with its mark. */
  get typed(): string {
    const score = this.#markIn(this.#typed);
    return score === undefined || score === this.total ? this.#typed : '';
  }

  /** Whether finishing stores the checklist. A total alone says nothing of points that nobody may have read. */
  get storesTicks(): boolean {
    const { total } = this;
    if (total === undefined || (this.#hasTicked && this.#said.size > 0)) return true;
    return this.typed === '' && (total === 0 || this.shown.length > 0);
  }

  /** Whether the last step is this sheet's, and so can still grow. */
  get #isUnderWay(): boolean {
    return this.#made !== undefined && this.#made.step === this.#workspace.lastStep;
  }

  get #said(): Map<string, boolean> {
    return ticksSaid(this.#question(), this.answers);
  }

  get #mark(): Mark | undefined {
    const answer = this.answers.at(0);
    return answer && decisionOn(answer, decided(this.#workspace.decisions, MARKS));
  }

  #markIn(text: string): number | undefined {
    const score = numberIn(text);
    return score !== undefined && score <= this.#question().max ? score : undefined;
  }

  /** Takes what is new in the latest suggestions. Returns whether that ticked anything. */
  offer(proposal: Proposal, now: number): boolean {
    const fresh = proposal.ticks?.filter(({ idea }) => !this.#offered.has(idea)) ?? [];
    if (this.#isTouched || (fresh.length === 0 && this.proposal?.heldBack === false)) return false;
    for (const { idea } of fresh) this.#offered.set(idea, now);
    const ticks = [...(this.proposal?.ticks ?? []), ...fresh];
    this.proposal = { ...proposal, ticks: ticks.length > 0 ? ticks : undefined };
    return ticksSuggested({ ticks: fresh }).length > 0;
  }

  toggle(idea: string, at: number): void {
    // A suggestion that came just as the key went down has not been seen, so the key means a tick.
    const isUnseen = !this.#said.has(idea) && at - (this.#offered.get(idea) ?? -Infinity) < SEEN_MS;
    this.tick(new Map([[idea, isUnseen || !this.shown.includes(idea)]]));
  }

  /** Stores these ticks and unticks. A mark by points follows them. */
  tick(said: ReadonlyMap<string, boolean>): void {
    this.#hasTicked = true;
    const marks = this.#mark?.byPoints ? this.#marksFor(ticksShown(this.#question(), said, this.ticked)) : [];
    this.#store([...this.answers.map((answer) => tickIdeas(answer, said)), ...marks]);
  }

  /** Makes the suggestions the teacher's own. */
  accept(): void {
    this.tick(new Map(this.shown.map((idea) => [idea, true])));
  }

  /** Unticks every point, and drops any total, so that the mark is 0. */
  clear(): void {
    // After a tick, it may be the end of a 10.
    this.mistyped ||= this.#hasTicked && this.#question().max >= 10;
    this.tick(new Map(pointsOf(this.#question()).map(({ id }) => [id, false])));
    if (this.total !== undefined) this.follow();
  }

  /** A text that is a mark overrules the ticks at once. Any other leaves the mark as it was before the typing. */
  type(text: string): void {
    const score = this.#markIn(text);
    const marks = this.answers.map((answer) => markAnswer(answer, score ?? 0));
    if (this.typed === '')
      this.#untyped = this.#mark?.byPoints ? undefined : reversalOf(this.#workspace.decisions, marks);
    [this.#typed, this.refused] = [text, false];
    this.#store(score === undefined ? (this.#untyped ?? this.#marksFor(this.ticked)) : marks);
  }

  /** Drops the total for what the ticks come to. */
  follow(): void {
    [this.#typed, this.refused, this.#hasTicked] = ['', false, true];
    this.#store(this.#changesFor(this.shown));
  }

  /** Stores all that is on show. It is `refused` while the total's field holds no mark, and once if `mistyped`. */
  finish(): void {
    const typed = this.typed.trim();
    this.refused = typed === '' ? this.mistyped && !this.refused : this.#markIn(typed) === undefined;
    if (this.refused) return;
    this.mistyped = false;
    const { total, storesTicks } = this;
    // A mark from the file stays the file's, so that a newer file can still mend it.
    const keepsMark =
      total !== undefined &&
      this.changed.length === 0 &&
      this.answers.every((answer) => answer.score === total && !wasAccepted(answer, this.#workspace.decisions));
    const changes = this.#changesFor(this.shown, total).filter(({ kind }) =>
      kind === MARKS ? !keepsMark : storesTicks,
    );
    this.#store(changes, markingLabel(this.answers));
  }

  /** Ends the step under way, so that the next key starts another. Returns that step. */
  close(): Step | undefined {
    const step = this.#isUnderWay ? this.#made?.step : undefined;
    this.#made = undefined;
    return step;
  }

  #marksFor(ticked: string[]): Change[] {
    return this.answers.map((answer) => markByTicks(this.#question(), answer, ticked));
  }

  #changesFor(ticked: string[], total?: number): Change[] {
    return this.answers.flatMap((answer) => tickAnswer(this.#question(), answer, { ticked, total }));
  }

  #store(more: Change[], label = 'Tick answer'): void {
    const workspace = this.#workspace;
    const earlier = this.#isUnderWay ? this.#made?.changes : undefined;
    if (earlier) workspace.retract();
    const changes = latestOf([...(earlier ?? []), ...more]).filter(
      (change) => !stands(change, decided(workspace.decisions, change.kind).get(change.key)),
    );
    if (changes.length > 0) workspace.decide(label, changes);
    this.#made = changes.length > 0 ? { step: workspace.lastStep, changes } : undefined;
    this.#isTouched = true;
  }
}
