import { actionsOn, csvFile, expect, test } from './app';
import { energyQuiz } from './quizzes';

const ideas = (page) => page.getByRole('article').getByRole('heading');
async function rename(page, position, name) {
  await page.getByRole('button', { name: 'Rename' }).nth(position).click();
  await page.getByLabel('Name of the idea').fill(name);
  await page.keyboard.press('Enter');
}

/** Opens a quiz, and leaves one decision shown as saved. */
async function startWork(app, page) {
  await app.open(csvFile('Energy.csv', energyQuiz()));
  await app.go('Questions');
  await rename(page, 0, 'Saved idea');
  await expect(ideas(page).first()).toContainText('Saved idea');
  await app.saved();
}

test('a full disk takes the unsaved step off the screen, says so, and keeps the rest', async ({ app, page }) => {
  await startWork(app, page);
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    let room = 2;
    IDBObjectStore.prototype.put = function (...args) {
      if (this.name === 'decisions2' && room-- <= 0) throw new DOMException('No room', 'QuotaExceededError');
      return put.apply(this, args);
    };
  });
  await rename(page, 1, 'Lost idea');
  await expect(page.getByRole('alert')).toContainText(/was not saved.*storage is full/);
  await expect(ideas(page).filter({ hasText: 'Lost idea' })).toHaveCount(0);
  await page.reload();
  await expect(ideas(page)).toHaveText([/Saved idea/, /oxygen/i, /ATP/i]);
});

test('blocked storage is named, and what was saved is there once it is allowed again', async ({
  app,
  page,
  context,
}) => {
  await startWork(app, page);
  const blocked = await context.newPage();
  const block = "IDBFactory.prototype.open = () => { throw new DOMException('Access is denied', 'SecurityError'); };";
  await blocked.addInitScript(block);
  await blocked.route('**/*.worker-*.js', async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: block + (await response.text()) });
  });
  await blocked.goto(page.url());
  await expect(blocked.getByText('does not let Reteach store anything')).toBeVisible();
  await blocked.getByRole('link', { name: 'Go to the start' }).click();
  await actionsOn(blocked).choose(csvFile('Energy.csv', energyQuiz()));
  await expect(blocked.getByRole('dialog')).toContainText('does not let Reteach store anything');
  await page.reload();
  await expect(ideas(page).first()).toContainText('Saved idea');
});

test('a tab closed mid-write warns first, and leaves no half of the step', async ({ app, page, context }) => {
  await startWork(app, page);
  // Keeps the next write's transaction open after its rows have gone in.
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...args) {
      const spin = () => (this.count().onsuccess = spin);
      if (this.name === 'classes2') spin();
      return put.apply(this, args);
    };
  });
  await rename(page, 1, 'Half-written idea');
  await expect(page.getByText('Saving…')).toBeVisible();
  const address = page.url();
  const [warning] = await Promise.all([page.waitForEvent('dialog'), page.close({ runBeforeUnload: true })]);
  expect(warning.type()).toBe('beforeunload');
  await Promise.all([page.waitForEvent('close'), warning.accept()]);

  const reopened = await context.newPage();
  await reopened.goto(address);
  await expect(ideas(reopened)).toHaveText([/Saved idea/, /oxygen/i, /ATP/i]);
});

test('a crashed worker is reported and can be tried again', async ({ app, page }) => {
  await startWork(app, page);
  await page.route('**/groups.worker-*.js', (route) => route.abort());
  await rename(page, 1, 'Second idea');
  await app.saved();
  await page.evaluate(
    () =>
      new Promise((done) => {
        indexedDB.open('reteach').onsuccess = ({ target }) =>
          (target.result.transaction('results', 'readwrite').objectStore('results').clear().onsuccess = done);
      }),
  );
  await page.reload();
  await expect(page.getByRole('alert')).toContainText('stopped unexpectedly');
  await page.unrouteAll();
  await page.getByRole('button', { name: 'Try again' }).click();
  await expect(ideas(page)).toHaveText([/Saved idea/, /Second idea/, /ATP/i]);
});

test('two tabs stay in step, also when one deletes everything', async ({ app, page, context }) => {
  await startWork(app, page);
  const other = await context.newPage();
  await other.goto(page.url());
  await rename(other, 1, 'From the other tab');
  await expect(ideas(page)).toHaveText([/Saved idea/, /From the other tab/, /ATP/i]);
  await rename(page, 0, 'From the first tab');
  await expect(ideas(other)).toHaveText([/From the first tab/, /From the other tab/, /ATP/i]);

  await actionsOn(other).go('Settings');
  await other.getByRole('button', { name: 'Delete everything' }).click();
  await other.getByRole('button', { name: 'Yes, delete everything' }).click();
  await expect(page.getByRole('heading', { name: 'See what your class misunderstood' })).toBeVisible();
  await expect(page.getByText('Your classes')).toBeHidden();
});

test.describe('with the service worker', () => {
  test.use({ serviceWorkers: 'allow' });

  test('an update mid-marking waits for consent, and loses no mark', async ({ app, page, site }) => {
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await app.open(csvFile('Energy.csv', energyQuiz({ marked: false })));
    await page.reload();
    await app.go('Questions');
    await page
      .getByRole('article')
      .filter({ hasText: /oxygen/i })
      .getByRole('button', { name: 'Mark all' })
      .click();
    await page.getByLabel('Mark, out of').fill('0');
    await page.getByRole('button', { name: 'Mark 4 answers' }).click();
    await app.go('Marking');
    await app.saved();

    // A script that differs by one byte is a new version to the browser.
    const [serve] = site.server.listeners('request');
    const script = await (await fetch(`${site.url}sw.js`)).text();
    site.server.removeAllListeners('request').on('request', (request, response) => {
      if (!request.url.endsWith('/sw.js')) return serve(request, response);
      response.writeHead(200, { 'content-type': 'text/javascript' }).end(`${script};`);
    });
    await page.evaluate(async () => {
      document.body.dataset.version = 'old';
      await (await navigator.serviceWorker.ready).update();
    });
    await expect(page.getByText('A new version is ready')).toBeVisible();
    await expect(page.locator('body')).toHaveAttribute('data-version', 'old');
    await page.getByRole('button', { name: 'Update now' }).click();
    await expect(page.locator('body')).not.toHaveAttribute('data-version');
    await app.go('Overview');
    await expect(page.getByRole('region', { name: 'Marking' })).toContainText('14 answers left');
  });
});
