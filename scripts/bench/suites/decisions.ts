import type { Browser, Page } from '@playwright/test';
import { median } from 'd3-array';
import { FINDING, goTo, openFile, shown, withApp } from '../browser';
import { generatedRows, writeClass } from '../classes';
import type { Suite } from '../types';
import { usage } from '../usage';

const READY = '[aria-labelledby=step-title][aria-busy=false]';
const VERDICTS = 3;

/** From the key to the frame with the next card, which comes once the reader has learnt from the verdict. */
function timeVerdict(page: Page): Promise<number> {
  return page.evaluate(async (ready) => {
    const start = performance.now();
    const before = document.querySelector(`${ready} ul`)?.textContent;
    document.querySelector<HTMLElement>('[aria-keyshortcuts=W]')?.click();
    do await new Promise(requestAnimationFrame);
    while (!document.querySelector(ready) || document.querySelector(`${ready} ul`)?.textContent === before);
    return (performance.now() - start) / 1000;
  }, READY);
}

const suite: Suite = async (bench) => {
  if (!bench.browser) return;
  for (const answers of [30, 2000, 20_000]) {
    const rows = generatedRows(answers, 1).map((row) => ({ ...row, score: '', misconception: '' }));
    const { file } = writeClass(bench.scratch, `ticket of ${answers}`, rows);
    await withApp(
      async (page) => {
        await openFile(page, file);
        await shown(page, FINDING);
        await page.waitForTimeout(answers > 2000 ? 3000 : 25_000);
        await goTo(page, 'Sort');
        await shown(page, READY);
        const times: number[] = [];
        while (times.length < VERDICTS) times.push(await timeVerdict(page));
        const { megabytes } = await usage(page.context().browser() as Browser);
        bench.report({
          what: `a verdict shows its effects, ${answers} answers`,
          seconds: median(times) ?? NaN,
          megabytes,
        });
      },
      { wordsOnly: false },
    );
  }
};
export default suite;
