import { untrack } from 'svelte';
import { withLentExamples } from '../core/bank';
import {
  answersByQuestion,
  applyToArranged,
  arrange,
  arrangingStamp,
  decided,
  isOnPaper,
  periodsOf,
  questionsById,
  SECTION_NAMES,
  type Answer,
} from '../core/gradebook';
import type { OpenQuiz } from '../services/bank/lent';
import { linkTo, type ScreenName } from './route.svelte';
import { pickedPeriod, screenNarrows, shownIn, type Shown } from './shown.svelte';

const LARGE = 20_000;

/** What screens read of the open quiz. Each view is worked out again only when what it rests on has changed. */
export abstract class QuizViews {
  protected abstract current(): OpenQuiz;

  readonly schoolClass = $derived(this.current().schoolClass);
  /** The class's assessments, the earliest first. */
  readonly assessments = $derived(this.current().assessments);
  readonly assessment = $derived(this.current().assessment);
  /** The file's contents, without the teacher's decisions. */
  readonly reading = $derived(this.current().reading);
  readonly decisions = $derived(this.current().decisions);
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
  readonly #lent = $derived(this.current().lent?.examples);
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
}
