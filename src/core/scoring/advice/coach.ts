import type { Meanings } from '../../vectors';
import type { Answer, Example, Gradebook, Question } from '../../gradebook';
import { sampleOf } from '../../reader';
import { compareText } from '../../text';
import { variantKey } from '../variants';
import { adviseOn, type Advice } from './advice';

/** What changes while the teacher marks. It is quick to copy to a worker, as the answers are not. */
export interface Round {
  questions: Question[];
  /** By place in the answers; NaN where there is none. */
  scores: Float64Array;
  question: string;
  /** The key of the answer on show. */
  shown?: string;
}

/** The question with its sorted answers as examples, so that a verdict informs the suggestions as a scheme does. */
function withSorted(question: Question, answers: readonly Answer[]): Question {
  const own = answers.filter((answer) => answer.question === question.id);
  // A marked answer that was its own example would make the scorer's trials of itself look perfect.
  const marked = new Set(own.flatMap((answer) => (answer.score === null ? [] : variantKey(answer))));
  const sorted = own.flatMap(({ text, choice, ideas, unread }): Example | [] =>
    ideas && !unread && !marked.has(variantKey({ text, choice })) ? { text, choice, ideas } : [],
  );
  if (sorted.length === 0) return question;
  sorted.sort((a, b) => compareText(a.text, b.text));
  return { ...question, examples: [...(question.examples ?? []), ...sampleOf(sorted)] };
}

export function roundOf({ questions, answers }: Gradebook, question: string, shown?: string): Round {
  return {
    questions: questions.map((each) => (each.id === question ? withSorted(each, answers) : each)),

    scores: new Float64Array(answers.length).map((_, at) => answers[at].score ?? NaN),
    question,
    shown,
  };
}

/** Holds one version of an assessment's answers, and advises on them as their marks change. */
export class Coach {
  #version: string | undefined;
  #answers: Answer[] = [];
  #meanings: Meanings | undefined;

  holds(version: string): boolean {
    return version === this.#version;
  }

  take(version: string, answers: Answer[], meanings?: Meanings): void {
    [this.#version, this.#answers, this.#meanings] = [version, answers, meanings];
  }

  advise({ questions, scores, question, shown }: Round): Advice {
    const answers = this.#answers.map((answer, at) => ({
      ...answer,
      score: Number.isNaN(scores[at]) ? null : scores[at],
    }));
    return adviseOn({ students: [], questions, answers }, question, shown, this.#meanings);
  }
}
