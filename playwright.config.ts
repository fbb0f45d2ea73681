import { defineConfig } from '@playwright/test';
import { FIREFOX, LAUNCH_OPTIONS } from './scripts/browser.js';

// This channel drives an ordinary Firefox, not Playwright's own build.
const firefox = {
  name: 'firefox',
  testMatch: 'journey.spec.ts',
  use: { browserName: 'firefox', channel: 'moz-firefox', launchOptions: { executablePath: FIREFOX } },
} as const;

export default defineConfig({
  testDir: 'tests/e2e',
  timeout: 120_000,
  expect: { timeout: 30_000 },
  workers: 1,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  use: { viewport: { width: 1366, height: 768 }, actionTimeout: 30_000 },
  projects: [{ name: 'chromium', use: { launchOptions: LAUNCH_OPTIONS } }, ...(FIREFOX ? [firefox] : [])],
});
