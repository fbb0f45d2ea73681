import { group } from 'd3-array';
import { lostMarks, verdictOf, type Answer, type Question, type Verdict } from '../gradebook';
import { compareText } from '../text';
import { attemptsOf } from './attempts';
import { clusterAnswers, type Cluster } from './cluster';
import { readCorpus } from './corpus';
import { describeClusters } from './describe';
import { groupExact, withExact } from './exact';
import { without } from './rows';
import type { Group, Grouper } from './types';

const ORDER: Record<Verdict, number> = { wrong: 0, unknown: 1, right: 2 };

/** An answer that shows no misconception yet lost marks does not share a card with right ones. */
function apartByMarks(cluster: Cluster, fallsShort: (row: number) => boolean): Cluster[] {
  if (cluster.idea !== undefined || !cluster.rows.some(fallsShort)) return [cluster];
  return [...group(cluster.rows, fallsShort).values()].flatMap((rows) => (rows.length > 1 ? { rows } : []));
}

const studentsOf = (answers: readonly Answer[]): string[] => answers.map(({ student }) => student);

function groupWritten(question: Question, attempts: Answer[]): Group[] {
  if (attempts.length === 0) return [];
  const verdicts = attempts.map((answer) => verdictOf(answer, question));
  const corpus = readCorpus(
    question,
    attempts.map(({ text }) => text),
  );
  const fallsShort = (row: number): boolean => verdicts[row] === 'right' && lostMarks(attempts[row], question);
  const clusters = clusterAnswers(corpus, attempts, verdicts).flatMap((cluster) => apartByMarks(cluster, fallsShort));
  return describeClusters(question, attempts, verdicts, corpus, clusters);
}

export const groupAnswers: Grouper = (question, answers) => {
  const attempts = attemptsOf(question, answers);
  const blank = studentsOf(without(answers, attempts)).sort(compareText);
  const exact = groupExact(question, attempts);
  const groups = withExact(exact.groups, groupWritten(question, exact.rest)).sort(
    (a, b) => ORDER[a.verdict] - ORDER[b.verdict] || b.students.length - a.students.length || compareText(a.key, b.key),
  );
  const grouped = groups.flatMap(({ students }) => students);
  return { question: question.id, groups, ungrouped: without(studentsOf(attempts), grouped), blank };
};
