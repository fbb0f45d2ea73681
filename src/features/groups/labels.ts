import type { Answer, Gradebook, Question } from '../../core/gradebook/types';
import { formatNumber } from '../../ui/format';

const SHORT_ID = 4;

/** A question's wording, after its id where that is short enough to be how the teacher knows it. */
export function questionLabel({ id, text }: Question): string {
  return id.length <= SHORT_ID && !text.startsWith(id) && !/^question \d+$/i.test(text) ? `${id}: ${text}` : text;
}

export function markLabel({ score }: Answer, { max }: Question): string {
  return score === null ? 'not marked' : `${formatNumber(score)} / ${formatNumber(max)}`;
}

/** The shortest way to point to a question: its id where that is short, or else its place in the quiz. */
export function questionNumber({ id }: Question, { questions }: Gradebook): string {
  return id.length <= SHORT_ID ? id : `question ${questions.findIndex((other) => other.id === id) + 1}`;
}
