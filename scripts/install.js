// Installs what a fresh clone lacks, so that `npm start` and `npm test` are all the set-up there is.
import { execSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { findBrowser } from './browser.js';

/** @param {string} path */
const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

if (changedAt('node_modules/.package-lock.json') < changedAt('package-lock.json')) {
  execSync('npm ci --ignore-scripts', { stdio: 'inherit' });
}
if (process.argv.includes('--browser') && !findBrowser()) {
  execSync('npx playwright install chromium', { stdio: 'inherit' });
}
