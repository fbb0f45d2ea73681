import type { Meanings } from '../../vectors';
import { pointsOf, type Answer, type Example, type Gradebook, type Question } from '../../gradebook';
import { sampleOf } from '../../reader';
import { compareText } from '../../text';
import { variantKey } from '../variants';
import { adviseOn, type Advice } from './advice';

type Ticked = Pick<Answer, 'ideas' | 'refused' | 'apart' | 'unread'>;

/** What changes while the teacher marks. It is quick to copy to a worker, as the answers are not. */
export interface Round {
  questions: Question[];
  /** By place in the answers; NaN where there is none. */
  scores: Float64Array;
  question: string;
  /** By place in the answers: the ticks on those to that question, where it is marked by points. */
  ticks: Map<number, Ticked>;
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
  const isByPoints = questions.some((each) => each.id === question && pointsOf(each).length > 0);
  const ticks = new Map<number, Ticked>();
  if (isByPoints)
    answers.forEach(({ question: asked, ideas, refused, apart, unread }, at) => {
      if (asked === question && (ideas || refused || apart)) ticks.set(at, { ideas, refused, apart, unread });
    });
  return {
    questions: questions.map((each) => (each.id === question && !isByPoints ? withSorted(each, answers) : each)),
    ticks,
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

  advise({ questions, scores, ticks, question, shown }: Round): Advice {
    const answers = this.#answers.map((answer, at) => ({
      ...answer,
      ...ticks.get(at),
      score: Number.isNaN(scores[at]) ? null : scores[at],
    }));
    return adviseOn({ students: [], questions, answers }, question, shown, this.#meanings);
  }
}
