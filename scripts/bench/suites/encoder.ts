import { execFileSync } from 'node:child_process';
import type { Page } from '@playwright/test';
import { max } from 'd3-array';
import { readEncoder } from '../../../src/cli/encoder';
import { shown, withApp } from '../browser';
import { generatedRows, writeClass } from '../classes';
import { medianOf, secondsFor, timeCli, type Timing } from '../timing';
import type { Bench, BenchClass, Suite } from '../types';

async function toFindings(page: Page, file: string): Promise<void> {
  await page.locator('input[type=file]').setInputFiles(file);
  await shown(page, 'main blockquote');
}

async function toMeaning(page: Page): Promise<void> {
  await page.getByRole('banner').getByText('Using words and meaning').waitFor({ timeout: 0 });
}

/** The memory of the page's process, which holds its workers. WebAssembly gives none back, so this is near its peak. */
async function megabytesOf(page: Page): Promise<number | undefined> {
  const session = await page.context().browser()?.newBrowserCDPSession();
  const { processInfo = [] } = (await session?.send('SystemInfo.getProcessInfo')) ?? {};
  const ids = processInfo.filter(({ type }) => type === 'renderer').map(({ id }) => id);
  const sizes = execFileSync('ps', ['-o', 'rss=', '-p', ids.join(',')], { encoding: 'utf8' });
  return max(sizes.split('\n'), (kilobytes) => Number(kilobytes) / 1024);
}

async function inBrowser(bench: Bench, { label, file }: BenchClass): Promise<void> {
  const firstFindings = (wordsOnly: boolean): Promise<number> =>
    medianOf(() => withApp((page) => secondsFor(() => toFindings(page, file)), { wordsOnly }));
  const baseline = { name: 'meaning turned off', seconds: await firstFindings(true) };
  bench.report({ what: `first findings with meaning on, ${label}`, seconds: await firstFindings(false), baseline });

  await withApp(
    async (page) => {
      await toFindings(page, file);
      const seconds = await secondsFor(() => toMeaning(page));
      bench.report({ what: `loading and encoding in a worker, ${label}`, seconds, megabytes: await megabytesOf(page) });
      const again = await secondsFor(() => page.reload().then(() => toMeaning(page)));
      bench.report({ what: `reopening with stored vectors, ${label}`, seconds: again });
    },
    { wordsOnly: false },
  );
}

/** Through the sampler, since the default scorer leaves a large class to words. */
async function atCommandLine(bench: Bench, { label, file }: BenchClass): Promise<void> {
  const score = (embedding: string): Promise<Timing> =>
    timeCli('score', file, '--method', 'sampler', '--embedding', embedding);
  const baseline = { name: 'the same on Word2Vec', seconds: (await score('word2vec')).seconds };
  bench.report({ what: `encoding and sampling at the command line, ${label}`, ...(await score('minilm')), baseline });
}

const suite: Suite = async (bench) => {
  if (!readEncoder()) return bench.report({ what: 'sentence encoder', note: 'not timed: the model is missing' });
  const [small, large] = [30, 500].map((students) => {
    const rows = generatedRows(students, 10).map((row, position) => (position % 5 ? row : { ...row, score: '' }));
    return writeClass(bench.scratch, `${rows.length.toLocaleString('en')} answers`, rows);
  });
  await atCommandLine(bench, small);
  await atCommandLine(bench, large);
  if (bench.browser) await inBrowser(bench, small);
};

export default suite;
