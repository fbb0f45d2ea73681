import { execFileSync } from 'node:child_process';
import { asQuizzes, markSheet, simulatedMarks } from '../../measure/simulated-marks';
import { goTo, longestFreeze, openFile, shown, withApp } from '../browser';
import { writeClass } from '../classes';
import { secondsFor, timeBaseline, timeCli } from '../timing';
import type { Bench, BenchClass, Suite } from '../types';

function sheet(bench: Bench, students: number, questions: number, topics: number): BenchClass {
  const { gradebook } = simulatedMarks({ students, questions, topics, partialCredit: 0.2 });
  const label = `${students.toLocaleString('en')} students × ${questions} questions`;
  return writeClass(bench.scratch, label, markSheet(gradebook));
}

/** A file may hold 200,000 answers, so the largest class is two quizzes of 100 questions. */
const LARGEST = { students: 2000, questions: 200, topics: 8 };
const LARGEST_LABEL = '2,000 students × 200 questions, in two quizzes';

async function timeScreen(bench: Bench): Promise<void> {
  const quizzes = asQuizzes(simulatedMarks(LARGEST).gradebook, 100);
  const [first, second] = quizzes.map((quiz, number) => writeClass(bench.scratch, `quiz ${number}`, markSheet(quiz)));
  await withApp(async (page) => {
    await openFile(page, first.file);
    const address = page.url();
    await openFile(page, second.file);
    await page.waitForURL((url) => url.href !== address);
    // Cancel is pressed from inside the page, as soon as there is progress: a round trip could come too late.
    const pressed = page.waitForFunction(() => {
      const progress = document.querySelector('progress[value][aria-label="Looking for topics"]');
      progress?.parentElement?.querySelector('button')?.click();
      return progress !== null;
    });
    await goTo(page, 'Topics');
    await pressed;
    const again = page.getByRole('button', { name: 'Start again' });
    await again.waitFor();
    let seconds = 0;
    const freeze = await longestFreeze(page, async () => {
      seconds = await secondsFor(() => again.click().then(() => shown(page, '.card.suggested')));
    });
    bench.report({
      what: `Topics screen, ${LARGEST_LABEL}`,
      seconds,
      note: `after progress and Cancel; longest freeze ${freeze.toFixed(2)} s`,
    });
  });
}

const suite: Suite = async (bench) => {
  for (const { label, file } of [sheet(bench, 30, 20, 3), sheet(bench, 300, 30, 4), sheet(bench, 1000, 45, 5)]) {
    bench.report({
      what: `topics, ${label}`,
      ...(await timeCli('topics', file, '--words-only')),
      baseline: await timeBaseline(bench, 'topics.py', 'topics', file, '--peer', 'prototype'),
    });
  }
  const pooled = execFileSync(process.execPath, [
    '--import',
    'tsx',
    'scripts/bench/pooled-topics.ts',
    JSON.stringify(LARGEST),
  ]);
  bench.report({ what: `topics, ${LARGEST_LABEL}`, ...JSON.parse(pooled.toString()) });
  if (bench.browser) await timeScreen(bench);
};
export default suite;
