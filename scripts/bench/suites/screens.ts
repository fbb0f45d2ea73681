import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { greatest, median, range, sum } from 'd3-array';
import { longestFreeze, openFile, shown, withApp } from '../browser';
import { generatedRows, partlyMarked, writeClass, type PlainRow } from '../classes';
import { secondsFor } from '../timing';
import { settled, TOUR, visit } from '../tour';
import type { Bench, Suite } from '../types';

const LIMITS = { freeze: 0.2, memory: 1.5, year: 1.5 };
const YEAR = { quizzes: 200, students: 30, questions: 10, rounds: 7 };
/** Long enough for idle workers to end, and for their memory to go back. */
const REST_MS = 8000;

const verdict = (value: number, limit: number, unit: string): string =>
  `${value > limit ? 'OVER' : 'within'} the limit of ${limit} ${unit}`;

/** The wording and model answer stand in a question's first row only, so that 200,000 answers fit in a file. */
function quizOf(students: number, questions: number, seed = 1): PlainRow[] {
  return partlyMarked(generatedRows(students, questions, seed)).map((row, at) =>
    at % students === 0 ? row : { ...row, question_text: '', reference: '' },
  );
}

/** Each answer is sixty of the generated ones. */
function essays(students: number, questions: number): PlainRow[] {
  const pool = generatedRows(500, questions);
  const sentence = (row: number, at: number): string =>
    pool[500 * Math.floor(row / students) + ((row * 31 + at * at * (row + 1)) % 500)].answer;
  return quizOf(students, questions).map((row, at) => ({
    ...row,
    answer: range(60)
      .map((part) => sentence(at, part))
      .join('. '),
  }));
}

/** What the page's process holds now, with its workers. Only Linux tells it. */
async function residentMegabytes(page: Page): Promise<number> {
  await page.waitForTimeout(REST_MS);
  await page.requestGC();
  await page.waitForTimeout(1000);
  const session = await page.context().browser()?.newBrowserCDPSession();
  const { processInfo = [] } =
    (process.platform === 'linux' && (await session?.send('SystemInfo.getProcessInfo'))) || {};
  const resident = (id: number): number =>
    Number(/RssAnon:\s*(\d+)/.exec(readFileSync(`/proc/${id}/status`, 'utf8'))?.[1]);
  return sum(processInfo, ({ type, id }) => (type === 'renderer' ? resident(id) / 1024 : 0));
}

async function tour(bench: Bench, label: string, rows: PlainRow[], mostGrowth?: number): Promise<void> {
  const { file } = writeClass(bench.scratch, label, rows);
  await withApp(async (page) => {
    const stops: { screen: string; seconds: number; freeze: number }[] = [];
    const stop = async (screen: string, work: () => Promise<number>): Promise<void> => {
      let seconds = 0;
      const freeze = await longestFreeze(page, async () => (seconds = await work()));
      stops.push({ screen, seconds, freeze });
    };
    await stop('opening the file', () => secondsFor(() => openFile(page, file).then(() => settled(page))));
    const before = await residentMegabytes(page);
    for (const screen of [...TOUR.slice(1), TOUR[0]]) await stop(screen, () => visit(page, screen));
    const after = await residentMegabytes(page);

    for (const { screen, seconds, freeze } of stops.filter((each) => each.seconds > 2 || each.freeze > LIMITS.freeze))
      bench.report({ what: `${label}: ${screen}`, seconds, note: `longest pause ${freeze.toFixed(2)} s` });
    const { screen, freeze } = greatest(stops, (each) => each.freeze) ?? stops[0];
    bench.report({
      what: `${label}: the longest pause, on ${screen}`,
      seconds: freeze,
      note: verdict(freeze, LIMITS.freeze, 's'),
    });
    bench.report({
      what: `${label}: memory after a tour of all screens`,
      megabytes: after,
      note: `${(after / before).toFixed(2)} × that at its start (${Math.round(before)} MB)${mostGrowth ? `; ${verdict(after / before, mostGrowth, '×')}` : ''}`,
    });
  });
}

/** From leaving the Marking screen with a new mark, until Across shows its cards and its trends. */
async function acrossAfterMark(page: Page): Promise<number> {
  const seconds: number[] = [];
  while (seconds.length < YEAR.rounds) {
    await visit(page, 'marking');
    await page.keyboard.press('0');
    await settled(page);
    seconds.push(
      await secondsFor(async () => {
        await page.evaluate(() => (location.hash = location.hash.replace(/marking.*/, 'across')));
        await shown(page, '[aria-labelledby=over-the-weeks] > :is(p, .columns)');
      }),
    );
    await settled(page);
  }
  return median(seconds) ?? 0;
}

async function nameAnIdea(page: Page): Promise<void> {
  await visit(page, 'question');
  await page.getByRole('button', { name: 'Rename' }).first().click();
  await page.getByLabel('Name of the idea').fill('Named');
  await page.keyboard.press('Enter');
}

async function year(bench: Bench): Promise<void> {
  const quizFile = (quiz: number): string => {
    const rows = quizOf(YEAR.students, YEAR.questions, quiz + 1).map((row) => ({
      ...row,
      question: `${quiz}.${row.question}`,
      question_text: row.question_text && `${quiz}. ${row.question_text}`,
    }));
    return writeClass(bench.scratch, `week ${quiz}`, rows).file;
  };
  await withApp(async (page) => {
    await openFile(page, quizFile(0));
    await nameAnIdea(page);
    const single = await acrossAfterMark(page);
    await page.locator('input[type=file]').first().setInputFiles(range(1, YEAR.quizzes).map(quizFile));
    await shown(page, `select[aria-label=Quiz] option:nth-child(${YEAR.quizzes})`);
    await settled(page);
    await nameAnIdea(page);
    const first = await visit(page, 'across');
    bench.report({ what: `a year of ${YEAR.quizzes} quizzes: every trend, the first time`, seconds: first });
    const seconds = await acrossAfterMark(page);
    bench.report({
      what: `a year of ${YEAR.quizzes} quizzes: Across shows a new mark`,
      seconds,
      baseline: { name: 'a single quiz', seconds: single },
      note: verdict(seconds / single, LIMITS.year, '×'),
    });
  });
}

const PARTS: Record<string, (bench: Bench) => Promise<void>> = {
  questions: (bench) => tour(bench, '25 students, 2,000 questions', quizOf(25, 2000), LIMITS.memory),
  wide: (bench) => tour(bench, '100 students, 2,000 questions', quizOf(100, 2000)),
  answers: (bench) => tour(bench, '4,000 students, 50 questions', quizOf(4000, 50)),
  students: (bench) => tour(bench, '20,000 students, 10 questions', quizOf(20_000, 10)),
  essays: (bench) => tour(bench, '150 students, 4 essays', essays(150, 4)),
  year,
};

const suite: Suite = async (bench) => {
  if (!bench.browser) return;
  for (const [name, run] of Object.entries(PARTS)) if (!bench.part || bench.part === name) await run(bench);
};
export default suite;
