import type { Browser, Page } from '@playwright/test';
import { max, sum } from 'd3-array';
import { longestFreeze } from './browser';
import { peakMegabytes } from './memory.js';
import { secondsFor } from './timing';

export interface Usage {
  /** Of all the browser's processes. Unlike the clock, it hardly depends on what else the machine is doing. */
  processorSeconds: number;
  /** The highest peak of any page's process, with its workers. Only Linux tells it. */
  megabytes: number;
}

export async function usage(browser: Browser): Promise<Usage> {
  const { processInfo } = await (await browser.newBrowserCDPSession()).send('SystemInfo.getProcessInfo');
  const pages = processInfo.filter(({ type }) => type === 'renderer' && process.platform === 'linux');
  return {
    processorSeconds: sum(processInfo, ({ cpuTime }) => cpuTime),
    megabytes: max(pages, ({ id }) => peakMegabytes(id)) ?? NaN,
  };
}

/** Times some steps on a page, with a note of the processor's time and the longest freeze. */
export async function timeInBrowser(page: Page, work: () => Promise<void>): Promise<{ seconds: number; note: string }> {
  const spent = async (): Promise<number> => (await usage(page.context().browser() as Browser)).processorSeconds;
  const before = await spent();
  let seconds = NaN;
  const freeze = await longestFreeze(page, async () => (seconds = await secondsFor(work)));
  const processor = (await spent()) - before;
  return {
    seconds,
    note: `${processor.toFixed(2)} s of processor time; the longest freeze was ${freeze.toFixed(2)} s`,
  };
}
