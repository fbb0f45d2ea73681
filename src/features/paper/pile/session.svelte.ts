import { group, sum } from 'd3-array';
import { flushSync, untrack } from 'svelte';
import {
  ABSENT,
  arrangingStamp,
  commentAnswer,
  isInPile,
  set,
  unset,
  type Change,
  type Step,
  type Student,
  type Ticks,
} from '../../../core/gradebook';
import { addWrongIdea } from '../../../core/markscheme';
import { newId } from '../../../db/ids';
import { navigate, routeParams } from '../../../state/route.svelte';
import { getWorkspace } from '../../../state/workspace.svelte';
import { formatNumber, numberIn, plural } from '../../../ui/format';
import { notify } from '../../../ui/notices.svelte';
import { studentName } from '../../shared/arrange/names';
import { questionNumber } from '../../shared/labels';
import { clearAnswer, enterAnswer, ticksOf } from './entry';
import { finderOf } from './find';
import { classOf, progressIn } from './papers';

/** Going through the pile: whose paper is open, at which question, and what is being typed. Every move shows at once. */
export class PileSession {
  readonly workspace = getWorkspace();
  search = $state('');
  /** Why the letters in the search are there, if they were not typed there. */
  note = $state('');
  /** The paper that was put down last. */
  last = $state.raw<Student>();
  /** The name of a wrong idea that is being added. */
  newIdea = $state<string>();
  /** The mark field's text while it is being typed in, and the step that stored it. */
  typed = $state.raw<{ text: string; step?: Step }>();
  /** It runs ahead of the address, which follows a moment later, so that no key finds the paper before. */
  #open = $derived(routeParams().at(0));
  #place = $state.raw<{ student?: string; at: number }>({ at: 0 });

  readonly #arranging = $derived(arrangingStamp(this.workspace.decisions));
  readonly students = $derived.by(() => {
    void this.#arranging;
    const { numbered, period } = this.workspace;
    return classOf(
      numbered,
      untrack(() => this.workspace.decisions),
      period,
    );
  });
  readonly find = $derived(finderOf(this.students));
  readonly progressOf = $derived(progressIn(this.workspace.gradebook, this.workspace.decisions));
  readonly byStanding = $derived(group(this.students, ({ id }) => this.progressOf(id).standing));
  readonly questions = $derived(this.workspace.gradebook.questions);
  readonly outOf = $derived(sum(this.questions, ({ max }) => max));

  readonly student = $derived(this.students.find(({ id }) => id === this.#open));
  readonly at = $derived(this.#place.student === this.#open ? Math.min(this.#place.at, this.questions.length - 1) : 0);
  readonly question = $derived(this.questions[this.at]);
  /** Undefined unless a paper is open, and its student was there. */
  readonly answer = $derived(this.student && this.workspace.answer(this.student.id, this.question.id));
  readonly ticks: Ticks = $derived(this.answer ? ticksOf(this.answer, this.workspace.decisions) : { ticked: [] });
  /** Why what is in the mark field is no mark. Nothing else can be done until it is mended. */
  readonly problem = $derived.by(() => {
    const text = this.typed?.text.trim();
    const score = numberIn(text ?? '');
    if (!text || (score !== undefined && score <= this.question.max)) return undefined;
    return `‘${text}’ is not a mark from 0 to ${formatNumber(this.question.max)}, so it is not saved.`;
  });

  nameOf({ id }: Student): string {
    return studentName(this.workspace, id);
  }

  /** At the first question that has no mark. An absent student's paper has come in after all. */
  open(student: Student): void {
    const { id } = student;
    if (this.problem) return;
    if (this.progressOf(id).standing === 'absent') this.markPresent(student);
    const unmarked = this.questions.findIndex((question) => this.workspace.answer(id, question.id)?.score === null);
    this.#move(id, Math.max(0, unmarked));
  }

  /** To the end of the last paper. */
  goBack(): void {
    if (this.last && this.progressOf(this.last.id).standing !== 'absent')
      this.#move(this.last.id, this.questions.length - 1);
  }

  close(): void {
    const { student } = this;
    if (this.#move(undefined, 0)) this.last = student;
  }

  /** Past the last question is the next paper. */
  goTo(at: number): void {
    if (at >= this.questions.length) this.close();
    else this.#move(this.#open, Math.max(0, at));
  }

  enter(ticks: Ticks): void {
    if (!this.answer) return;
    this.typed = undefined;
    this.#decide(enterAnswer(this.question, this.answer, ticks));
  }

  toggle(idea: string): void {
    if (this.problem) return;
    const { ticked, total } = this.ticks;
    this.enter({ total, ticked: ticked.includes(idea) ? ticked.filter((id) => id !== idea) : [...ticked, idea] });
  }

  clear(): void {
    this.typed = undefined;
    if (this.answer && !isInPile(this.answer, this.question)) this.#decide(clearAnswer(this.answer));
  }

  /** For a paper that was entered under the wrong name. */
  clearPaper({ id, name }: Student): void {
    this.typed = undefined;
    const answers = this.questions.flatMap((question) => this.workspace.answer(id, question.id) ?? []);
    const changes = answers.flatMap((answer) => [...clearAnswer(answer), commentAnswer(answer, '')]);
    this.workspace.decide(`Clear the paper of ${name}`, changes);
    notify(`The paper of ${name} is cleared.`, {
      action: this.workspace.undoAction(),
    });
    this.goTo(0);
  }

  /** Each keystroke is stored, in place of the one before. */
  type(text: string): void {
    const { workspace } = this;
    if (this.typed?.step && this.typed.step === workspace.lastStep) workspace.retract();
    const before = workspace.lastStep;
    this.typed = { text };
    if (this.problem) return;
    const [{ ticked }, total] = [this.ticks, numberIn(text)];
    if (total === undefined && ticked.length === 0) this.clear();
    else this.enter({ ticked, total });
    this.typed = { text, step: workspace.lastStep === before ? undefined : workspace.lastStep };
  }

  /** Lists the wrong idea that is being typed, and ticks it. */
  addIdea(): void {
    const { question, answer, ticks } = this;
    const name = this.newIdea?.trim();
    this.newIdea = undefined;
    if (!name || !answer) return;
    const { idea, changes } = addWrongIdea(this.workspace.decisions, question.id, name, newId);
    const ideas = [...(question.ideas ?? []).filter(({ id }) => id !== idea), { id: idea, wrong: true }];
    const ticked = [...ticks.ticked, idea];
    this.#decide([...changes, ...enterAnswer({ ...question, ideas }, answer, { ...ticks, ticked })]);
  }

  /** Somebody must have sat the quiz. */
  mayBeAbsent(students: readonly Student[]): boolean {
    return students.length > 0 && students.length < this.workspace.students.size;
  }

  markAbsent(students: readonly Student[]): void {
    const who = students.length === 1 ? students[0].name : plural(students.length, 'student');
    this.workspace.decide(
      `${who} absent`,
      students.map(({ id }) => set(ABSENT, id, true)),
    );
  }

  markPresent({ id, name }: Student): void {
    flushSync(() => this.workspace.decide(`${name} not absent`, [unset(ABSENT, id)]));
    notify(`${name} is no longer absent.`);
  }

  #decide(changes: Change[]): void {
    this.workspace.decide(`${questionNumber(this.question)} for ${this.student?.name}`, changes);
  }

  #move(student: string | undefined, at: number): boolean {
    if (this.problem) return false;
    this.addIdea();
    if (student !== this.#open) navigate(this.workspace.link('papers', ...(student === undefined ? [] : [student])));
    flushSync(() => {
      [this.typed, this.search, this.note] = [undefined, '', ''];
      this.#open = student;
      this.#place = { student, at };
    });
    return true;
  }
}
