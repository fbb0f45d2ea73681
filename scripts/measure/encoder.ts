// Our encoder against the stock one, over all the files' questions, for docs/methods/encoder.md.
// Usage: npx tsx scripts/measure/encoder.ts [--questions ID,ID...] FILE.csv...
import { existsSync, readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { deviation, groups, mean } from 'd3-array';
import { encodeTexts } from '../../src/cli/encode';
import { keyOf } from '../../src/core/gradebook';
import type { Meanings } from '../../src/core/vectors';
import { readRows } from '../bench/classes';
import { startStock } from '../encoder/stock';
import { likenessAuc, neighbourAgreement, pairAuc } from './likeness';

/** One class's answers to one question. A label is a mark, or an idea's name. */
interface Sample {
  question: string;
  answers: string[];
  modelAnswer: string;
  isRight: boolean[];
  ideas: (string | undefined)[];
}

type Measure = (sample: Sample, vectorOf: (text: string) => Float32Array) => number | undefined;

/** Fewer right or wrong answers than this make a class's figure noise. */
const LEAST_OF_EACH = 3;

const isMixed = ({ isRight }: Sample): boolean =>
  [true, false].every((kind) => isRight.filter((own) => own === kind).length >= LEAST_OF_EACH);

const BY_MARK: Record<string, Measure> = {
  neighbours: (sample, vectorOf) =>
    isMixed(sample) ? neighbourAgreement(sample.answers.map(vectorOf), sample.isRight) : undefined,
  likeness: (sample, vectorOf) =>
    isMixed(sample)
      ? likenessAuc(sample.answers.map(vectorOf), sample.isRight, vectorOf(sample.modelAnswer))
      : undefined,
};
const BY_IDEA: Record<string, Measure> = {
  pairs: ({ answers, ideas }, vectorOf) => pairAuc(answers.map(vectorOf), ideas),
};

/** `NAME.gold.json` holds what `NAME.csv` leaves out: `{gold: [[student, question, mark or idea]]}`. */
function readSamples(file: string): Sample[] {
  const goldFile = file.replace(/csv$/, 'gold.json');
  const gold: [string, string, string | number][] = existsSync(goldFile)
    ? JSON.parse(readFileSync(goldFile, 'utf8')).gold
    : [];
  const labels = new Map(gold.map(([student, question, label]) => [keyOf(student, question), label]));
  return groups(readRows(file), ({ question }) => question).map(([question, rows]) => {
    const own = rows.map(({ student }) => labels.get(keyOf(student, question)));
    return {
      question,
      answers: rows.map(({ answer }) => answer),
      // Of several accepted answers, the first.
      modelAnswer: rows[0].reference?.split(' | ')[0] ?? '',
      isRight: rows.map(({ score, max }, row) => Number(score || own[row]) >= Number(max || 1)),
      ideas: own.map((label) => (typeof label === 'string' ? label : undefined)),
    };
  });
}

const { values, positionals: files } = parseArgs({
  options: { questions: { type: 'string' } },
  allowPositionals: true,
});
const samples = files
  .flatMap(readSamples)
  .filter(({ question }) => values.questions?.split(',').includes(question) ?? true);
const measures = samples.some(({ ideas }) => ideas.some(Boolean)) ? BY_IDEA : BY_MARK;

const encodeStock = await startStock();
const texts = [...new Set(samples.flatMap(({ answers, modelAnswer }) => [modelAnswer, ...answers]))];
const stock: Meanings = new Map((await encodeStock(texts)).map((vector, row) => [texts[row], vector]));
const ours = await encodeTexts(texts);

console.log('| measure | questions | stock | ours | gain | its standard error |');
for (const [name, measure] of Object.entries(measures)) {
  const byQuestion = (meanings?: Meanings): number[] =>
    groups(samples, ({ question }) => question).flatMap(
      ([, own]) => mean(own, (sample) => measure(sample, (text) => meanings?.get(text) as Float32Array)) ?? [],
    );
  const [before, after] = [byQuestion(stock), byQuestion(ours)];
  const gains = after.map((value, row) => value - before[row]);
  const figures = [mean(before), mean(after), mean(gains), (deviation(gains) ?? NaN) / Math.sqrt(gains.length)];
  console.log(`| ${[name, gains.length, ...figures.map((figure) => figure?.toFixed(3))].join(' | ')} |`);
}
