import { checkPaper } from '../../../formats/paper/reading';
import type { Listed, PaperQuestion } from '../../../formats/paper/types';
import type { System } from '../../../formats/types';
import type { TitledPaper } from '../../../services/paper/save';
import { formatDate, isoDate } from '../../../ui/format';
import { readers } from '../../../workers/clients';

export interface QuestionRow extends Omit<PaperQuestion, 'max'> {
  max: number | null;
  /** Its marks are changed elsewhere, since some have been given or a scheme rests on them. */
  settled?: boolean;
  /** What the bank brings with it, in a few words. */
  brings?: string;
}

export const emptyRow = (): QuestionRow => ({ text: '', max: 1 });

const isUntouched = (row?: QuestionRow): boolean => row !== undefined && !row.id && !row.text.trim() && row.max === 1;

/** A paper quiz while it is being typed. */
export class Draft {
  title = $state('');
  day = $state('');
  /** For a new class. */
  className = $state('');
  /** The students who have an id in the class. */
  known = $state.raw<Listed[]>([]);
  /** The ids of those of them who do not sit this quiz. */
  leftOut = $state.raw<ReadonlySet<string | undefined>>(new Set());
  pasted = $state('');
  questions = $state<QuestionRow[]>([emptyRow()]);
  system: System = 'sheet';
  readonly #date: number;

  constructor(date = Date.now()) {
    this.#date = date;
    this.day = isoDate(date);
  }

  get isEmpty(): boolean {
    return !this.title && !this.pasted && this.questions.length < 2 && !this.questions.at(0)?.text;
  }

  /** Enter after the last wording leaves an empty row. Where the one before has no wording either, it is a question. */
  get asked(): QuestionRow[] {
    const { questions } = this;
    return isUntouched(questions.at(-1)) && questions.at(-2)?.text.trim() ? questions.slice(0, -1) : questions;
  }

  get defaultTitle(): string {
    return `Paper quiz, ${formatDate(this.#dated)}`;
  }

  /** The time of day stays, since it orders two quizzes of one day. */
  get #dated(): number {
    return !this.day || this.day === isoDate(this.#date) ? this.#date : Date.parse(`${this.day}T12:00`);
  }

  mend(student: Listed, change: Partial<Listed>): void {
    this.known = this.known.map((one) => (one.student === student.student ? { ...one, ...change } : one));
  }

  include(students: Listed[], included: boolean): void {
    const ids = new Set(students.map(({ student }) => student));
    this.leftOut = new Set(included ? [...this.leftOut].filter((id) => !ids.has(id)) : [...this.leftOut, ...ids]);
  }

  /** They take the place of a last row that is still empty. */
  add(rows: QuestionRow[]): void {
    if (isUntouched(this.questions.at(-1))) this.questions.pop();
    this.questions = [...this.questions, ...rows];
  }

  /** Throws what the teacher must mend first. */
  async finished(): Promise<TitledPaper> {
    const { known, added } = await readers.run((api) => api.withPasted(this.known, this.pasted));
    const students = [...known.filter(({ student }) => !this.leftOut.has(student)), ...added];
    const questions = this.asked.map(({ id, text, max, lineage }) => ({ id, text, max: max ?? 0, lineage }));
    checkPaper({ students, questions });
    return {
      title: this.title.trim() || this.defaultTitle,
      date: this.#dated,
      system: this.system,
      students,
      questions,
    };
  }
}
