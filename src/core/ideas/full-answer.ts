import { markByPoints, pointsOf, type Question } from '../gradebook';

export const asOneAnswer = (points: string[]): string => points.map((name) => name.replace(/[.;\s]+$/, '')).join('; ');

/** The mark scheme's first points that come to full marks, as one text. Empty where the teacher's own words do not. */
export function answerFromPoints(question: Question): string {
  const taken: string[] = [];
  const words: string[] = [];
  for (const { id, name } of pointsOf(question)) {
    if (!name || markByPoints(question, [...taken, id]) === markByPoints(question, taken)) continue;
    taken.push(id);
    words.push(name);
  }
  return markByPoints(question, taken) < question.max ? '' : asOneAnswer(words);
}
