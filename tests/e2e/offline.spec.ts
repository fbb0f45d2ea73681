import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { csvFile, expect, test } from './app';
import { energyQuiz } from './quizzes';

test.use({ serviceWorkers: 'allow' });

test('after one visit, a new file is analysed with the server gone', async ({ app, page, site }) => {
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const session = await page.context().newCDPSession(page);
  const { installabilityErrors } = await session.send('Page.getInstallabilityErrors');
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
  site.stop();

  await page.reload();
  await app.open(csvFile('Energy.csv', energyQuiz()));
  await expect(page.locator('blockquote').first()).toContainText(/sun/i);
  await page.reload();
  await expect(page.locator('blockquote').first()).toContainText(/sun/i);
  await app.go('Starter');
  const slides = await app.download(() => page.getByRole('button', { name: 'PowerPoint' }).click());
  expect(slides.name).toBe('Energy starter.pptx');

  await page.getByRole('link', { name: 'Reteach' }).click();
  await app.openSample();
  await app.go('Across questions');
  await expect(page.getByRole('main').locator('figure svg[role]').first()).toBeVisible();
  await app.go('Accuracy');
  await expect(page.getByRole('main').locator('figure svg[role]').first()).toBeVisible();
});

test('“Update now” works on a first visit', async ({ app, page, site }) => {
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await app.openSample();
  const [serve] = site.server.listeners('request');
  site.server.removeAllListeners('request').on('request', (request, response) => {
    if (!request.url.endsWith('/sw.js')) return serve(request, response);
    response.writeHead(200, { 'Content-Type': 'text/javascript' }).end(`${readFileSync('dist/sw.js')}\n// newer`);
  });
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  const button = page.getByRole('button', { name: 'Update now' });
  await Promise.all([page.waitForEvent('load'), button.click()]);
  await expect(page.getByText('Invented data')).toBeVisible();
  await expect(button).toBeHidden();
});

test.describe('before the offline copy is made', () => {
  test.use({ serviceWorkers: 'block' });

  test('the first load is under 200 kB gzipped', async ({ page, site }) => {
    const files = [];
    site.server.prependListener('request', ({ url }) =>
      files.push(url.slice(new URL(site.url).pathname.length) || 'index.html'),
    );
    await page.goto(site.url, { waitUntil: 'networkidle' });
    expect(files.some((file) => file.endsWith('.js'))).toBe(true);
    const bytes = files.reduce((total, file) => total + gzipSync(readFileSync(`dist/${file}`)).length, 0);
    expect(bytes).toBeLessThan(200_000);
  });
});
