import type { Browser, Page } from '@playwright/test';
import { build } from 'rolldown';
import { readEncoder } from '../../../src/cli/encoder';
import { hasStock } from '../../encoder/stock';
import { shown, withApp } from '../browser';
import { generatedRows, writeClass } from '../classes';
import { medianOf, secondsFor, timeCli, timeNode, type Timing } from '../timing';
import type { Bench, BenchClass, Suite } from '../types';
import { usage } from '../usage';

async function toFindings(page: Page, file: string): Promise<void> {
  await page.locator('input[type=file]').setInputFiles(file);
  await shown(page, 'main blockquote');
}

async function toMeaning(page: Page): Promise<void> {
  await page.locator('[data-in-use=true]').waitFor({ timeout: 0 });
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
      const { megabytes } = await usage(page.context().browser() as Browser);
      bench.report({ what: `downloading, loading and encoding in the browser, ${label}`, seconds, megabytes });
      const again = await secondsFor(() => page.reload().then(() => toMeaning(page)));
      bench.report({ what: `reopening with stored vectors, ${label}`, seconds: again });
    },
    { wordsOnly: false },
  );
}

async function againstStock(bench: Bench, { label, file }: BenchClass): Promise<void> {
  const encode = (which: string): Promise<Timing> => timeNode('build/bench/encode-answers.js', which, file);
  const baseline = { name: 'the stock model, one text at a time', seconds: (await encode('stock')).seconds };
  bench.report({ what: `loading and encoding, ${label}`, ...(await encode('ours')), baseline });
}

/** Through the sampler, since the default scorer leaves a large class to words. */
async function atCommandLine(bench: Bench, { label, file }: BenchClass): Promise<void> {
  const score = (embedding: string): Promise<Timing> =>
    timeCli('score', file, '--method', 'sampler', '--embedding', embedding);
  const baseline = { name: 'the same on Word2Vec', seconds: (await score('word2vec')).seconds };
  bench.report({ what: `encoding and sampling at the command line, ${label}`, ...(await score('minilm')), baseline });
}

const suite: Suite = async (bench) => {
  if (!readEncoder() || !hasStock())
    return bench.report({ what: 'sentence encoder', note: 'not timed: the model is missing' });
  const [small, large] = [30, 500].map((students) => {
    const rows = generatedRows(students, 10).map((row, position) => (position % 5 ? row : { ...row, score: '' }));
    return writeClass(bench.scratch, `${rows.length.toLocaleString('en')} answers`, rows);
  });
  // Bundled as the command line is, since only a bundle has the second thread.
  const input = ['scripts/bench/encode-answers.ts', 'src/cli/encoder-thread.ts'];
  await build({ input, platform: 'node', logLevel: 'silent', output: { dir: 'build/bench', cleanDir: true } });
  await againstStock(bench, small);
  await againstStock(bench, large);
  await atCommandLine(bench, small);
  await atCommandLine(bench, large);
  if (bench.browser) await inBrowser(bench, small);
};

export default suite;
