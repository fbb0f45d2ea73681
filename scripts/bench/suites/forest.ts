import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { range } from 'd3-array';
import { embeddingFromOptions } from '../../../src/cli/embedding';
import { loadGradebook } from '../../../src/cli/input';
import { forestMisconception } from '../../../src/core/forest/misconception';
import { observationsOf, UNLABELLED, type Observations } from '../../../src/core/sampler/observations';
import { goTo, longestFreeze, openFile, withApp } from '../browser';
import type { Row } from '../report';
import { secondsFor, timeCall, timeCli, timePython } from '../timing';
import type { Bench, BenchClass, Suite } from '../types';

/** Prints the seconds that fitting and predicting take, without starting Python or reading the file. */
const SCIKIT_LEARN = `
import json, sys, time, numpy
from sklearn.ensemble import RandomForestClassifier
values, labels = map(numpy.array, json.load(open(sys.argv[1])))
vectors, known = values.reshape(len(labels), -1), labels >= 0
start = time.perf_counter()
RandomForestClassifier(200, random_state=0).fit(vectors[known], labels[known]).predict_proba(vectors[~known])
print(time.perf_counter() - start)`;

async function scikitLearn(bench: Bench, { vectors, labels }: Observations): Promise<Row['baseline']> {
  if (!bench.baselines) return undefined;
  const file = join(bench.scratch, 'forest.json');
  writeFileSync(file, JSON.stringify([[...vectors.values], [...labels]]));
  const { stdout } = await timePython(bench, '-c', SCIKIT_LEARN, file);
  return { name: 'scikit-learn', seconds: Number(stdout) };
}

async function timeForest(bench: Bench, { label, file }: BenchClass): Promise<void> {
  const gradebook = await loadGradebook([file]);
  const embedding = await embeddingFromOptions({ embedding: 'word2vec' });
  const observations = observationsOf(gradebook, await embedding.embed(gradebook.answers.map(({ text }) => text)));
  const rows = range(gradebook.answers.length).filter((row) => observations.labels[row] === UNLABELLED);
  bench.report({
    what: `forest of 200 trees, fit and prediction: ${label}`,
    seconds: await timeCall(() => forestMisconception(observations, rows, 1)),
    baseline: await scikitLearn(bench, observations),
  });
  const whole = await timeCli('score', file, '--method', 'forest', '--embedding', 'word2vec');
  bench.report({ what: `\`score --method forest\`, Word2Vec: ${label}`, ...whole });
}

async function timePage(bench: Bench, { label, file }: BenchClass): Promise<void> {
  await withApp(async (page) => {
    await openFile(page, file);
    await page.waitForFunction(() => !document.querySelector('progress'));
    const seconds: number[] = [];
    const showing = (text: string): Promise<unknown> =>
      page.waitForFunction((wanted) => document.querySelector('main')?.textContent?.includes(wanted), text);
    const freeze = await longestFreeze(page, async () => {
      seconds.push(await secondsFor(() => goTo(page, 'Accuracy').then(() => showing('On this class'))));
      seconds.push(await secondsFor(() => showing('Filling in')));
    });
    bench.report({ what: `Accuracy page, until its verdict: ${label}`, seconds: seconds[0] });
    const note = `longest freeze ${freeze.toFixed(2)} s`;
    bench.report({ what: `Accuracy page, the whole quick run: ${label}`, seconds: seconds[0] + seconds[1], note });
  });
}

const suite: Suite = async (bench) => {
  const { small, large, tenfold } = bench.classes;
  for (const size of [small, large, tenfold]) await timeForest(bench, size);
  bench.report({
    what: `\`evaluate\`, one repeat of every setting: ${small.label}`,
    ...(await timeCli('evaluate', small.file)),
  });
  if (bench.browser) for (const size of [small, large, tenfold]) await timePage(bench, size);
};

export default suite;
