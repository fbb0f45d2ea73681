import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { embeddingFromOptions } from '../../../src/cli/embedding';
import { loadGradebook } from '../../../src/cli/input';
import { fitSampler } from '../../../src/core/sampler/fit';
import { observationsOf, type Observations } from '../../../src/core/sampler/observations';
import { labelledRows, scaledAnswers, scalingOf } from '../../../src/core/sampler/training';
import { goTo, longestFreeze, openFile, shown, withApp } from '../browser';
import type { Row } from '../report';
import { secondsFor, timeBaseline, timeCall, timeCli, timePython } from '../timing';
import type { Bench, BenchClass, Suite } from '../types';

const PYTHON_FIT = `
import json, sys, time, numpy
sys.path.insert(0, sys.argv[1])
import sampler
F, q, s, M = (numpy.array(part) for part in json.load(open(sys.argv[2])))
start = time.perf_counter()
sampler.fit(F.reshape(len(q), -1), q, s, M, q.max() + 1, s.max() + 1)
print(time.perf_counter() - start)`;

/** The NumPy sampler's fit alone, on the same vectors. */
async function baselineFit(bench: Bench, observations: Observations): Promise<Row['baseline']> {
  if (!bench.baselines) return undefined;
  const rows = labelledRows(observations, observations.labels);
  const { vectors, question, student } = scaledAnswers(observations, rows, scalingOf(observations.vectors, rows));
  const parts = [vectors, question, student, rows.map((row) => observations.labels[row])];
  const file = join(bench.scratch, 'sampler.json');
  writeFileSync(file, JSON.stringify(parts.map((part) => [...part])));
  return { name: 'NumPy', seconds: Number((await timePython(bench, '-c', PYTHON_FIT, bench.baselines, file)).stdout) };
}

async function timeFits(bench: Bench, { label, file }: BenchClass): Promise<void> {
  const gradebook = await loadGradebook([file]);
  const embedding = await embeddingFromOptions({ embedding: 'word2vec' });
  const observations = observationsOf(gradebook, await embedding.embed(gradebook.answers.map(({ text }) => text)));
  const timeFit = (k: number): Promise<number> =>
    timeCall(() => fitSampler(observations, observations.labels, { k, seed: 1 }));
  const seconds = await timeFit(2);
  bench.report({ what: `fit, K = 2, ${label}`, seconds, baseline: await baselineFit(bench, observations) });
  bench.report({ what: `fit, K = 10, ${label}`, seconds: await timeFit(10), baseline: { name: 'K = 2', seconds } });
}

async function timeCommand(bench: Bench, { label, file }: BenchClass): Promise<void> {
  const args = ['score', file, '--method', 'sampler', '--embedding', 'word2vec'];
  // The Python command reads its word vectors from the folder that VECTORS names.
  const baseline = process.env.VECTORS ? await timeBaseline(bench, 'answers.py', ...args) : undefined;
  bench.report({ what: `score --method sampler, Word2Vec, ${label}`, ...(await timeCli(...args)), baseline });
}

function timeScreen(bench: Bench, { label, file }: BenchClass): Promise<void> {
  return withApp(async (page) => {
    await openFile(page, file);
    await shown(page, 'main blockquote');
    async function time(what: string, open: () => Promise<void>, done: string): Promise<void> {
      let seconds = 0;
      const freeze = await longestFreeze(page, async () => {
        seconds = await secondsFor(() => open().then(() => shown(page, done)));
      });
      bench.report({ what: `${what}, ${label}`, seconds, note: `longest freeze ${freeze.toFixed(2)} s` });
    }
    const tab = (end: string): string => `main:has([aria-current][href$="${end}"]) .card`;
    await time('Across questions', () => goTo(page, 'Across questions'), tab('across'));
    await time('Broad patterns, LSTM', () => page.getByRole('link', { name: 'Broad patterns' }).click(), tab('broad'));
  });
}

const suite: Suite = async (bench) => {
  for (const time of [timeFits, timeCommand, ...(bench.browser ? [timeScreen] : [])]) {
    for (const benchClass of Object.values(bench.classes)) await time(bench, benchClass);
  }
};
export default suite;
