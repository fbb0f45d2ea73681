// Prints the tables of docs/methods/topics.md.
// Usage: npx tsx scripts/measure/topics.ts FOLDER
// FOLDER holds TASK.DRAW.csv files, each with the experts' topics in TASK.DRAW.gold.json as {"gold": [[id, …], …]}.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { mean, range } from 'd3-array';
import { loadGradebook } from '../../src/cli/input';
import { DEFAULT_SEED, seededRandom } from '../../src/core/math/random';
import { groupQuestions, poolAssessments, type PooledInput } from '../../src/core/topics/input';
import { TOPIC_METHODS } from '../../src/core/topics/methods/all';
import { pairAgreement } from '../../src/core/topics/pairs';
import { hasStructure } from '../../src/core/topics/structure';
import { poolScores } from '../../src/core/topics/table';
import { simulatedMarks, type MarksPlan } from './simulated-marks';

const TASKS = {
  'scores-all': 'up to 1,000 students',
  'scores-100': '100 students',
  'scores-30': '30 students, 3 clearest tests',
  'wording-30': '30 students, with wording',
};
const ONE_ABILITY: Record<string, Partial<MarksPlan>> = {
  'right or wrong': {},
  'partial credit and gaps': { partialCredit: 0.4, gaps: 0.1 },
  'guessing one in four': { guessing: 0.25, sharpness: 2 },
  'sharp questions': { sharpness: 2.5 },
};
const CLASSES = 200;

const [folder] = process.argv.slice(2);
if (!folder) throw new Error('Name the folder of tests.');

async function load(file: string): Promise<{ input: PooledInput; experts: number[][] }> {
  const input = poolAssessments([await loadGradebook([join(folder, file)])]);
  const { gold }: { gold: string[][] } = JSON.parse(
    readFileSync(join(folder, file.replace(/csv$/, 'gold.json')), 'utf8'),
  );
  return {
    input,
    experts: gold.map((ids) => ids.map((wanted) => input.questions.findIndex(({ id }) => id === wanted))),
  };
}

const printRow = (...cells: string[]): void => console.log(`| ${cells.join(' | ')} |`);
const asPercentage = (share = 0): string => `${(100 * share).toFixed(1)}%`;

const files = readdirSync(folder).filter((file) => file.endsWith('.csv'));
const tasks = await Promise.all(
  Object.keys(TASKS).map((task) => Promise.all(files.filter((file) => file.startsWith(`${task}.`)).map(load))),
);

printRow('method', ...Object.values(TASKS));
printRow('---', ...tasks.map(() => '---'));
for (const method of Object.values(TOPIC_METHODS)) {
  const agreements = tasks.map((tests) =>
    mean(tests, ({ input, experts }) =>
      pairAgreement(experts, groupQuestions(input, method, experts.length, DEFAULT_SEED).groups),
    ),
  );
  printRow(method.name, ...agreements.map((agreement = 0) => agreement.toFixed(2)));
}
printRow(
  'marks said to show topics',
  ...tasks.map(
    (tests) => `${tests.filter(({ input }) => hasStructure(input.table, DEFAULT_SEED)).length} of ${tests.length}`,
  ),
);

console.log();
printRow('one ability', '20 to 40 students', '40 to 300', '300 to 1,500');
printRow('---', '---', '---', '---');
const random = seededRandom(DEFAULT_SEED);
const between = (low: number, high: number): number => Math.round(low + (high - low) * random());
for (const [name, plan] of Object.entries(ONE_ABILITY)) {
  const alarms = [
    [20, 40],
    [40, 300],
    [300, 1500],
  ].map(([fewest, most]) =>
    mean(range(CLASSES), () => {
      const size = { students: between(fewest, most), questions: between(10, 40), seed: between(1, 1e9) };
      return Number(
        hasStructure(poolScores([simulatedMarks({ ...plan, ...size, topics: 1 }).gradebook]), DEFAULT_SEED),
      );
    }),
  );
  printRow(name, ...alarms.map(asPercentage));
}
