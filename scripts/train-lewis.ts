// Rebuilds the shipped Lewis scorer, and measures it on the held-out prompts: npx tsx scripts/train-lewis.ts
import { writeFileSync } from 'node:fs';
import { group, mean } from 'd3-array';
import { format, resolveConfig } from 'prettier';
import { DEFAULT_SEED, sigmoid } from '../src/core/math';
import { confusionOf, ratesOf } from '../src/core/metrics/confusion';
import type { Example } from '../src/core/scoring/published/examples';
import { evaluator, fitModel } from '../src/core/scoring/saved/model';
import { phraseReader } from '../src/core/scoring/saved/phrases';
import { lewisExamples } from './lewis/examples';
import { caseIn, trainLewisScorer } from './lewis/train';

const CONFIDENT = 0.8;

const filepath = 'src/core/scoring/saved/lewis/weights.json';
const scorer = trainLewisScorer();
writeFileSync(filepath, await format(JSON.stringify(scorer), { ...(await resolveConfig(filepath)), filepath }));

const [training, calibration, heldOut] = (['training', 'calibration', 'held-out'] as const).map(lewisExamples);
const rubric = evaluator(scorer.model);
const byRubric = (example: Example): number => sigmoid(rubric(new Map([[caseIn(example), 1]])).logOdds[0]);
const phrasesOf = phraseReader();
const reusable = evaluator(fitModel([...training, ...calibration], phrasesOf, DEFAULT_SEED));
const byPhrases = ({ text }: Example): number => sigmoid(reusable(phrasesOf(text)).logOdds[0]);

function figures(examples: Example[], chanceOf = byRubric): Record<string, number> {
  const [actual, chances] = [examples.map(({ share }) => share), examples.map(chanceOf)];
  const { accuracy, kappa } = ratesOf(
    confusionOf(
      actual,
      chances.map((chance) => chance > 0.5),
    ),
  );
  const shares = {
    accuracy,
    kappa,
    confidence: mean(chances, (chance) => Math.max(chance, 1 - chance)),
    'wrong and confident': mean(chances, (chance, at) => Number(Math.abs(chance - actual[at]) >= CONFIDENT)),
  };
  const cells = Object.entries(shares).map(([name, share = 0]) => [name, Number(share.toFixed(3))]);
  return { answers: examples.length, ...Object.fromEntries(cells) };
}

const byConfidence = group(heldOut, (example) =>
  Math.abs(byRubric(example) - 0.5) >= CONFIDENT - 0.5 ? 'confident' : 'unsure',
);
console.table({
  training: figures(training),
  calibration: figures(calibration),
  'held-out': figures(heldOut),
  ...Object.fromEntries(
    [...byConfidence, ...group(heldOut, ({ type }) => type)].map(([name, some]) => [`  ${name}`, figures(some)]),
  ),
  'held-out, by a reusable scorer': figures(heldOut, byPhrases),
});
