import { allAnswersOf, type Answer, type Question } from '../../../core/gradebook';
import { plainName } from '../../../core/ideas';
import {
  identified,
  parseScheme,
  reachOf,
  storedPoints,
  textFor,
  typedScheme,
  writeScheme,
  type DraftPoint,
  type MarkScheme,
  type SchemeEdit,
} from '../../../core/markscheme';
import type { Workspace } from '../../../state/workspace.svelte';
import { highestTotal } from '../raising';

export const blankPoint = (more: Partial<DraftPoint> = {}): DraftPoint => ({
  name: '',
  marks: 1,
  accept: [],
  reject: [],
  ...more,
});

/** A list from which every point counts is no list. */
function withSoundLists(points: DraftPoint[]): DraftPoint[] {
  return points.map(({ anyOf, ...point }) => {
    const size = points.filter((other) => other.anyOf?.list === anyOf?.list).length;
    return anyOf && anyOf.most < size ? { ...point, anyOf } : point;
  });
}

/** A mark scheme while it is being edited. Typing the text changes the points, and editing a point rewrites the text. */
export class SchemeDraft {
  readonly question: Question;
  /** Of every sitting. */
  readonly answers: Answer[];
  readonly stored: DraftPoint[];
  readonly highestTotal: number;
  /** Settles what a text could mean in two ways. */
  readonly #knownMax: number | undefined;
  /** The wrong ideas that the saved text names. They have been added once, and may have been renamed since. */
  readonly #wrongBefore: string[];
  /** What the text's points may be: the stored ones, as the teacher has last edited them one by one. */
  #known: DraftPoint[];

  text = $state('');
  scheme = $state.raw<MarkScheme<DraftPoint>>({ points: [], wrong: [], notes: [] });
  /** Why the text was not understood. The points then stay as they were. */
  why = $state<string>();
  /** Why the points, as edited one by one, cannot be saved. */
  problem = $state<string>();
  takesMax = $state(false);
  addedWrong = $state.raw<string[]>([]);
  droppedWrong = $state.raw<string[]>([]);

  readonly reach = $derived(reachOf(this.scheme.points));

  constructor({ gradebook, decisions }: Workspace, question: Question) {
    this.question = question;
    this.answers = allAnswersOf(gradebook).filter((answer) => answer.question === question.id);
    this.stored = this.#known = storedPoints(question, decisions);
    this.highestTotal = highestTotal(this.answers);
    this.#knownMax = question.maxIsGuess ? undefined : question.max;
    this.takesMax = Boolean(question.maxIsGuess) && this.answers.every(({ score }) => score === null);
    this.type(textFor(this.stored, typedScheme(question, decisions), this.#knownMax));
    this.scheme = { ...this.scheme, points: this.stored };
    this.#wrongBefore = this.scheme.wrong;
  }

  /** The maximum that the scheme implies, where the question has another. */
  get otherMax(): number | undefined {
    const implied = this.scheme.total ?? this.reach;
    const isOther = implied !== this.question.max || this.question.worthNothing;
    return this.why === undefined && this.scheme.points.length > 0 && isOther ? implied : undefined;
  }

  get newMax(): number | undefined {
    return this.takesMax && (this.otherMax ?? 0) >= this.highestTotal ? this.otherMax : undefined;
  }

  /** The stored points that the scheme no longer has. */
  get removed(): DraftPoint[] {
    return this.stored.filter(({ id }) => !this.scheme.points.some((point) => point.id === id));
  }

  get newWrong(): string[] {
    const names = [...this.scheme.wrong.filter((name) => !this.#wrongBefore.includes(name)), ...this.addedWrong];
    return [...new Map(names.map((name) => [plainName(name), name])).values()];
  }

  get edit(): SchemeEdit {
    const points = this.scheme.points.map((point) => ({ ...point, name: point.name.trim() }));
    // Points that come to a guessed maximum bear it out, and the bank keeps their worths as shares of it.
    const isBorneOut = this.question.maxIsGuess && points.length > 0 && !this.why && this.otherMax === undefined;
    const max = isBorneOut ? this.question.max : this.newMax;
    return { text: this.text.trim(), points, wrong: this.newWrong, dropped: this.droppedWrong, max };
  }

  /** How many answers the teacher has put under an idea. */
  ticksOf(idea: string | undefined): number {
    return this.answers.filter(({ ideas }) => idea !== undefined && ideas?.includes(idea)).length;
  }

  type(text: string): void {
    const { scheme, why } = parseScheme(text, this.#knownMax);
    [this.text, this.why, this.problem] = [text, why, undefined];
    this.scheme = scheme
      ? { ...scheme, points: identified(scheme.points, this.#known) }
      : { points: this.stored, wrong: [], notes: [] };
  }

  setPoints(points: DraftPoint[]): void {
    const { total, notes } = this.scheme;
    this.#rewrite({
      ...this.scheme,
      points: withSoundLists(points),
      // A total that only added up the points would now be out of date.
      total: total === this.reach ? undefined : total,
      notes: this.why ? this.text.split('\n').flatMap((line) => line.trim() || []) : notes,
    });
  }

  editPoint(at: number, edit: Partial<DraftPoint>): void {
    const { points } = this.scheme;
    this.setPoints(points.with(at, { ...points[at], ...edit }));
  }

  /** Says which stored point one is, if any. The text stays as it was typed. */
  identify(at: number, id: string | undefined): void {
    const { points } = this.scheme;
    const quote = this.stored.find((point) => point.id === id)?.quote ?? points[at].quote;
    this.scheme = { ...this.scheme, points: points.with(at, { ...points[at], id, quote }) };
    this.#remember();
  }

  addWrong(name: string): void {
    this.addedWrong = [...this.addedWrong, name];
  }

  removeWrong(name: string, id?: string): void {
    const isOther = (other: string): boolean => plainName(other) !== plainName(name);
    this.addedWrong = this.addedWrong.filter(isOther);
    if (id !== undefined) this.droppedWrong = [...this.droppedWrong, id];
    if (!this.scheme.wrong.every(isOther)) this.#rewrite({ ...this.scheme, wrong: this.scheme.wrong.filter(isOther) });
  }

  #rewrite(scheme: MarkScheme<DraftPoint>): void {
    const named = scheme.points.map((point) => ({ ...point, name: point.name.trim() })).filter(({ name }) => name);
    this.scheme = scheme;
    this.text = writeScheme({ ...scheme, points: named });
    this.why = undefined;
    this.problem = named.length > 0 ? parseScheme(this.text, this.#knownMax).why : undefined;
    this.#remember();
  }

  #remember(): void {
    this.#known = [...this.scheme.points, ...this.removed];
  }
}
