import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { expect, test } from './app';

// These fixtures were saved by the app at format version 1. They never change: every later version must open them.
const BACKUP = 'tests/fixtures/v1/backup.reteach';
const DATABASE = 'tests/fixtures/v1/database.json';

async function expectWhole(app, page) {
  await page.getByRole('link', { name: 'Week 1' }).click();
  await app.go('Across questions');
  await expect(page.getByText('6 students held it before, and perhaps 2 after')).toBeVisible();
  await page.getByLabel('Quiz', { exact: true }).selectOption('Week 1');
  await app.go('Questions');
  await expect(page.getByRole('article', { name: 'Sunlight powers muscles', exact: true })).toContainText(
    'Trace the energy',
  );
  await expect(page.getByText('ATP, made by respiration')).toBeVisible();
  await app.go('Marking');
  await expect(page.getByText('Nothing is left to mark')).toBeVisible();
  await page.getByRole('link', { name: 'Scorers' }).click();
  await expect(page.getByText('Conservation of mass').first()).toBeVisible();
  await app.go('Topics');
  await expect(page.getByRole('heading', { name: 'Respiration' })).toBeVisible();
  await app.go('Present');
  await expect(page.getByRole('textbox', { name: 'Question' })).toHaveValue('What powers a muscle?');

  await app.go('Settings');
  const { buffer } = await app.download(() => page.getByRole('button', { name: 'Back up now' }).click());
  const [now, then] = [buffer, readFileSync(BACKUP)].map((bytes) => JSON.parse(gunzipSync(bytes)));
  for (const table of ['classes', 'assessments', 'readings', 'sources', 'decisions', 'library']) {
    expect(now[table]).toMatchObject(then[table]);
  }
}

test('a database of version 1 opens whole', async ({ app, page, context, site }) => {
  await page.goto('about:blank');
  const indexedDB = JSON.parse(readFileSync(DATABASE, 'utf8'));
  await context.setStorageState({
    cookies: [],
    origins: [{ origin: new URL(site.url).origin, localStorage: [], indexedDB }],
  });
  await page.goto(site.url);
  await expectWhole(app, page);
});

test('a backup of version 1 restores whole', async ({ app, page }) => {
  await page.getByRole('link', { name: 'Settings' }).click();
  await page.getByLabel('Restore a backup').setInputFiles(BACKUP);
  await expect(page.getByText(/^Restored/)).toBeVisible();
  await page.getByRole('link', { name: 'Reteach', exact: true }).click();
  await expectWhole(app, page);
});
