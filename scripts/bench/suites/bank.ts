import type { BrowserContext } from '@playwright/test';
import { median, range } from 'd3-array';
import type { AskTeacher } from '../../../src/services/import/requests';
import type { ReadApi } from '../../../src/workers/read.worker';
import { shown, withBrowser } from '../browser';
import { generatedRows, writeClass, type PlainRow } from '../classes';
import { startWorker } from '../driven-worker';
import { secondsFor } from '../timing';
import type { Suite } from '../types';

const [BANKED_QUIZZES, STUDENTS, QUESTIONS] = [50, 30, 10];
const SIZES = { full: { banked: 5000, runs: 15 }, small: { banked: 500, runs: 3 } };

/** Every second question is "Explain your answer", which the bank then holds thousands of times. */
function quizRows(students: number, questions: number, subject: string, group: string): PlainRow[] {
  return generatedRows(students, questions).map((row) => ({
    ...row,
    student: `${row.student} of ${group}`,
    question_text:
      Number(row.question.slice(1)) % 2 ? `${row.question_text} (${subject}, ${row.question})` : 'Explain your answer',
  }));
}

/** Imports files through the app's worker, and gives the seconds. With `undo`, the device is left as it was. */
async function importer(
  context: BrowserContext,
  url: string,
): Promise<(files: string[], undo?: boolean) => Promise<number>> {
  const page = await context.newPage();
  await page.goto(`${url}#/settings`, { waitUntil: 'networkidle' });
  const worker = await startWorker<ReadApi>(page, 'read');
  const input = await page.evaluateHandle(() =>
    Object.assign(document.createElement('input'), { type: 'file', multiple: true }),
  );
  return async (files, undo = false) => {
    await input.setInputFiles(files);
    return page.evaluate(
      async ([{ api, proxy }, { files: chosen }, isUndone]) => {
        const start = performance.now();
        await api.importFiles(
          [...(chosen ?? [])],
          undefined,
          proxy((async () => [0]) as AskTeacher),
          proxy(() => {}),
        );
        const seconds = (performance.now() - start) / 1000;
        if (!isUndone) return seconds;
        const database = await new Promise<IDBDatabase>((resolve) => {
          const opening = indexedDB.open('reteach');
          opening.onsuccess = () => resolve(opening.result);
        });
        const [{ id }] = await new Promise<{ id: string }[]>((resolve) => {
          const reading = database.transaction('lastImport').objectStore('lastImport').getAll();
          reading.onsuccess = () => resolve(reading.result);
        });
        database.close();
        await api.undoImport(id, { marks: 0, others: 0 });
        return seconds;
      },
      [worker, input, undo] as const,
    );
  };
}

/** Leaves the device with its quizzes and no bank, so that the ratio is of the bank alone. */
async function emptyBank(context: BrowserContext): Promise<void> {
  await context.pages()[0].evaluate(
    () =>
      new Promise((resolve) => {
        const opening = indexedDB.open('reteach');
        opening.onsuccess = () => {
          const transaction = opening.result.transaction('bank', 'readwrite');
          transaction.objectStore('bank').clear();
          transaction.oncomplete = () => resolve(opening.result.close());
        };
      }),
  );
}

/** `--part small` runs it at a tenth of the size. */
const bank: Suite = async (bench) => {
  if (!bench.browser) return;
  const { banked, runs } = SIZES[bench.part === 'small' ? 'small' : 'full'];
  const write = (label: string, rows: PlainRow[]): string => writeClass(bench.scratch, label, rows).file;
  const earlier = range(BANKED_QUIZZES).map((quiz) =>
    write(`earlier ${quiz}`, quizRows(4, banked / BANKED_QUIZZES, `topic ${quiz}`, 'last year')),
  );
  const files = {
    'new questions': write('new', quizRows(STUDENTS, QUESTIONS, 'another topic', 'this year')),
    'known questions': write('known', quizRows(STUDENTS, QUESTIONS, 'topic 7', 'this year')),
  };
  const size = `${banked.toLocaleString('en')} questions`;

  await withBrowser(async (browser, url) => {
    const [full, empty] = await Promise.all([0, 1].map(() => browser.newContext({ serviceWorkers: 'block' })));
    const [intoFull, intoEmpty] = [await importer(full, url), await importer(empty, url)];
    for (const into of [intoFull, intoEmpty]) await into(earlier);
    await emptyBank(empty);
    for (const [label, file] of Object.entries(files)) {
      // The two take turns, so that whatever else the machine does falls on both.
      const pairs: number[][] = [];
      while (pairs.length <= runs) pairs.push([await intoFull([file], true), await intoEmpty([file], true)]);
      const [seconds, without] = [0, 1].map((at) => median(pairs.slice(1), (pair) => pair[at]) ?? NaN);
      bench.report({
        what: `import of ${STUDENTS} students by ${QUESTIONS} ${label}, with a bank of ${size}`,
        seconds,
        note: `${(seconds / without).toFixed(2)} × the time with an empty bank; the limit is 1.2 ×`,
      });
    }
    const page = await full.newPage();
    const opening = async (): Promise<void> => {
      await page.goto(`${url}#/bank`);
      await shown(page, 'main article');
    };
    const seconds = await secondsFor(opening);
    bench.report({
      what: `opening the Bank screen with ${await page.locator('main [role=status]').innerText()}`,
      seconds,
    });
  });
};

export default bank;
