import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { group, range } from 'd3-array';
import Papa from 'papaparse';
import { readFiles } from '../../../src/formats/read';
import { longestFreeze, openFile, withApp } from '../browser';
import { generatedRows, writeClass, type PlainRow } from '../classes';
import { secondsFor, timeCall, timeCli } from '../timing';
import type { Bench, Suite } from '../types';

/** The same answers as Google Forms writes them. */
function formsDownload(rows: PlainRow[]): string {
  const students = [...group(rows, ({ student }) => student).values()];
  const titles = students[0].map(({ question, question_text }) => `${question}. ${question_text}`);
  const header = [
    'Timestamp',
    'Username',
    ...titles.flatMap((title) => [title, `${title} [Score]`, `${title} [Feedback]`]),
  ];
  const body = students.map((answers, index) => [
    '2026/10/12 9:20:07 AM GMT+1',
    `student${index}@school.example`,
    ...answers.flatMap(({ answer, score, max }) => [answer, `${Number(score).toFixed(2)} / ${max}`, '']),
  ]);
  return Papa.unparse([header, ...body], { quotes: true, newline: '\n' });
}

async function timeReading(bench: Bench, label: string, file: string): Promise<void> {
  const bytes = readFileSync(file);
  bench.report({
    what: `read ${label}, ${Math.round(bytes.length / 2 ** 20)} MB`,
    seconds: await timeCall(() => readFiles([{ name: label, bytes }])),
    baseline: { name: 'a bare Papa Parse pass', seconds: await timeCall(() => Papa.parse(bytes.toString())) },
  });
}

async function timeRefusal(bench: Bench, label: string, text: string): Promise<void> {
  const bytes = Buffer.from(text);
  let note = 'NOT REFUSED';
  const seconds = await timeCall(() => readFiles([{ name: label, bytes }]).catch(() => (note = '')));
  bench.report({ what: `refuse ${label}, ${Math.round(bytes.length / 2 ** 20)} MB`, seconds, note });
}

const read: Suite = async (bench) => {
  const rows = generatedRows(2000, 50);
  const plain = writeClass(bench.scratch, 'one row per answer', rows).file;
  const forms = join(bench.scratch, 'forms.csv');
  writeFileSync(forms, formsDownload(rows));
  await timeReading(bench, '100,000 answers, one row each', plain);
  await timeReading(bench, '100,000 answers from Google Forms', forms);
  for (const { label, file } of Object.values(bench.classes)) {
    bench.report({ what: `command line, read: ${label}`, ...(await timeCli('read', file)) });
  }
  const tooMany = range(250_000).map(
    (index) => `s${index % 5000},q${Math.floor(index / 5000)},${rows[index % rows.length].answer.replace(/[",]/g, '')}`,
  );
  await timeRefusal(bench, '250,000 answers', `student,question,answer\n${tooMany.join('\n')}`);

  if (!bench.browser) return;
  await withApp(async (page) => {
    let seconds = 0;
    const freeze = await longestFreeze(page, async () => (seconds = await secondsFor(() => openFile(page, plain))));
    bench.report({
      what: 'browser: read, store and open 100,000 answers',
      seconds,
      note: `longest freeze ${freeze.toFixed(2)} s`,
    });
  });
};

export default read;
