import type { Browser, Page } from '@playwright/test';
import { mean } from 'd3-array';
import { FINDING, goTo, openFile, shown, withApp } from '../browser';
import { generatedRows, writeClass } from '../classes';
import type { Suite } from '../types';
import { usage } from '../usage';

const READY = '[aria-labelledby=step-title][aria-busy=false]';
const VERDICTS = 2;

/** From the key to the frame with the next card, which comes once the reader has learnt from the verdict. */
function timeVerdict(page: Page): Promise<number> {
  return page.evaluate(async (ready) => {
    const start = performance.now();
    const before = document.querySelector(ready)?.textContent;
    document.querySelector<HTMLElement>('[aria-keyshortcuts=R]')?.click();
    while ((document.querySelector(ready)?.textContent ?? before) === before) {
      await new Promise(requestAnimationFrame);
      if (performance.now() - start > 20_000) throw new Error('The verdict had no effect.');
    }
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
        // Encoding is no part of a decision, so it must be over.
        await page.locator('[data-in-use=true]').or(page.getByText('since there are so many')).first().waitFor();
        await page.waitForTimeout(2000);
        await goTo(page, 'Sort');
        await shown(page, READY);
        const times: number[] = [];
        while (times.length < VERDICTS) times.push(await timeVerdict(page));
        const { megabytes } = await usage(page.context().browser() as Browser);
        bench.report({
          what: `a verdict shows its effects, ${answers} answers`,
          seconds: mean(times) ?? NaN,
          megabytes,
        });
      },
      { wordsOnly: false },
    );
  }
};
export default suite;
