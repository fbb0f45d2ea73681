// Prints the tables of docs/accuracy.md for each class, with a control on shuffled labels.
// Usage: npx tsx scripts/measure/accuracy.ts FILE.csv... [--vectors GLOVE_FILE] [--repeats N]
import { basename } from 'node:path';
import { embedStudy, run } from '../../src/cli/commands/evaluate';
import { loadGradebook } from '../../src/cli/input';
import { parseOptions } from '../../src/cli/options';
import type { FoldScore } from '../../src/core/evaluation/cross-validation';
import { K_VALUES, quickSettings, REPEATS, settingKey } from '../../src/core/evaluation/settings';
import { studyOf, withShuffledLabels } from '../../src/core/evaluation/study';
import { crossValidationTable, type TableRow } from '../../src/core/evaluation/tables';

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

for (const file of options.files) {
  const { rows, ...size } = await run({ ...options, files: [file] });
  console.log(`\n## ${basename(file)}\n\n${JSON.stringify(size)}`);
  printTable(rows, 'auc');
  printTable(rows, 'accuracy');

  const control = withShuffledLabels(studyOf(await loadGradebook([file])), options.seed);
  const settings = quickSettings('lstm');
  const vectors = await embedStudy(control, settings, options);
  const shuffled = await crossValidationTable(control, settings, vectors, { ...options, repeats: 1 });
  console.log(
    `\nAUC with shuffled labels: ${shuffled.map((row) => `${settingKey(row)} ${row.auc.mean.toFixed(3)}`).join(', ')}`,
  );
}
