import { group } from 'd3-array';
import {
  areParagraphs,
  isReadBySentence,
  lostMarks,
  verdictOf,
  type Answer,
  type Question,
  type Verdict,
} from '../gradebook';
import { readAnswers, without } from '../reader';
import { compareText } from '../text';
import type { Meanings } from '../vectors';
import { attemptsOf } from './attempts';
import { clusterAnswers, type Cluster } from './cluster';
import { describeClusters } from './describe';
import { groupExact, withExact } from './exact';
import { withProposals } from './proposals';
import { groupSentences } from './sentences/group';
import type { Group, Grouper } from './types';

const ORDER: Record<Verdict, number> = { wrong: 0, unknown: 1, right: 2 };

/** An answer that shows no misconception yet lost marks does not share a card with right ones. */
function apartByMarks(cluster: Cluster, fallsShort: (row: number) => boolean): Cluster[] {
  if (cluster.idea !== undefined || !cluster.rows.some(fallsShort)) return [cluster];
  return [...group(cluster.rows, fallsShort).values()].flatMap((rows) => (rows.length > 1 ? { rows } : []));
}

const studentsOf = (answers: readonly Answer[]): string[] => answers.map(({ student }) => student);

function groupWritten(question: Question, attempts: Answer[], meanings?: Meanings): Group[] {
  if (attempts.length === 0) return [];
  const verdicts = attempts.map((answer) => verdictOf(answer, question));
  const reader = readAnswers(question, attempts, meanings);

  const fallsShort = (row: number): boolean => verdicts[row] === 'right' && lostMarks(attempts[row], question);
  const clusters = clusterAnswers(reader, attempts, verdicts).flatMap((cluster) => apartByMarks(cluster, fallsShort));
  const groups = describeClusters(question, attempts, verdicts, reader, clusters);
  return withProposals(reader, clusters, groups);
}

export function groupWhole(question: Question, attempts: Answer[], meanings?: Meanings): Group[] {
  const exact = groupExact(question, attempts);
  return withExact(exact.groups, groupWritten(question, exact.rest, meanings));
}

/** Short answers that show none of the scheme's ideas are grouped whole. */
function groupBySentence(question: Question, attempts: Answer[], areLong: boolean, meanings?: Meanings): Group[] {
  const known = groupSentences(question, attempts, areLong, meanings);
  if (areLong) return known;
  const shown = new Set(known.flatMap(({ students }) => students));
  const rest = attempts.filter(({ student }) => !shown.has(student));
  return [...known, ...groupWhole({ ...question, ideas: undefined, examples: undefined }, rest, meanings)];
}

export const groupAnswers: Grouper = (question, answers, meanings) => {
  const attempts = attemptsOf(question, answers);
  const blank = studentsOf(without(answers, attempts)).sort(compareText);
  const groups = isReadBySentence(question, answers)
    ? groupBySentence(question, attempts, areParagraphs(answers), meanings)
    : groupWhole(question, attempts, meanings);
  groups.sort(
    (a, b) => ORDER[a.verdict] - ORDER[b.verdict] || b.students.length - a.students.length || compareText(a.key, b.key),
  );
  const grouped = groups.flatMap(({ students }) => students);
  return { question: question.id, groups, ungrouped: without(studentsOf(attempts), grouped), blank };
};
