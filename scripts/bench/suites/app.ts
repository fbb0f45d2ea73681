import type { Page } from '@playwright/test';
import { range } from 'd3-array';
import { browse, FINDING, goTo, longestFreeze, openFile, shown, withApp } from '../browser';
import { generatedRows, writeClass } from '../classes';
import { medianOf, secondsFor } from '../timing';
import type { Bench, Suite } from '../types';

const SLOWER = 4;
const TERM = { quizzes: 40, students: 600, questions: 8 };

async function toFindings(page: Page, file: string): Promise<void> {
  await page.locator('input[type=file]').setInputFiles(file);
  await shown(page, FINDING);
}

/** Chromium's throttle does not reach workers, so the time that the page spends waiting for them is multiplied. */
async function throttledFindings(page: Page, file: string): Promise<number> {
  await browse(page);
  const waited = await page.evaluateHandle(() => {
    const total = { milliseconds: 0 };
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (this: Worker, message: { id: string }, transfer: Transferable[]) {
      const sent = performance.now();
      this.addEventListener('message', ({ data, timeStamp }) => {
        if (data.id === message.id) total.milliseconds += timeStamp - sent;
      });
      postMessage.call(this, message, { transfer });
    } as typeof postMessage;
    return total;
  });
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: SLOWER });
  const seconds = await secondsFor(() => toFindings(page, file));
  return seconds + ((SLOWER - 1) * (await waited.evaluate(({ milliseconds }) => milliseconds))) / 1000;
}

async function timeEditing(bench: Bench, answers: number): Promise<void> {
  const { file } = writeClass(bench.scratch, `one question ${answers}`, generatedRows(answers, 1));
  await withApp(async (page) => {
    await toFindings(page, file);
    const freeze = await longestFreeze(page, async () => {
      await goTo(page, 'Questions');
      await shown(page, 'figure circle[data-tip]');
      for (const card of await page.getByRole('article').all()) await card.hover();
    });
    bench.report({ what: `longest pause on the Question screen, ${answers} answers`, seconds: freeze });

    await page.getByRole('button', { name: 'Rename' }).first().click();
    await page.getByLabel('Name of the idea').fill('Named');
    const seconds = await secondsFor(async () => {
      await page.keyboard.press('Enter');
      await shown(page, 'article[aria-label=Named]');
    });
    bench.report({ what: `an edit shows, ${answers} answers`, seconds });
  });
}

async function timeTerm(bench: Bench): Promise<void> {
  const quizFile = (quiz: number): string => {
    const rows = generatedRows(TERM.students, TERM.questions, quiz + 1);
    const own = rows.map((row) => ({
      ...row,
      question: `${quiz}.${row.question}`,
      question_text: `${quiz}. ${row.question_text}`,
    }));
    return writeClass(bench.scratch, `quiz ${quiz}`, own).file;
  };
  await withApp(async (page) => {
    const reopen = async (): Promise<number> => {
      await shown(page, FINDING);
      await page.waitForTimeout(3000);
      return medianOf(() => secondsFor(() => page.reload({ waitUntil: 'commit' }).then(() => shown(page, FINDING))));
    };
    await openFile(page, quizFile(0));
    const single = await reopen();
    for (const quiz of range(1, TERM.quizzes)) {
      await openFile(page, quizFile(quiz));
      await shown(page, `select[aria-label=Quiz] option:nth-child(${quiz + 1}):checked`);
    }
    bench.report({
      what: `reopening a term of ${TERM.quizzes} quizzes for ${TERM.students} students`,
      seconds: await reopen(),
      baseline: { name: 'a single quiz', seconds: single },
    });
    await goTo(page, 'Settings');
    const backUp = (): Promise<unknown> =>
      Promise.all([page.waitForEvent('download'), page.getByRole('button', { name: 'Back up now' }).click()]);
    bench.report({ what: 'backing that term up', seconds: await secondsFor(backUp) });
  });
}

const suite: Suite = async (bench) => {
  if (!bench.browser) return;
  for (const { label, file } of Object.values(bench.classes)) {
    const seconds = await medianOf(() =>
      withApp((page) => browse(page).then(() => secondsFor(() => toFindings(page, file)))),
    );
    bench.report({ what: `file to findings, ${label}`, seconds });
  }
  const { label, file } = bench.classes.small;
  const cold = await medianOf(() => withApp((page) => secondsFor(() => toFindings(page, file))));
  bench.report({ what: `file to findings, ${label}, with no time to get ready`, seconds: cold });
  const seconds = await medianOf(() => withApp((page) => throttledFindings(page, file)));
  bench.report({ what: `file to findings, ${label}, on a CPU ${SLOWER} × slower`, seconds });
  for (const answers of [30, 2000, 20_000]) await timeEditing(bench, answers);
  await timeTerm(bench);
};
export default suite;
