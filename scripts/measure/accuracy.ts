// Prints the tables of docs/methods/accuracy.md for each class, with a control on shuffled labels.
// Usage: npx tsx scripts/measure/accuracy.ts FILE.csv... [--vectors GLOVE_FILE] [--repeats N]
import { basename } from 'node:path';
import { deviation, mean } from 'd3-array';
import { embedStudy, run } from '../../src/cli/commands/evaluate';
import { loadGradebook } from '../../src/cli/input';
import { parseOptions } from '../../src/cli/options';
import type { FoldScore } from '../../src/core/evaluation/cross-validation';
import { K_VALUES, quickSettings, REPEATS, settingKey } from '../../src/core/evaluation/settings';
import { studyOf, withShuffledLabels } from '../../src/core/evaluation/study';
import { crossValidationTable, type TableRow } from '../../src/core/evaluation/tables';

const SHUFFLES = 10;
const options = parseOptions(['evaluate', '--repeats', String(REPEATS), ...process.argv.slice(2)]);

function printTable(rows: TableRow[], measure: keyof FoldScore): void {
  const cell = (row: TableRow): string => `${row[measure].mean.toFixed(3)} ± ${row[measure].deviation.toFixed(3)}`;
  const heading = [measure, ...K_VALUES.map((k) => `K = ${k}`), 'forest'];
  const embeddings = new Set(rows.flatMap(({ embedding }) => embedding ?? []));
  const lines = [...embeddings].map((name) => [name, ...rows.filter((row) => row.embedding === name).map(cell)]);
  console.log();
  for (const line of [heading, heading.map(() => '---'), ...lines]) console.log(`| ${line.join(' | ')} |`);
  for (const row of rows) if (!row.embedding) console.log(`${row.method}: ${cell(row)}`);
}

/** One shuffle can stray from 0.5 by several hundredths, so this averages over some. */
async function printControl(file: string): Promise<void> {
  const study = studyOf(await loadGradebook([file]));
  const settings = quickSettings('lstm').filter(({ method }) => method === (options.method ?? method));
  const vectors = await embedStudy(study, settings, options);
  for (const setting of settings) {
    const aucs: number[] = [];
    for (let seed = 1; seed <= SHUFFLES; seed++) {
      const [row] = await crossValidationTable(withShuffledLabels(study, seed), [setting], vectors, {
        repeats: 1,
        seed,
      });
      aucs.push(row.auc.mean);
    }
    console.log(
      `AUC with shuffled labels, ${settingKey(setting)}: ${mean(aucs)?.toFixed(3)} ± ${deviation(aucs)?.toFixed(3)}`,
    );
  }
}

for (const file of options.files) {
  const { rows, ...size } = await run({ ...options, files: [file] });
  console.log(`\n## ${basename(file)}\n\n${JSON.stringify(size)}`);
  printTable(rows, 'auc');
  printTable(rows, 'accuracy');

  await printControl(file);
}
