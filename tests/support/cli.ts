import { spawnSync } from 'node:child_process';

/** Runs the command line as a user would. `json` is what it printed, where it succeeded. */
export function runCli(...args) {
  const run = spawnSync(process.execPath, ['build/cli/main.js', ...args], { encoding: 'utf8', maxBuffer: 1 << 28 });
  return {
    status: run.status,
    stdout: run.stdout,
    stderr: run.stderr,
    get json() {
      return JSON.parse(run.stdout);
    },
  };
}
