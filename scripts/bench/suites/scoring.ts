import type { Page } from '@playwright/test';
import { median } from 'd3-array';
import { goTo, openFile, shown, withApp } from '../browser';
import { generatedRows, writeClass } from '../classes';
import { timeBaseline, timeCli } from '../timing';
import type { Suite } from '../types';

/** Marks the answer on show. Gives the seconds until the next one is drawn, and until its suggestion is up to date. */
function markOne(page: Page): Promise<[number, number]> {
  return page.evaluate(async (): Promise<[number, number]> => {
    const start = performance.now();
    document.body.dispatchEvent(new KeyboardEvent('keydown', { key: '0', bubbles: true }));
    await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
    const next = performance.now();
    while (document.querySelector('[data-busy=true]')) await new Promise(requestAnimationFrame);
    return [(next - start) / 1000, (performance.now() - start) / 1000];
  });
}

const MARKS = 5;

const suite: Suite = async (bench) => {
  const { small, large, tenfold } = bench.classes;
  const lecture = generatedRows(20_000, 1).map((row, at) => (at % 5 === 0 ? { ...row, score: '' } : row));
  let largeSeconds = 0;
  for (const { label, file } of [
    small,
    large,
    tenfold,
    writeClass(bench.scratch, '20,000 answers to one question', lecture),
  ]) {
    const timing = await timeCli('score', file, '--words-only');
    if (file === large.file) largeSeconds = timing.seconds;
    bench.report({
      what: `default scorer from words, ${label}`,
      ...timing,
      baseline: await timeBaseline(bench, 'answers.py', 'score', file, '--peer', 'prototype'),
      note: file === tenfold.file ? `${(timing.seconds / largeSeconds).toFixed(1)} × the time for a tenth` : undefined,
    });
  }
  if (!bench.browser) return;

  for (const { label, file } of [large, tenfold]) {
    await withApp(async (page) => {
      await openFile(page, file);
      await goTo(page, 'Marking');
      await shown(page, '[data-busy=false] [aria-label=Answer]');
      const times: [number, number][] = [];
      while (times.length < MARKS) times.push(await markOne(page));
      bench.report({ what: `from a mark to the next answer, ${label}`, seconds: median(times, ([next]) => next) });
      bench.report({
        what: `learning from it in the background, ${label}`,
        seconds: median(times, ([, learnt]) => learnt),
      });
    });
  }
};
export default suite;
