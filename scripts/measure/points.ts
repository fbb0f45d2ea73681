// How well the reader finds ideas and points sentence by sentence.
// Usage: npx tsx scripts/measure/points.ts [--search] FILE.csv...
// Each file has a pack, and its gold holds [student, question, idea, 0 or 1] or [student, question, mark]: see tasks.ts.
import { readFileSync } from 'node:fs';
import { groups, mean, range, sum } from 'd3-array';
import { loadGradebook } from '../../src/cli/input';
import { meaningsOfAnswers } from '../../src/cli/meanings';
import { answersByQuestion, keyOf, markByPoints, type Answer, type Question } from '../../src/core/gradebook';
import { attemptsOf } from '../../src/core/groups';
import { auc } from '../../src/core/metrics';
import { quadraticKappa } from '../../src/core/metrics/agreement';
import { passagesOf, type Passages } from '../../src/core/reader/passages';
import { readPassages, SHOWN } from '../../src/core/reader/sentences';
import { BY_SENTENCE } from '../../src/core/reader/tuned';
import type { Meanings } from '../../src/core/vectors';
import { searchLeavingOut } from './search';
import { beside, filesGiven } from './tasks';

/** One class's answers to one question, under one of the `SETTINGS`. */
interface Trial {
  set: string;
  setting: string;
  question: Question;
  answers: Answer[];
  /** By student and, for an idea, its id. */
  gold: Map<string, number>;
  isMarks: boolean;
  meanings?: Meanings;
  read?: { constants: string; passages: Passages };
}

const bare = (trial: Trial): Trial => ({ ...trial, question: { ...trial.question, examples: undefined } });

/** The teacher has ticked every other answer or, with `most`, has only picked out so many for each idea. */
function ticked(trial: Trial, most?: number): Trial[] {
  if (trial.isMarks || trial.answers.length < 40) return [];
  const ids = (trial.question.ideas ?? []).map(({ id }) => id);
  const shows = ({ student }: Answer, id: string): boolean => trial.gold.get(keyOf(student, id)) === 1;
  const half = trial.answers.filter((_, at) => at % 2 === 0);
  const picked = ids.map((id) => half.filter((answer) => shows(answer, id)).slice(0, most));
  const answers = trial.answers.map((answer) => {
    const ideas = ids.filter((_, at) => picked[at].includes(answer));
    if (most === undefined && half.includes(answer))
      return { ...answer, ideas, refused: ids.filter((id) => !ideas.includes(id)) };
    return ideas.length > 0 ? { ...answer, ideas } : answer;
  });
  return [{ ...bare(trial), answers }];
}

const SETTINGS: Record<string, (trial: Trial) => Trial[]> = {
  'with its examples': (trial) => [trial],
  'the same, by words alone': (trial) => [{ ...trial, meanings: undefined }],
  'the wording alone': (trial) => [bare(trial)],
  'the wording, and half ticked': (trial) => ticked(trial),
  'the wording, and 8 picked': (trial) => ticked(trial, 8),
};

async function trialsIn(file: string): Promise<Trial[]> {
  const gradebook = await loadGradebook([file], beside(file, 'pack.json'));
  const meanings = await meaningsOfAnswers({ wordsOnly: false }, gradebook, true);
  const rows: (string | number)[][] = JSON.parse(readFileSync(file.replace(/csv$/, 'gold.json'), 'utf8')).gold;
  return answersByQuestion(gradebook).flatMap(([question, all]) => {
    const own = rows.filter((row) => row[1] === question.id);
    const gold = new Map(
      own.map(([student, , ...rest]) => [keyOf(`${student}`, ...rest.slice(0, -1).map(String)), Number(rest.at(-1))]),
    );
    const set = file.replace(/^.*\/|\..*$/g, '');
    const trial = {
      set,
      setting: '',
      question,
      answers: attemptsOf(question, all),
      gold,
      isMarks: own[0].length === 3,
      meanings,
    };
    return Object.entries(SETTINGS).flatMap(([setting, vary]) => vary({ ...trial, setting }));
  });
}

/** κ for marks. For ideas, the AUC and F1 of each that at least three answers show and three do not. */
function figuresOf(trial: Trial): number[][] {
  const { question, answers, gold, meanings } = trial;
  const constants = `${BY_SENTENCE.meaning} ${BY_SENTENCE.rare}`;
  const texts = answers.map(({ text }) => text);
  if (trial.read?.constants !== constants) trial.read = { constants, passages: passagesOf(question, texts, meanings) };
  const showings = readPassages(question, answers, trial.read.passages);
  const open = range(answers.length).filter((row) => answers[row].score === null && !answers[row].ideas);
  if (trial.isMarks) {
    const marks = open.map((row) =>
      markByPoints(
        question,
        showings[row].flatMap(({ idea, chance }) => (chance >= SHOWN ? idea : [])),
      ),
    );
    return [
      [
        quadraticKappa(
          open.map((row) => gold.get(answers[row].student) ?? 0),
          marks,
        ),
      ],
    ];
  }
  return (question.ideas ?? []).flatMap(({ id }, column) => {
    const truths = open.map((row) => gold.get(keyOf(answers[row].student, id)) === 1);
    const chances = open.map((row) => showings[row][column].chance);
    const held = sum(truths, Number);
    if (held < 3 || held > open.length - 3) return [];
    const hits = sum(chances, (chance, at) => Number(truths[at] && chance >= SHOWN));
    return [[auc(truths, chances), (2 * hits) / (held + sum(chances, (chance) => Number(chance >= SHOWN)))]];
  });
}

type Measured = [Trial, number[][]];

function table(measured: Measured[]): [row: string, figures: number[]][] {
  return groups(measured, ([{ set, setting }]) => `${set} | ${setting}`).flatMap(([row, own]) => {
    const figures = own.flatMap(([, each]) => each);
    return figures.length > 0 ? [[row, figures[0].map((_, at) => mean(figures, (each) => each[at]) ?? 0)]] : [];
  });
}

function print(title: string, measured: Measured[]): void {
  console.log(title);
  for (const [row, figures] of table(measured))
    console.log(`| ${row} | ${figures.map((each) => each.toFixed(3)).join(' | ')} |`);
}

const trials: Trial[] = [];
for (const file of filesGiven) trials.push(...(await trialsIn(file)));
const measure = (some: Trial[]): Measured[] => some.map((trial) => [trial, figuresOf(trial)]);
print('With the present constants', measure(trials));
if (process.argv.includes('--search')) {
  const worth = (measured: Measured[]): number => mean(table(measured), ([, figures]) => mean(figures)) ?? 0;
  const leftOut = searchLeavingOut(
    BY_SENTENCE,
    groups(trials, ({ question }) => question.text).map(([, own]) => own),
    measure,
    worth,
  );
  print('Each question under constants that were searched without it', leftOut);
  print(`Searched on all: ${JSON.stringify(BY_SENTENCE)}`, measure(trials));
}
