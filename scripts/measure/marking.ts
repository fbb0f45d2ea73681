// Simulates a teacher who marks real answers, for docs/methods/marking.md: npx tsx scripts/measure/marking.ts FOLDER NAME...
import { mean, range, sum } from 'd3-array';
import { ratio } from '../../src/core/metrics/confusion';
import { answersByQuestion } from '../../src/core/gradebook/answers';
import type { Answer, Question } from '../../src/core/gradebook/types';
import { adviseOn, type Proposal } from '../../src/core/scoring/advice/advice';
import { isSure, SURE } from '../../src/core/scoring/advice/sure';
import { seededRandom, shuffled } from '../../src/core/math/random';
import { variantKey } from '../../src/core/scoring/variants';
import { readMarkedSet } from './marked-sets';

const MARKS = 15;
const FROM = 5;
const LECTURE = 600;
const CLASS = 100;
const DRAWS = 3;

interface Waiting extends Proposal {
  wrong: boolean;
}

/**
 * Marks one question as a quiz of its own, and gives every unmarked answer's suggestion after each mark. As on the
 * screen, equal answers are marked at once, and the next answer is chosen before the last mark has been learnt from.
 */
function mark(question: Question, truth: Answer[], order?: string[]): Waiting[][] {
  const keys = truth.map(variantKey);
  let answers = truth.map((answer): Answer => ({ ...answer, score: null }));
  let earlier: string[] | undefined;
  return range(MARKS + 1).map(() => {
    const { proposals } = adviseOn({ students: [], questions: [question], answers }, question.id);
    const byKey = new Map(proposals.map((proposal) => [proposal.key, proposal]));
    const next = (order ?? earlier ?? [...byKey.keys()]).find((key) => byKey.has(key));
    earlier = [...byKey.keys()];
    answers = answers.map((answer, at) => (keys[at] === next ? truth[at] : answer));
    return keys.flatMap((key, at) => {
      const proposal = byKey.get(key);
      return proposal ? { ...proposal, wrong: proposal.score !== truth[at].score } : [];
    });
  });
}

/** A question that more answered than a lecture holds is dealt out into classes. */
function inClasses([question, answers]: [Question, Answer[]]): [Question, Answer[]][] {
  const count = answers.length > LECTURE ? Math.round(answers.length / CLASS) : 1;
  return range(count).map((which) => [question, answers.filter((_, at) => at % count === which)]);
}

const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;
const errors = (waiting: Waiting[]): number => waiting.filter(({ wrong }) => wrong).length;

const [folder, ...names] = process.argv.slice(2);
for (const name of names) {
  const questions = answersByQuestion((await readMarkedSet(folder, name)).whole).flatMap(inClasses);
  const total = sum(questions, ([, answers]) => answers.length);
  const useful = questions.map(([question, answers]) => mark(question, answers));
  const random = range(DRAWS).flatMap((draw) => {
    const draws = seededRandom(draw);
    return questions.map(([question, answers]) => mark(question, answers, shuffled(answers.map(variantKey), draws)));
  });
  const rightAfter = (runs: Waiting[][][], marks: number): number =>
    1 - (questions.length * (mean(runs, (run) => errors(run[marks])) ?? 0)) / total;
  const needed = range(FROM, MARKS + 1).find((marks) => rightAfter(useful, marks) >= rightAfter(random, MARKS));
  console.log(
    `${name}: right after ${MARKS} marks a question: random ${percent(rightAfter(random, MARKS))},`,
    `most useful ${percent(rightAfter(useful, MARKS))}, which matches random after ${needed ?? 'no number of'} marks`,
  );

  for (const marks of [FROM, MARKS]) {
    const waiting = useful.flatMap((run) => run[marks]);
    for (const level of [SURE, 0.9, 0.8]) {
      const sure = waiting.filter((proposal) => isSure(proposal, level));
      console.log(
        `  after ${marks} marks, ${percent(level)} sure: ${sure.length} answers (${percent(ratio(sure.length, waiting.length))} of the rest),`,
        `errors expected ${percent(mean(sure, ({ confidence }) => 1 - confidence) ?? 0)}, true ${percent(ratio(errors(sure), sure.length))}`,
      );
    }
  }
}
