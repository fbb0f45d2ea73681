// Full marks may be given for handing a ticket in. They then say nothing of what it says.
import { saysNothing } from './blank';
import type { Answer, Question } from './types';
import { AGREEMENT, ENOUGH_MARKS, hasFullMarks } from './verdict';

/** Whether everybody who tried the question has full marks. Marks alone cannot tell that from a class that is all right. */
export function allHaveFullMarks(answers: readonly Answer[], question: Question): boolean {
  const tried = answers.filter((answer) => !saysNothing(answer, question));
  return tried.length >= ENOUGH_MARKS && tried.every((answer) => hasFullMarks(answer, question));
}

/**
 * Whether full marks went to the answers that the teacher calls wrong just as to the rest. Some may be unmarked, as when
 * one period is done. Full marks for a few such answers, or for them alone, are a change of mind.
 */
export function areForTakingPart(
  answers: readonly Answer[],
  question: Question,
  isCalledWrong: (answer: Answer) => boolean,
): boolean {
  if (allHaveFullMarks(answers, question)) return true;
  const marked = answers.filter((answer) => answer.score !== null && !saysNothing(answer, question));
  return [true, false].every((side) => {
    const own = marked.filter((answer) => isCalledWrong(answer) === side);
    const full = own.filter((answer) => hasFullMarks(answer, question)).length;
    return full >= ENOUGH_MARKS && full >= AGREEMENT * own.length;
  });
}
