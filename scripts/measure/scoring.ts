// The default scorer's accuracy, for docs/methods/marking.md: npx tsx scripts/measure/scoring.ts FOLDER
import { readdirSync } from 'node:fs';
import { groups, mean } from 'd3-array';
import { quadraticKappa } from '../../src/core/metrics/agreement';
import { calibrationBins, calibrationError } from '../../src/core/metrics/calibration';
import { confusionOf, ratesOf } from '../../src/core/metrics/confusion';
import { auc } from '../../src/core/metrics/curves';
import { answerKey } from '../../src/core/gradebook/answers';
import type { Gradebook } from '../../src/core/gradebook/types';
import { DEFAULT_SEED } from '../../src/core/math/random';
import { defaultScorer } from '../../src/core/scoring/default';
import { readMarkedSet } from './marked-sets';

/** Latin letters swapped for Georgian ones, so that no stem, stop word or negation is recognised. */
function disguised(gradebook: Gradebook): Gradebook {
  const disguise = (text: string): string =>
    text.toLowerCase().replace(/[a-z]/g, (letter) => String.fromCharCode(letter.charCodeAt(0) - 97 + 0x10d0));
  return {
    ...gradebook,
    questions: gradebook.questions.map((question) => ({
      ...question,
      text: question.text === question.id ? question.text : disguise(question.text),
      reference: disguise(question.reference ?? ''),
    })),
    answers: gradebook.answers.map((answer) => ({ ...answer, text: disguise(answer.text) })),
  };
}

async function figures(given: Gradebook, whole: Gradebook): Promise<string> {
  const marks = new Map(whole.answers.map((answer) => [answerKey(answer), answer.score]));
  const rows = (await defaultScorer()(given, DEFAULT_SEED)).flatMap((prediction) => {
    const mark = marks.get(answerKey(prediction));
    return typeof mark === 'number' ? { ...prediction, mark } : [];
  });
  if (given.questions.some(({ max }) => max > 1)) {
    const kappa = (some: typeof rows): number =>
      quadraticKappa(
        some.map(({ mark }) => mark),
        some.map(({ score }) => score),
      );
    const byQuestion =
      mean(
        groups(rows, ({ question }) => question),
        ([, some]) => kappa(some),
      ) ?? 0;
    return `κ ${kappa(rows).toFixed(3)} pooled, ${byQuestion.toFixed(3)} a question`;
  }
  const [actual, probabilities] = [rows.map(({ mark }) => mark), rows.map(({ probability }) => probability)];
  const { weightedF1 } = ratesOf(
    confusionOf(
      actual,
      rows.map(({ score }) => score),
    ),
  );
  const gap = calibrationError(calibrationBins(actual, probabilities, 5));
  return `F1 ${weightedF1.toFixed(3)}, AUC ${auc(actual, probabilities).toFixed(3)}, calibration error ${gap.toFixed(3)}`;
}

const folder = process.argv[2];
for (const file of readdirSync(folder).filter((name) => name.endsWith('.csv'))) {
  const { given, whole } = await readMarkedSet(folder, file.replace(/\.csv$/, ''));
  console.log(`${file}: ${await figures(given, whole)}; disguised: ${await figures(disguised(given), whole)}`);
}
