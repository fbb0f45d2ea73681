// A mark is for a whole answer, so it says something of one sentence only through the answers that lack it.
import { deviation, mean } from 'd3-array';
import { AGREEMENT, referencesOf, type Answer, type Question } from '../../gradebook';
import { readAnswers } from '../../reader';
import { stem, tokenize } from '../../text';
import type { Meanings } from '../../vectors';
import type { Group } from '../types';

/** Standard errors between those who hold an idea and the rest: one-sided 5 %. */
const BEYOND_CHANCE = 1.645;

type Judgement = Pick<Group, 'verdict' | 'basis' | 'likely'>;

const stemsOf = (text: string): string[] => tokenize(text).map(stem);

/** By student: their share of the marks or, where most have none, the reader's chance that their answer is right. */
function standingsOf(
  question: Question,
  answers: readonly Answer[],
  isMarked: boolean,
  meanings?: Meanings,
): Map<string, number> {
  if (isMarked)
    return new Map(answers.flatMap(({ student, score }) => (score === null ? [] : [[student, score / question.max]])));
  if (referencesOf(question).length === 0) return new Map();
  const unplaced = answers.map(({ student, text, score }) => ({ student, text, score, question: question.id }));
  const { chances } = readAnswers({ ...question, ideas: undefined, examples: undefined }, unplaced, meanings);
  return new Map(answers.map(({ student }, row) => [student, chances[row]]));
}

/** Judges an idea by how much better or worse its holders' answers are than the others. */
export function standingJudge(
  question: Question,
  answers: readonly Answer[],
  meanings?: Meanings,
): (group: Group) => Judgement {
  const isMarked = 2 * answers.filter(({ score }) => score !== null).length > answers.length;
  const standings = standingsOf(question, answers, isMarked, meanings);
  const [usual = 0, spread = 0] = [mean(standings.values()), deviation(standings.values())];
  const modelWords = new Set(referencesOf(question).flatMap(stemsOf));
  return ({ students, tellingWords }) => {
    const own = students.flatMap((student) => standings.get(student) ?? []);
    const error = spread * Math.sqrt(1 / own.length - 1 / standings.size);
    // A wrong sentence hardly makes a paragraph less like the model answer, so one that is not in it starts out doubted.
    const words = tellingWords.flatMap(stemsOf);
    const isDoubted = !isMarked && words.length > 0 && !words.some((word) => modelWords.has(word));
    const lead = ((mean(own) ?? usual) - usual) / error - (isDoubted ? BEYOND_CHANCE : 0);
    if (!(Math.abs(lead) >= BEYOND_CHANCE && error > 0)) return { verdict: 'unknown' };
    const side = lead > 0 ? 'right' : 'wrong';
    const agreeing = mean(own, (share) => Number(side === 'right' ? share >= 1 : share <= (isMarked ? 0 : 0.5))) ?? 0;
    if (isMarked && agreeing >= AGREEMENT) return { verdict: side, basis: 'marks' };
    // An idea whose holders mostly earn something may be what earns it.
    return side === 'right' || agreeing > 0.5 ? { verdict: 'unknown', likely: side } : { verdict: 'unknown' };
  };
}
