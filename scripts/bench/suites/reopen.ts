import type { Page } from '@playwright/test';
import { median } from 'd3-array';
import { FINDING, markOne, openFile, shown, withApp } from '../browser';
import { generatedRows, partlyMarked, writeClass } from '../classes';
import { secondsFor } from '../timing';
import type { Suite } from '../types';

/** As many questions as a quiz may have, and as many answers as the Overview still looks for topics in. */
const QUIZ = { students: 25, questions: 2000 };
const ROUNDS = 5;
const MOST_RATIO = 1.5;
const SETTLE_MS = 2000;

/** Leaves the app first, so that the Overview has had no chance to catch up. */
async function reopen(page: Page, overview: string): Promise<number> {
  await page.goto('about:blank');
  const seconds = await secondsFor(() => page.goto(overview, { waitUntil: 'commit' }).then(() => shown(page, FINDING)));
  await page.waitForTimeout(SETTLE_MS);
  return seconds;
}

const suite: Suite = async (bench) => {
  if (!bench.browser) return;
  const { file } = writeClass(bench.scratch, 'long quiz', partlyMarked(generatedRows(QUIZ.students, QUIZ.questions)));
  await withApp(async (page) => {
    await openFile(page, file);
    await shown(page, FINDING);
    await page.waitForTimeout(SETTLE_MS);
    const overview = page.url();
    const rounds: { unchanged: number; marked: number }[] = [];
    while (rounds.length < ROUNDS) {
      const unchanged = await reopen(page, overview);
      await markOne(page);
      rounds.push({ unchanged, marked: await reopen(page, overview) });
    }
    const [unchanged = 0, marked = 0] = (['unchanged', 'marked'] as const).map((which) =>
      median(rounds, (round) => round[which]),
    );
    bench.report({
      what: `reopening ${QUIZ.questions.toLocaleString('en')} written questions after one mark`,
      seconds: marked,
      baseline: { name: 'reopening with no mark', seconds: unchanged },
      note: `${marked > MOST_RATIO * unchanged ? 'OVER' : 'within'} the limit of ${MOST_RATIO} ×`,
    });
  });
};
export default suite;
