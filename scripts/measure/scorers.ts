// The published and reusable scorers' accuracy, for docs/methods/scorers.md: npx tsx scripts/measure/scorers.ts FOLDER
import { readdirSync } from 'node:fs';
import { quadraticKappa } from '../../src/core/metrics/agreement';
import { confusionOf, ratesOf } from '../../src/core/metrics/confusion';
import { answerKey } from '../../src/core/gradebook/answers';
import { DEFAULT_SEED } from '../../src/core/math/random';
import { NO_WORD_LISTS } from '../../src/core/scoring/published/lists';
import { svmScorer } from '../../src/core/scoring/published/scorer';
import { savedScorer } from '../../src/core/scoring/saved/scorer';
import { trainScorer } from '../../src/core/scoring/saved/train';
import { readMarkedSet } from './marked-sets';

const folder = process.argv[2];
for (const file of readdirSync(folder).filter((name) => name.endsWith('.csv'))) {
  const { given, whole } = await readMarkedSet(folder, file.replace(/\.csv$/, ''));
  const truth = new Map(whole.answers.map((answer) => [answerKey(answer), answer.score]));
  const hasPartialCredit = given.questions.some(({ max }) => max > 1);
  const scorers = {
    published: svmScorer(NO_WORD_LISTS),
    reusable: savedScorer(trainScorer(file, given, DEFAULT_SEED)),
  };
  for (const [name, scorer] of Object.entries(scorers)) {
    const tested = (await scorer(given, DEFAULT_SEED)).filter((each) => truth.get(answerKey(each)) !== null);
    const actual = tested.map((each) => truth.get(answerKey(each)) ?? 0);
    const predicted = tested.map(({ score }) => score);
    const figure = hasPartialCredit
      ? quadraticKappa(actual, predicted)
      : ratesOf(confusionOf(actual, predicted)).weightedF1;
    console.log(`${file}, ${name}: ${hasPartialCredit ? 'κ' : 'F1'} ${figure.toFixed(3)}`);
  }
}
