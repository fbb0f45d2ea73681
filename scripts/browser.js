import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const COMMANDS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
const INSTALLS = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
];

/** @param {string[]} names */
function findCommand(names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return folders.flatMap((folder) => names.map((name) => join(folder, name))).find((path) => existsSync(path));
}

/**
 * The Chrome or Chromium on this machine, or undefined where Playwright has to use its own.
 * @returns {string | undefined}
 */
export function findBrowser() {
  return process.env.CHROME_PATH ?? findCommand(COMMANDS) ?? INSTALLS.find((path) => existsSync(path));
}

/** How the tests and the benchmark start it. The flags keep it from calling home. */
export const LAUNCH_OPTIONS = {
  executablePath: findBrowser(),
  args: ['--disable-background-networking', '--disable-component-update', '--disable-sync', '--disable-quic'],
};

/** The Firefox on this machine, if there is one. */
export const FIREFOX = process.env.FIREFOX_PATH ?? findCommand(['firefox', 'firefox-esr']);
