import type { Browser, Page } from '@playwright/test';
import { max, median } from 'd3-array';
import { goTo, longestFreeze, openFile, shown, withApp } from '../browser';
import { writeClass } from '../classes';
import { MARK_SCHEME, paragraphRows } from '../points-class';
import { secondsFor, timeCli } from '../timing';
import { settled } from '../tour';
import type { Bench, Suite } from '../types';
import { usage } from '../usage';

const SIZES = [600, 6000];
const ANSWERS = 9;
const SUGGESTED = '[data-busy=false] [role=checkbox].suggested';

interface Times {
  /** Seconds from the key of a tick until it is drawn, and from Enter until the next answer is. */
  tick: number;
  next: number;
  /** And from Enter until the suggestions have learnt from it. */
  learnt: number;
}

function tickOne(page: Page): Promise<Times> {
  return page.evaluate(async () => {
    const drawn: number[] = [];
    const before = document.querySelector('[aria-label=Answer]')?.textContent;
    let start = 0;
    for (const key of ['1', 'Enter']) {
      start = performance.now();
      document.body.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true, cancelable: true }));
      await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
      drawn.push((performance.now() - start) / 1000);
    }
    if (document.querySelector('[aria-label=Answer]')?.textContent === before) throw new Error('The answer stayed.');
    while (document.querySelector('[data-busy=true]')) await new Promise(requestAnimationFrame);
    return { tick: drawn[0], next: drawn[1], learnt: (performance.now() - start) / 1000 };
  });
}

/** Gives the question its mark scheme, and the seconds from opening Marking afresh until ticks are suggested. */
async function firstSuggestions(page: Page, file: string): Promise<number> {
  await openFile(page, file);
  await goTo(page, 'Marking');
  await page.getByRole('button', { name: 'Add a mark scheme' }).click();
  await page.getByLabel('Type or paste it').fill(MARK_SCHEME);
  await page.getByRole('button', { name: 'Save', exact: true }).click();
  await shown(page, SUGGESTED);
  await settled(page);
  return secondsFor(async () => {
    await page.reload();
    await shown(page, SUGGESTED);
  });
}

async function findIdeas(bench: Bench): Promise<void> {
  let baseline: { name: string; seconds: number } | undefined;
  for (const paragraphs of SIZES) {
    const { file } = writeClass(bench.scratch, `${paragraphs} paragraphs`, paragraphRows(paragraphs));
    const timing = await timeCli('groups', file, '--words-only');
    const what = `\`groups --words-only\`: ${paragraphs.toLocaleString('en')} paragraphs with no scheme`;
    bench.report({ what, ...timing, baseline });
    baseline = { name: String(paragraphs), seconds: timing.seconds };
  }
}

const suite: Suite = async (bench) => {
  await findIdeas(bench);
  if (!bench.browser) return;
  const smaller = new Map<string, number>();
  for (const paragraphs of SIZES) {
    const { file } = writeClass(bench.scratch, `${paragraphs} paragraphs`, paragraphRows(paragraphs));
    await withApp(async (page) => {
      const first = await firstSuggestions(page, file);
      const times: Times[] = [];
      const freeze = await longestFreeze(page, async () => {
        while (times.length < ANSWERS) times.push(await tickOne(page));
      });
      const { megabytes } = await usage(page.context().browser() as Browser);
      const report = (what: string, all: number[], more: { megabytes?: number } = {}): void => {
        const [seconds, before] = [median(all) ?? NaN, smaller.get(what)];
        smaller.set(what, seconds);
        bench.report({
          what: `${what}, ${paragraphs.toLocaleString('en')} paragraphs with ten points`,
          seconds,
          baseline: before === undefined ? undefined : { name: '600', seconds: before },
          note: all.length > 1 ? `slowest ${max(all)?.toFixed(3)} s` : undefined,
          ...more,
        });
      };
      const of = (name: keyof Times): number[] => times.map((time) => time[name]);
      report('first suggested ticks', [first]);
      report('a tick shows', of('tick'));
      report('the next answer shows', of('next'));
      report('suggestions have learnt from it', of('learnt'), { megabytes });
      bench.report({
        what: `longest freeze while ticking, ${paragraphs.toLocaleString('en')} paragraphs`,
        seconds: freeze,
      });
    });
  }
};

export default suite;
