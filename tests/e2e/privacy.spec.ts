import { readdirSync, readFileSync } from 'node:fs';
import { CONTENT_SECURITY_POLICY } from '../../src/policy';
import { csvFile, expect, test } from './app';
import { energyQuiz } from './quizzes';

test('a whole journey asks only for the app’s own files, from the page and from workers', async ({
  app,
  page,
  context,
  site,
}) => {
  const [attempted, received] = [[], []];
  context.on('request', (request) => attempted.push(request.url()));
  site.server.prependListener('request', ({ method, url, headers }) =>
    received.push(`${method} ${url} ${headers['content-length'] ?? 0}`),
  );

  await app.openSample();
  await expect(page.locator('blockquote').first()).toBeVisible();
  for (const screen of ['Questions', 'Across questions', 'Topics', 'Accuracy']) {
    await app.go(screen);
    await expect(page.getByRole('main').locator('figure svg[role], table, input').first()).toBeVisible();
  }
  await expect(page.getByText('Method by method')).toBeVisible();
  await expect(page.getByRole('row', { name: /Sampler.*±/ })).toBeVisible();
  await app.go('Marking');
  await page.getByRole('button', { name: 'Give 0', exact: true }).click();
  await app.go('Settings');
  await app.download(() => page.getByRole('button', { name: 'Back up now' }).click());
  await page.getByRole('link', { name: 'Reteach', exact: true }).click();
  await app.open(csvFile('Energy.csv', energyQuiz()));

  const built = readdirSync('dist', { recursive: true }).map((file) => `GET ${new URL(file, site.url).pathname} 0`);
  expect(received.filter((request) => !built.includes(request))).toEqual([]);
  // Only a worker asks for the model, so this shows that workers' requests are being seen.
  expect(attempted).toContain(`${site.url}models/lstm.json`);
  expect(await context.cookies()).toEqual([]);
});

test('the page and the hosting guide carry the security policy', () => {
  expect(readFileSync('dist/index.html', 'utf8').replaceAll('&#39;', "'")).toContain(CONTENT_SECURITY_POLICY);
  expect(readFileSync('docs/hosting.md', 'utf8')).toContain(CONTENT_SECURITY_POLICY);
});
