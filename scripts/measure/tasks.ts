// Classes whose answers experts have labelled. Beside FILE.csv lies FILE.gold.json, which holds
// {gold: [[student, question, label], ...]}, and there may be a FILE.pack.json.
import { existsSync, readFileSync } from 'node:fs';
import { mean } from 'd3-array';
import { loadGradebook } from '../../src/cli/input';
import { meaningsOfAnswers } from '../../src/cli/meanings';
import { answerKey, type Gradebook } from '../../src/core/gradebook';
import { adjustedRandIndex } from '../../src/core/metrics/agreement';
import type { Meanings } from '../../src/core/vectors';

export interface Task<Label> {
  gradebook: Gradebook;
  meanings?: Meanings;
  /** By answer key. */
  labels: Map<string, Label>;
}

export const wordsOnly = process.argv.includes('--words-only');
export const filesGiven = process.argv.slice(2).filter((word) => !word.startsWith('--'));

export function beside(file: string, ending: string): string | undefined {
  return [file.replace(/csv$/, ending)].find(existsSync);
}

export async function loadTask<Label>(file: string): Promise<Task<Label>> {
  const gradebook = await loadGradebook([file], beside(file, 'pack.json'));
  const { gold }: { gold: [string, string, Label][] } = JSON.parse(
    readFileSync(file.replace(/csv$/, 'gold.json'), 'utf8'),
  );
  return {
    gradebook,
    meanings: await meaningsOfAnswers({ wordsOnly }, gradebook),
    labels: new Map(gold.map(([student, question, label]) => [answerKey({ student, question }), label])),
  };
}

/**
 * The adjusted Rand index over the answers that the experts named, averaged over the questions on which they name more
 * than one idea. An answer in no group stands alone.
 */
export function agreementWith(
  { gradebook, labels }: Task<string>,
  groupsOf: (question: string) => string[][],
): number | undefined {
  return mean(gradebook.questions, ({ id }) => {
    const groups = groupsOf(id);
    const found = new Map(groups.flatMap((students, index) => students.map((student) => [student, index])));
    const named = gradebook.answers.filter((answer) => answer.question === id && labels.get(answerKey(answer)));
    const ideas = named.map((answer) => labels.get(answerKey(answer)));
    const ours = named.map(({ student }, index) => found.get(student) ?? groups.length + index);
    const theirs = ideas.map((idea) => ideas.indexOf(idea));
    return new Set(ideas).size > 1 ? adjustedRandIndex(theirs, ours) : undefined;
  });
}
