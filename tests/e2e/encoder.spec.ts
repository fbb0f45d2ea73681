import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { meaningsFromOptions } from '../../src/cli/meanings';
import model from '../../src/core/vectors/encoder/model.json' with { type: 'json' };
import { csvFile, expect, test } from './app';

const NETWORK = `encoder/${model.network.name}`;
const BUILT_WITH_MODEL = existsSync(`dist/${NETWORK}`);

const ENGLISH = ['The plant takes it from the soil', 'It comes out of the ground', 'From carbon dioxide in the air'];
const LATER = ['The current is used up by the first bulb', 'They share the voltage of the battery'];
const FRENCH = ['La plante la prend dans le sol', 'Elle vient de la terre', 'Du dioxyde de carbone dans l’air'];

const quiz = (question, answers) =>
  csvFile(
    `${question}.csv`,
    Array.from({ length: 12 }, (_, student) => ({
      student: `${question} ${student}`,
      question,
      answer: answers[student % answers.length],
      score: student % answers.length === answers.length - 1 ? 1 : 0,
      max: 1,
    })),
  );

const status = (page) => page.getByRole('banner').getByRole('group', { name: 'Language model' });
const expectInUse = (page, inUse) => expect(status(page)).toHaveAttribute('data-in-use', String(inUse));
const settings = (page) => page.getByRole('region', { name: 'Language model' });
const findings = (page) => page.locator('main li h3').first();

/** Every stored pair of text and vector. */
const storedVectors = (page) =>
  page.evaluate(async () => {
    const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const db = await done(indexedDB.open('reteach'));
    const rows = await done(db.transaction('results').objectStore('results').getAll());
    db.close();
    return rows
      .filter(({ name }) => name.startsWith('meanings '))
      .flatMap(({ value }) => value.map(([text, vector]) => [text, [...vector]]));
  });

/** Lists what the server is asked for. `serveNetwork`, while set, answers for the model in its place. */
function watch(site) {
  const [serve] = site.server.listeners('request');
  const seen = { requests: [], serveNetwork: undefined };
  site.server.removeAllListeners('request').on('request', (request, response) => {
    seen.requests.push(`${request.method} ${request.url} ${request.headers['content-length'] ?? 0}`);
    if (seen.serveNetwork && request.url.endsWith(NETWORK)) seen.serveNetwork(response);
    else serve(request, response);
  });
  return seen;
}
const forEncoder = ({ requests }) => requests.filter((request) => request.includes('/encoder/'));

test.use({ wordsOnly: false });

test('a build without the model works from words, and says so', async ({ app, page }) => {
  test.skip(BUILT_WITH_MODEL, 'This build has the model.');
  await app.open(quiz('Mass', ENGLISH));
  await expect(findings(page)).toBeVisible();
  await expectInUse(page, false);
  await app.go('Settings');
  await expect(settings(page)).toContainText('built without the model');
});

test.describe('with the model', () => {
  test.skip(!BUILT_WITH_MODEL, 'This build has no model: it could not be fetched, or RETEACH_ENCODER=skip was set.');

  test.describe('and the service worker', () => {
    test.use({ serviceWorkers: 'allow' });

    test('it is fetched once, from the site alone, and then encodes offline', async ({ app, page, site }) => {
      const seen = watch(site);
      await page.waitForFunction(() => navigator.serviceWorker.controller);
      expect(forEncoder(seen)).toEqual([]);
      expect(readFileSync('dist/sw.js', 'utf8')).not.toContain('encoder/');

      await app.open(quiz('Mass', ENGLISH));
      await expectInUse(page, true);
      const built = readdirSync('dist', { recursive: true }).map((file) => `GET ${new URL(file, site.url).pathname} 0`);
      expect(seen.requests.filter((request) => !built.includes(request))).toEqual([]);
      expect(forEncoder(seen)).toHaveLength(3);
      site.stop();

      await page.reload();
      await expectInUse(page, true);
      await page.getByRole('link', { name: 'Reteach' }).click();
      await app.open(quiz('Bulbs', LATER));
      await expectInUse(page, true);

      // Each text once, despite repeats and the reload, and to the bit what the command line works out.
      const texts = ['Mass', ...ENGLISH, 'Bulbs', ...LATER];
      await expect.poll(async () => (await storedVectors(page)).map(([text]) => text).sort()).toEqual(texts.sort());
      const expected = await meaningsFromOptions({ wordsOnly: false }, texts);
      for (const [text, vector] of await storedVectors(page)) expect(vector).toEqual([...expected.get(text)]);

      await app.go('Accuracy');
      await page.getByRole('link', { name: 'All methods' }).click();
      await expect(page.getByRole('row', { name: /^MiniLM/ }).first()).toContainText(/\d\.\d{3}/);
      await app.go('Overview');

      await app.go('Settings');
      await expect(settings(page)).toContainText('works offline');
      await app.expectAccessible();
      await settings(page).getByRole('button', { name: 'Turn off' }).click();
      await expect.poll(() => page.evaluate(() => caches.has('reteach-encoder'))).toBe(false);
      await page.getByRole('button', { name: 'Back', exact: true }).click();
      await expect(findings(page)).toBeVisible();
      await expectInUse(page, false);
    });
  });

  test('two workers give a class the command line’s vectors, in place of another network’s', async ({ app, page }) => {
    const answers = Array.from({ length: 200 }, (_, n) => `${ENGLISH[n % 3]}, and it weighs ${n} grams more`);
    const rows = answers.map((answer, student) => ({ student: `S${student}`, question: 'Mass', answer }));
    await app.open(csvFile('Mass.csv', rows));
    await expectInUse(page, true);
    const expected = await meaningsFromOptions({ wordsOnly: false }, ['Mass', ...answers]);
    const strays = async () => {
      const stored = await storedVectors(page);
      const others = stored.filter(([text, vector]) => String(vector) !== String([...expected.get(text)]));
      return [stored.length, others.length];
    };
    await expect.poll(strays).toEqual([201, 0]);
    const cores = await page.evaluate(() => navigator.hardwareConcurrency);
    expect(page.workers().filter((worker) => worker.url().includes('encoder'))).toHaveLength(Math.min(2, cores));

    await page.evaluate(async () => {
      const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const db = await done(indexedDB.open('reteach'));
      const results = db.transaction('results', 'readwrite').objectStore('results');
      for (const row of await done(results.getAll())) {
        if (!row.name.startsWith('meanings ')) continue;
        for (const [, vector] of row.value) vector.reverse();
        await done(results.put({ ...row, stamp: 'another network' }));
      }
      db.close();
    });
    expect(await strays()).toEqual([201, 201]);
    await page.reload();
    await expectInUse(page, true);
    await expect.poll(strays).toEqual([201, 0]);
  });

  test('findings never wait for it, and a cut-off or damaged download is retried', async ({ app, page, site }) => {
    const seen = watch(site);
    const bytes = readFileSync(`dist/${NETWORK}`);
    const stalled = new Promise((resolve) => (seen.serveNetwork = resolve));
    await app.open(quiz('Mass', ENGLISH));
    const response = await stalled;
    response.writeHead(200, { 'content-length': bytes.length }).write(bytes.subarray(0, 1e6));
    await expect(status(page)).toHaveText(/One-time download: 4\d%/);
    await expect(findings(page)).toBeVisible();
    response.destroy();
    await expect(status(page)).toContainText('The download was cut off.');

    bytes[bytes.length >> 1] ^= 1;
    seen.serveNetwork = (damaged) => damaged.end(bytes);
    await status(page).getByRole('button', { name: 'Try again' }).click();
    await expect(status(page)).toContainText('The download was damaged.');
    await app.expectAccessible();
    expect(await storedVectors(page)).toEqual([]);

    seen.serveNetwork = undefined;
    await status(page).getByRole('button', { name: 'Try again' }).click();
    await expectInUse(page, true);
    // The two files that arrived whole were not fetched again.
    expect(forEncoder(seen)).toHaveLength(2 + 3);
  });

  test('a reload goes on from the megabytes that had arrived', async ({ app, page, site }) => {
    const seen = watch(site);
    const bytes = readFileSync(`dist/${NETWORK}`);
    const stalled = new Promise((resolve) => (seen.serveNetwork = resolve));
    await app.open(quiz('Mass', ENGLISH));
    (await stalled).writeHead(200, { 'content-length': bytes.length }).write(bytes.subarray(0, 10.5 * 2 ** 20));
    const parts = () =>
      page.evaluate(async () => {
        const keys = await (await caches.open('reteach-encoder')).keys();
        return keys.filter(({ url }) => url.includes('?')).length;
      });
    await expect.poll(parts).toBe(10);

    seen.serveNetwork = undefined;
    const ranges = [];
    site.server.on('request', ({ url, headers }) => url.endsWith(NETWORK) && ranges.push(headers.range));
    await page.reload();
    await expectInUse(page, true);
    expect(ranges).toEqual([`bytes=${10 * 2 ** 20}-`]);
    expect(await parts()).toBe(0);
  });

  test('turning it off in one tab ends the download in another', async ({ app, page, context, site }) => {
    const seen = watch(site);
    const stalled = new Promise((resolve) => (seen.serveNetwork = resolve));
    await app.open(quiz('Mass', ENGLISH));
    const response = await stalled;
    const dropped = new Promise((resolve) => response.on('close', resolve));

    const other = await context.newPage();
    await other.goto(`${site.url}#/settings`);
    await settings(other).getByRole('button', { name: 'Turn off' }).click();
    await expectInUse(page, false);
    await dropped;

    const requests = forEncoder(seen).length;
    await page.getByRole('link', { name: 'Reteach' }).click();
    await app.open(quiz('Bulbs', LATER));
    await expect(findings(page)).toBeVisible();
    await expectInUse(page, false);
    expect(forEncoder(seen)).toHaveLength(requests);
    expect(await page.evaluate(() => caches.has('reteach-encoder'))).toBe(false);
  });

  test('nothing is downloaded for essays or French, nor unasked under Save-Data', async ({ app, page, site }) => {
    const seen = watch(site);
    const essays = Array.from({ length: 12 }, (_, student) => `${ENGLISH[student % 3]} ${student}. `.repeat(450));
    await app.open(quiz('Essay', essays));
    await expect(status(page)).toContainText('words only, since there are so many');

    await page.getByRole('link', { name: 'Reteach' }).click();
    await app.open(quiz('Masse', FRENCH));
    await expect(status(page)).toContainText('words only, since they are not in English');

    await page.evaluate(() => Object.defineProperty(navigator.connection, 'saveData', { value: true }));
    await page.getByRole('link', { name: 'Reteach' }).click();
    await app.open(quiz('Mass', ENGLISH));
    await expect(status(page)).toContainText('A download would improve');
    await expect(findings(page)).toBeVisible();
    expect(forEncoder(seen)).toEqual([]);

    await status(page).getByRole('button', { name: 'Download' }).click();
    await expectInUse(page, true);
  });
});
