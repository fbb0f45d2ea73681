import { greatest, range, sort } from 'd3-array';
import type { Answer, Question } from '../gradebook';
import { principalScores } from '../math';
import { readCorpus, wordVectors } from '../reader';
import { compareText } from '../text';
import { attemptsOf } from './attempts';
import { groupWhole } from './group';
import type { Group } from './types';

const SAME = 1e-6;

/** The value below which one part lies: the cut with the most variance between the two (Otsu's threshold). */
function bestCut(scores: Float64Array): number {
  const sorted = scores.toSorted();
  let below = 0;
  const cuts = range(1, sorted.length).map((size) => ({
    value: sorted[size] - SAME / 2,
    // The scores add up to 0.
    between: (below += sorted[size - 1]) ** 2 / (size * (sorted.length - size)),
    isGap: sorted[size] - sorted[size - 1] > SAME,
  }));
  return (
    greatest(
      cuts.filter(({ isGap }) => isGap),
      ({ between }) => between,
    )?.value ?? Infinity
  );
}

/** The best division in two of one group's students, the larger part first, or one part where they all say the same. */
export function splitAnswers(question: Question, answers: readonly Answer[], students: readonly string[]): string[][] {
  const chosen = new Set(students);
  const members = answers
    .filter(({ student }) => chosen.has(student))
    .sort((a, b) => compareText(a.student, b.student));
  const rows = range(members.length);
  const texts = members.map(({ choice, text }) => (choice ? `${choice} ${text}` : text));
  const [scores] = principalScores(wordVectors(readCorpus(question, texts)), rows, 1);
  const cut = bestCut(scores);
  const parts = [rows.filter((row) => scores[row] < cut), rows.filter((row) => scores[row] >= cut)];
  return sort(
    parts.filter((part) => part.length > 0),
    (part) => -part.length,
  ).map((part) => part.map((row) => members[row].student));
}

/** The smaller part of a group, named as any group is. Undefined where its answers all say the same. */
export function splitOff(
  question: Question,
  answers: readonly Answer[],
  students: readonly string[],
): Pick<Group, 'name' | 'students'> | undefined {
  const smaller = splitAnswers(question, answers, students).at(1);
  if (!smaller) return undefined;
  const leaving = new Set(smaller);
  const trial = answers.map((answer) => (leaving.has(answer.student) ? { ...answer, ideas: [''] } : answer));
  const name = groupWhole(question, attemptsOf(question, trial)).find(({ idea }) => idea === '')?.name ?? '';
  return { name, students: smaller };
}
