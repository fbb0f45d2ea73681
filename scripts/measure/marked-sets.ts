import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadGradebook } from '../../src/cli/input';
import { answerKey } from '../../src/core/gradebook/answers';
import type { Gradebook } from '../../src/core/gradebook/types';

export interface MarkedSet {
  /** With some marks left out. */
  given: Gradebook;
  /** With those marks filled in. */
  whole: Gradebook;
}

/** Reads `NAME.csv`, and from `NAME.gold.json` the marks that it leaves out: `{gold: [[student, question, mark]]}`. */
export async function readMarkedSet(folder: string, name: string): Promise<MarkedSet> {
  const given = await loadGradebook([join(folder, `${name}.csv`)]);
  const { gold }: { gold: [string, string, number][] } = JSON.parse(
    readFileSync(join(folder, `${name}.gold.json`), 'utf8'),
  );
  const marks = new Map(gold.map(([student, question, mark]) => [answerKey({ student, question }), mark]));
  const answers = given.answers.map((answer) => ({
    ...answer,
    score: answer.score ?? marks.get(answerKey(answer)) ?? null,
  }));
  return { given, whole: { ...given, answers } };
}
