import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { median } from 'd3-array';
import type { Bench } from './types';

export interface Timing {
  seconds: number;
  megabytes?: number;
}

const RUNS = 3;
const ENOUGH_SECONDS = 6;
const REPORT_MEMORY = new URL('report-memory.js', import.meta.url).href;

/** The median of three measurements, or of fewer where they are slow. */
export async function medianOf(measure: () => number | Promise<number>): Promise<number> {
  const seconds: number[] = [];
  const start = performance.now();
  while (seconds.length < RUNS && performance.now() - start < 1000 * ENOUGH_SECONDS) seconds.push(await measure());
  return median(seconds) ?? 0;
}

export async function secondsFor(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return (performance.now() - start) / 1000;
}

/** Times a call in this process. */
export function timeCall(work: () => unknown): Promise<number> {
  return medianOf(() => secondsFor(work));
}

async function timeProcess(command: string, args: string[]): Promise<Timing & { stdout: string }> {
  let output = { stdout: '', stderr: '' };
  const seconds = await timeCall(() => {
    const env = { ...process.env, OMP_NUM_THREADS: '1', OPENBLAS_NUM_THREADS: '1', PYTHONDONTWRITEBYTECODE: '1' };
    const run = spawnSync(command, args, { encoding: 'utf8', maxBuffer: 1 << 30, env });
    if (run.status !== 0) throw new Error(`${command} ${args.join(' ')} failed: ${run.error ?? run.stderr}`);
    output = run;
  });
  const peak = /^peak ([\d.]+)$/m.exec(output.stderr);
  return { seconds, megabytes: peak ? Number(peak[1]) : undefined, stdout: output.stdout };
}

/** Times a script as a whole process. */
export function timeNode(script: string, ...args: string[]): Promise<Timing> {
  return timeProcess(process.execPath, ['--import', REPORT_MEMORY, script, ...args]);
}

export function timeCli(...args: string[]): Promise<Timing> {
  return timeNode('build/cli/main.js', ...args);
}

/** Times Python as a whole process, on one thread. */
export function timePython(bench: Bench, ...args: string[]): Promise<Timing & { stdout: string }> {
  return timeProcess(bench.python, args);
}

/** Times one of the Python baselines, for a row's `baseline`. Undefined where none were given. */
export async function timeBaseline(
  bench: Bench,
  script: string,
  ...args: string[]
): Promise<{ name: string; seconds: number } | undefined> {
  if (!bench.baselines) return undefined;
  const { seconds } = await timePython(bench, join(bench.baselines, script), ...args);
  return { name: 'Python', seconds };
}
