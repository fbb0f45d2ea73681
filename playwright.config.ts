import { defineConfig } from '@playwright/test';
import { LAUNCH_OPTIONS } from './scripts/browser.js';

export default defineConfig({
  testDir: 'tests/e2e',
  timeout: 120_000,
  expect: { timeout: 30_000 },
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  // A test that needs its second try is reported as flaky.
  retries: process.env.CI ? 1 : 0,
  reporter: 'list',
  use: { viewport: { width: 1366, height: 768 }, actionTimeout: 30_000, launchOptions: LAUNCH_OPTIONS },
});
