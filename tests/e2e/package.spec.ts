import { execSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { actionsOn, expect, test } from './app';

test('installed from its package in an empty folder, reteach groups a class and serves the app', async ({ page }) => {
  const cwd = mkdtempSync(join(tmpdir(), 'reteach-package-'));
  const run = (command) => execSync(command, { cwd, encoding: 'utf8', stdio: 'pipe' });
  let server;
  try {
    await import('../../scripts/build-cli.js');
    const tarball = run(`npm pack --ignore-scripts --silent "${resolve('.')}"`).trim();
    writeFileSync(join(cwd, 'package.json'), '{}');
    run(`npm install --offline --no-audit ./${tarball}`);

    const quiz = resolve('public/sample/energy-and-matter.csv');
    const { groups } = JSON.parse(run(`npx --no -- reteach groups "${quiz}"`));
    expect(groups[0]).toMatchObject({ question: 'Q1', name: expect.stringMatching(/soil/) });
    // The LSTM needs files that are not code: its weights and TF.js's WebAssembly.
    expect(JSON.parse(run(`npx --no -- reteach score "${quiz}" --method=sampler`)).predictions).toHaveLength(46);

    server = spawn(process.execPath, ['node_modules/reteach/build/cli/main.js', 'serve', '--port=0', '--no-open'], {
      cwd,
    });
    const [announcement] = await once(server.stdout, 'data');
    await page.goto(/http\S+/.exec(announcement)[0]);
    await actionsOn(page).openSample();
    await expect(page.locator('blockquote').first()).toContainText('soil');
  } finally {
    server?.kill();
    rmSync(cwd, { recursive: true, maxRetries: 3 });
  }
});
