import type { Browser, Page } from '@playwright/test';
import { median, range } from 'd3-array';
import type { AskTeacher, ImportRequest } from '../../../src/services/import/requests';
import type { ReadApi } from '../../../src/workers/read.worker';
import { withBrowser } from '../browser';
import { generatedRows, writeClass, type PlainRow } from '../classes';
import { startWorker } from '../driven-worker';
import type { Timing } from '../timing';
import type { Bench, Suite } from '../types';
import { usage, type Usage } from '../usage';

const [STUDENTS, QUESTIONS, IMPORTS, RUNS] = [2000, 50, 5, 3];

/** How each quiz differs from the generated one. */
const TERMS: Record<string, (row: PlainRow, quiz: number) => PlainRow> = {
  'one class, questions Q1 to Q50 each time': (row, quiz) => ({
    ...row,
    question_text: '',
    answer: `${quiz} ${row.answer}`,
  }),
  'five classes, the same questions': (row, quiz) => ({ ...row, student: `${row.student} of class ${quiz}` }),
};

interface Cost extends Usage {
  seconds: number;
}

/** Imports in a new page, whose process has done nothing else. The memory is what the import adds to its peak. */
async function timeImport(browser: Browser, page: Page, file: string): Promise<Cost> {
  const worker = await startWorker<ReadApi>(page, 'read');
  const input = await page.evaluateHandle(() => Object.assign(document.createElement('input'), { type: 'file' }));
  await input.setInputFiles(file);
  const before = await usage(browser);
  const seconds = await page.evaluate(
    async ([{ api, proxy }, { files }]) => {
      const start = performance.now();
      await api.importFiles(
        [...(files ?? [])],
        undefined,
        proxy((async (request: ImportRequest) => {
          // Other students with the same questions are a class of their own here, and no period.
          const options = request.about === 'destination' ? request.options : [];
          return [
            Math.max(
              0,
              options.findIndex(({ label }) => label === 'Start a new class'),
            ),
          ];
        }) as AskTeacher),
        proxy(() => {}),
      );
      return (performance.now() - start) / 1000;
    },
    [worker, input] as const,
  );
  const after = await usage(browser);
  return {
    seconds,
    processorSeconds: after.processorSeconds - before.processorSeconds,
    megabytes: after.megabytes - before.megabytes,
  };
}

function importAll(files: string[]): Promise<Cost[]> {
  return withBrowser(async (browser, url) => {
    const context = await browser.newContext({ serviceWorkers: 'block' });
    const costs: Cost[] = [];
    for (const file of files) {
      const page = await context.newPage();
      await page.goto(url, { waitUntil: 'networkidle' });
      costs.push(await timeImport(browser, page, file));
      await page.close();
    }
    return costs;
  });
}

async function timeTerm(bench: Bench, label: string, files: string[]): Promise<void> {
  const runs: Cost[][] = [];
  while (runs.length < RUNS) runs.push(await importAll(files));
  const cost = (at: number, field: keyof Cost): number => median(runs, (costs) => costs[at][field]) ?? NaN;
  const figures = (at: number): Timing => ({ seconds: cost(at, 'seconds'), megabytes: cost(at, 'megabytes') });
  const ratio = (field: keyof Cost): string => `${(cost(IMPORTS - 1, field) / cost(0, field)).toFixed(2)} ×`;
  bench.report({ what: `first import of 100,000 answers: ${label}`, ...figures(0) });
  bench.report({
    what: `fifth import: ${label}`,
    ...figures(IMPORTS - 1),
    note:
      `${ratio('seconds')} the time of the first, ${ratio('processorSeconds')} its processor time and ` +
      `${ratio('megabytes')} its memory; the limit is 1.3 ×`,
  });
}

const imports: Suite = async (bench) => {
  if (!bench.browser) return;
  for (const [label, vary] of Object.entries(TERMS)) {
    const rowsOf = (quiz: number): PlainRow[] =>
      generatedRows(STUDENTS, QUESTIONS, quiz + 1).map((row) => vary(row, quiz));
    const files = range(IMPORTS).map((quiz) => writeClass(bench.scratch, `quiz ${quiz + 1}`, rowsOf(quiz)).file);
    await timeTerm(bench, label, files);
  }
};

export default imports;
