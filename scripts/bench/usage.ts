import type { Browser } from '@playwright/test';
import { max, sum } from 'd3-array';
import { peakMegabytes } from './memory.js';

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
