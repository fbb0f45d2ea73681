import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { expect, test } from './app';

// These fixtures were saved by the app at format version 1. They never change: every later version must open them.
const backupOf = (fixture) => `tests/fixtures/${fixture}/backup.reteach`;

async function expectFirst(app, page) {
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
  await page.getByRole('link', { name: 'Advanced' }).click();
  await expect(page.getByText('Conservation of mass').first()).toBeVisible();
  await app.go('Topics');
  await expect(page.getByRole('heading', { name: 'Respiration' })).toBeVisible();
  await app.go('Starter');
  await expect(page.getByRole('textbox', { name: 'Question', exact: true })).toHaveValue('What powers a muscle?');
}

async function expectFull(app, page) {
  const card = (name) => page.getByRole('article', { name, exact: true });
  await page.getByRole('link', { name: 'Cells', exact: true }).click();
  await app.go('Questions');
  await expect(card('Sunlight powers muscles')).toContainText('Only plants can use light.');
  await expect(page.getByText('ATP from the mitochondria')).toBeVisible();

  await page.goto(page.url().replace(/#.*/, '#/'));
  await page.getByRole('link', { name: 'Week 1', exact: true }).click();
  await app.go('Across questions');
  // 0.1.0 also counted the answer whose suggestion had been dismissed.
  await expect(page.getByText('6 students held it before, and 2 after')).toBeVisible();
  await page.getByLabel('Quiz', { exact: true }).selectOption('Week 1');
  await app.go('Questions');
  await expect(card('Sunlight powers muscles')).toContainText('Trace the energy');
  await expect(page.getByText('ATP, made by respiration')).toBeVisible();
  await page.goto(page.url().replace(/(quiz\/[^/]+\/[^/]+).*/, '$1/Q5'));
  await expect(card('Trees eat soil')).toContainText('Weigh the pot');
  await expect(card('water')).toBeVisible();
  await app.go('Marking');
  await page.getByRole('link', { name: 'Advanced' }).click();
  await expect(page.getByText('Cell energy').first()).toBeVisible();
  await app.go('Topics');
  await expect(page.getByRole('heading', { name: 'Respiration' })).toBeVisible();
}

/** What needs no migration is in a new backup as it was in the old, whose classes are known to be here already. */
async function expectNothingLost(app, page, fixture) {
  await app.go('Settings');
  await page.getByLabel('Restore a backup').setInputFiles(backupOf(fixture));
  await expect(page.getByText(/^Already here/)).toBeVisible();
  const { buffer } = await app.download(() => page.getByRole('button', { name: 'Back up now' }).click());
  const [now, then] = [buffer, readFileSync(backupOf(fixture))].map((bytes) => JSON.parse(gunzipSync(bytes)));
  expect(now.version).toBe(2);
  const all = (kind) => now.records.filter(({ is }) => is === kind);
  const by = (key, rows) => rows.toSorted((a, b) => (a[key] < b[key] ? -1 : 1));
  expect(all('class').map((each) => each.schoolClass)).toMatchObject(then.classes.map(({ backedUp, ...rest }) => rest));
  expect(
    by(
      'id',
      all('class').flatMap((each) => each.assessments),
    ),
  ).toMatchObject(then.assessments);
  expect(by('assessmentId', all('files'))).toMatchObject(then.sources);
  expect(all('library')).toMatchObject(then.library);
}

async function storeAsReleased({ page, context, site }, fixture) {
  await page.goto('about:blank');
  const indexedDB = JSON.parse(readFileSync(`tests/fixtures/${fixture}/database.json`, 'utf8'));
  await context.setStorageState({
    cookies: [],
    origins: [{ origin: new URL(site.url).origin, localStorage: [], indexedDB }],
  });
}

for (const [fixture, expectWhole] of Object.entries({ v1: expectFirst, 'v1-full': expectFull })) {
  test(`the database ${fixture} opens whole`, async ({ app, page, context, site }) => {
    await storeAsReleased({ page, context, site }, fixture);
    await page.goto(site.url);
    await expectWhole(app, page);
    await expectNothingLost(app, page, fixture);
  });

  test(`the backup ${fixture} restores whole`, async ({ app, page }) => {
    await page.getByRole('link', { name: 'Settings' }).click();
    await page.getByLabel('Restore a backup').setInputFiles(backupOf(fixture));
    await expect(page.getByText(/^Restored/)).toBeVisible();
    await page.getByRole('link', { name: 'Reteach', exact: true }).click();
    await expectWhole(app, page);
    await expectNothingLost(app, page, fixture);
  });
}

test('a migration that fails, or is cut off, leaves version 1 for the next try', async ({
  app,
  page,
  context,
  site,
}) => {
  await storeAsReleased({ page, context, site }, 'v1-full');
  const stored = async () => (await context.storageState({ indexedDB: true })).origins[0].indexedDB;
  const before = await stored();

  // The library is moved last, when every class has been.
  const failing = await context.newPage();
  await failing.addInitScript(() => {
    const { add } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.add = function (...args) {
      if (this.name === 'library2') throw new DOMException('No room', 'QuotaExceededError');
      return add.apply(this, args);
    };
  });
  await failing.goto(site.url);
  await expect(failing.getByRole('alert')).toContainText('could not be brought up to date');
  await failing.close();
  expect(await stored()).toEqual(before);

  const closing = await context.newPage();
  await closing.addInitScript(() => {
    const { add } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.add = function (...args) {
      if (this.name !== 'library2') return add.apply(this, args);
      const spin = () => (this.count().onsuccess = spin);
      spin();
      document.title = 'Half way';
      return {};
    };
  });
  await closing.goto(site.url);
  await expect(closing).toHaveTitle('Half way');
  await closing.close();
  expect(await stored()).toEqual(before);

  await page.goto(site.url);
  await expectFull(app, page);
});
