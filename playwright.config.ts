import { defineConfig } from '@playwright/test';
import { LAUNCH_OPTIONS } from './scripts/browser.js';

export default defineConfig({
  testDir: 'tests/e2e',
  timeout: 120_000,
  expect: { timeout: 30_000 },
  workers: 1,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  use: { viewport: { width: 1366, height: 768 }, actionTimeout: 30_000, launchOptions: LAUNCH_OPTIONS },
});
