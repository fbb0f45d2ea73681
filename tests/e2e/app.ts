import { AxeBuilder } from '@axe-core/playwright';
import { test as base, expect } from '@playwright/test';
import { readFile } from 'node:fs/promises';
import Papa from 'papaparse';
import { useWordsOnly } from '../../scripts/words-only';
import { serveSite } from '../../src/cli/site';

/** A file to drop in, from rows whose keys are the columns. */
export const csvFile = (name, rows) => ({ name, mimeType: 'text/csv', buffer: Buffer.from(Papa.unparse(rows)) });

/** What a teacher does on any screen. */
export const actionsOn = (page) => ({
  /** Chooses files (paths, or from `csvFile`) on the Start screen, or adds them to the open class. */
  async choose(files) {
    // Just after a link is followed, the first input may belong to the screen that is going.
    await page.waitForFunction(() => location.hash.includes('/quiz/') === Boolean(document.querySelector('.shell')));
    await page.locator('input[type=file]').first().setInputFiles(files);
  },
  async open(files) {
    await this.choose(files);
    await expect(page).toHaveURL(/overview/);
  },
  async openSample() {
    await page.getByRole('button', { name: 'Try a sample class' }).click();
    await expect(page).toHaveURL(/overview/);
  },
  go: (screen) =>
    page.getByRole('navigation', { name: 'Screens' }).getByRole('link', { name: screen, exact: true }).click(),
  saved: () => expect(page.getByRole('banner').getByText('Saved', { exact: true })).toBeVisible(),
  /** Runs `act`, and returns the file that it downloads. */
  async download(act) {
    const [file] = await Promise.all([page.waitForEvent('download'), act()]);
    const buffer = await readFile(await file.path());
    return { name: file.suggestedFilename(), buffer, text: buffer.toString() };
  },
  async expectAccessible() {
    // The app has no frames, so axe needs no second page; nor need it describe what passes. Together they halve its time.
    const { violations } = await new AxeBuilder({ page })
      .setLegacyMode()
      .options({ resultTypes: ['violations'] })
      .analyze();
    expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html).join(' ')}`)).toEqual([]);
  },
});

/**
 * `app` opens the built app, served two folders deep. The test fails on any uncaught error, any breach of the
 * security policy, and any request to another origin. The service worker and meaning are off unless a test asks.
 */
export const test = base.extend({
  serviceWorkers: 'block',
  wordsOnly: [true, { option: true }],
  // eslint-disable-next-line no-empty-pattern
  site: async ({}, use) => {
    const site = await serveSite('dist', { path: '/school/reteach/' });
    await use(site);
    site.stop();
  },
  app: async ({ page, context, site, wordsOnly }, use) => {
    const faults = [];
    const { origin } = new URL(site.url);
    context.on('weberror', (fault) => faults.push(fault.error().stack));
    context.on('console', (line) => /Content Security Policy/i.test(line.text()) && faults.push(line.text()));
    context.on('request', (request) => new URL(request.url()).origin !== origin && faults.push(request.url()));
    if (wordsOnly) await useWordsOnly(context);
    await page.goto(site.url);
    await use(actionsOn(page));
    expect(faults).toEqual([]);
  },
});

export { expect };
