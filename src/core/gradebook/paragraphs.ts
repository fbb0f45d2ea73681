import { pointsOf } from './points';
import type { Answer, Question } from './types';

/** From this mean length, in characters, answers mostly say more than one thing. One essay must not decide it. */
const PARAGRAPH = 130;
const LONGEST_COUNTED = 400;
/** In fewer, hardly a sentence is like another. */
const FEWEST = 10;
/** A smaller class repeats too few words, so its answers are read whole until they are longer still. */
const SMALL_CLASS = { size: 100, paragraph: 170 };

/**
 * Whether the answers to one question are long, or were when the teacher sorted them: a verdict on one sentence must
 * not become one on whole answers because a student left. The reasons for a choice are grouped by that choice.
 */
export function areParagraphs(answers: readonly Answer[]): boolean {
  let [count, length, isSorted] = [0, 0, false];
  for (const { text, choice, bySentence } of answers) {
    if (choice) return false;
    isSorted ||= bySentence === true;
    count += Number(text !== '');
    length += Math.min(text.length, LONGEST_COUNTED);
  }
  const paragraph = count < SMALL_CLASS.size ? SMALL_CLASS.paragraph : PARAGRAPH;
  return isSorted || (count >= FEWEST && length >= count * paragraph);
}

/** Whether an answer may show several of the question's ideas, each in a sentence of its own. */
export function isReadBySentence(question: Question, answers: readonly Answer[]): boolean {
  return question.kind === 'written' && answers.length > 0 && (pointsOf(question).length > 0 || areParagraphs(answers));
}
