export interface Row {
  /** What was timed, and on what. */
  what: string;
  seconds?: number;
  megabytes?: number;
  /** What it is compared with, timed in the same run. */
  baseline?: { name: string; seconds: number };
  note?: string;
}

const figure = (value: number): string => String(Number(value.toPrecision(value < 10 ? 2 : 3)));

function comparison({ seconds, baseline }: Row): string {
  if (seconds === undefined || !baseline) return '';
  const ratio = baseline.seconds / seconds;
  const verdict = ratio >= 1 ? `${figure(ratio)} × as fast as` : `${figure(1 / ratio)} × the time of`;
  return `${verdict} ${baseline.name} (${figure(baseline.seconds)} s)`;
}

export function printTable(title: string, rows: Row[]): void {
  console.log(`\n### ${title}\n\n| what | seconds | peak MB | compared |\n| --- | --- | --- | --- |`);
  for (const row of rows) {
    const figures = [row.seconds, row.megabytes].map((value) => (value === undefined ? '' : figure(value)));
    console.log(`| ${[row.what, ...figures, [comparison(row), row.note].filter(Boolean).join('; ')].join(' | ')} |`);
  }
}
