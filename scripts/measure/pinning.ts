// Compares two ways to find where else a named idea turns up, on answers whose ideas experts have named.
// Usage: npx tsx scripts/measure/pinning.ts FILE.csv...   Beside each file lies FILE.gold.json, which holds
// {gold: [[student, question, idea], ...]}.
import { readFileSync } from 'node:fs';
import { flatGroup, mean, maxIndex, range } from 'd3-array';
import { embeddingFromOptions } from '../../src/cli/embedding';
import { loadGradebook } from '../../src/cli/input';
import { averagePrecision, operatingPoints } from '../../src/core/metrics/curves';
import { answerKey } from '../../src/core/gradebook/answers';
import type { Answer, Gradebook } from '../../src/core/gradebook/types';
import { LEAST_LIKENESS, suggestIdeas } from '../../src/core/ideas/suggest';
import { writtenPart } from '../../src/core/ideas/written';
import { seededRandom, shuffled } from '../../src/core/math/random';
import { fitSampler, UNPINNED } from '../../src/core/sampler/fit';
import { DEFAULT_K } from '../../src/core/sampler/model';
import { observationsOf } from '../../src/core/sampler/observations';

const EXAMPLES = [3, 10];
const SPLITS = 3;
const AGAIN = ' again';

/** By answer key: the likeliest idea, and how sure the method is. */
type Guesses = Map<string, { idea: string; score: number }>;

interface Method {
  name: string;
  /** A guess that scores more than this is offered. */
  threshold: number;
  guess: (gradebook: Gradebook) => Promise<Guesses>;
}

const reader: Method = {
  name: 'the reader',
  threshold: LEAST_LIKENESS,
  guess: async (gradebook) =>
    new Map(
      suggestIdeas(gradebook, [], { least: 0 }).map((found) => [answerKey(found), { ...found, score: found.likeness }]),
    ),
};

async function pinning(embeddingName: string): Promise<Method> {
  const embedding = await embeddingFromOptions({ embedding: embeddingName });
  async function guess(gradebook: Gradebook): Promise<Guesses> {
    const { answers } = gradebook;
    const ideas = [...new Set(answers.flatMap((answer) => answer.ideas ?? []))];
    const pins = Int8Array.from(answers, (answer) => (answer.ideas ? ideas.indexOf(answer.ideas[0]) : UNPINNED));
    const observations = observationsOf(gradebook, await embedding.embed(answers.map(({ text }) => text)));
    const k = ideas.length + DEFAULT_K;
    const { indicators } = fitSampler(observations, observations.labels, { k, seed: 1, pins });
    return new Map(
      answers.map((answer, row) => {
        const chances = indicators.subarray(row * k, row * k + ideas.length);
        return [answerKey(answer), { idea: ideas[maxIndex(chances)], score: Math.max(...chances) }];
      }),
    );
  }
  return { name: `pinning, ${embeddingName}`, threshold: 0.5, guess };
}

/** Half of each question's answers pose as answers to a new question. Examples are named in the other half only. */
function trial(
  gradebook: Gradebook,
  goldOf: (answer: Answer) => string | undefined,
  examples: number,
  seed: number,
): Gradebook {
  const mixed = shuffled(gradebook.answers, seededRandom(seed));
  const first = mixed.splice(0, mixed.length / 2);
  const named = flatGroup(first.filter(goldOf), goldOf, ({ question }) => question).flatMap(([, , own]) =>
    own.length < EXAMPLES[0] ? [] : own.slice(0, examples),
  );
  return writtenPart({
    students: gradebook.students,
    questions: gradebook.questions.flatMap((question) => [question, { ...question, id: question.id + AGAIN }]),
    answers: [
      ...first.map((answer) => ({ ...answer, ideas: named.includes(answer) ? [goldOf(answer) as string] : undefined })),
      ...mixed.map((answer) => ({ ...answer, question: answer.question + AGAIN })),
    ],
  });
}

async function measure(method: Method, file: string, examples: number, seed: number): Promise<number[]> {
  const { gold }: { gold: string[][] } = JSON.parse(readFileSync(file.replace(/csv$/, 'gold.json'), 'utf8'));
  const ideas = new Map(gold.map(([student, question, idea]) => [answerKey({ student, question }), idea]));
  const goldOf = ({ student, question }: Answer): string | undefined =>
    ideas.get(answerKey({ student, question: question.replace(AGAIN, '') }));
  const gradebook = trial(await loadGradebook([file]), goldOf, examples, seed);
  const guesses = await method.guess(gradebook);

  const hidden = gradebook.answers.filter(({ question, misconception }) => question.endsWith(AGAIN) && misconception);
  const scores = hidden.map((answer) => guesses.get(answerKey(answer))?.score ?? 0);
  const hits = hidden.map((answer) =>
    Number(Boolean(goldOf(answer)) && guesses.get(answerKey(answer))?.idea === goldOf(answer)),
  );
  const wanted = hidden.filter(goldOf).length;
  const points = operatingPoints(hits, scores).map((point) => ({ ...point, recall: point.truePositives / wanted }));
  const offered = points.findLast(({ threshold }) => threshold > method.threshold);
  return [averagePrecision(points), offered?.precision ?? NaN, offered?.recall ?? 0];
}

console.log('| examples | method | average precision | precision | recall |\n| --- | --- | --- | --- | --- |');
const methods = [reader, await pinning('lstm'), await pinning('word2vec')];
for (const examples of EXAMPLES) {
  for (const method of methods) {
    const runs: number[][] = [];
    for (const file of process.argv.slice(2)) {
      for (const seed of range(SPLITS)) runs.push(await measure(method, file, examples, seed));
    }
    const figures = range(3).map((column) => mean(runs, (run) => run[column])?.toFixed(2));
    console.log(`| ${[examples, method.name, ...figures].join(' | ')} |`);
  }
}
