import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { OLDEST_BROWSERS } from '../../scripts/oldest-browsers';
import { csvFile, expect, test } from './app';
import { compatibility, imitateOldest, isTooNew } from './oldest';
import { energyQuiz } from './quizzes';
import { onEveryScreen } from './tour';

test.describe('without the built-ins that the oldest browsers lack', () => {
  test.use({ wordsOnly: false });

  test('a workbook, every screen, the language model and a backup all work', async ({ app, page, site }) => {
    test.slow();
    imitateOldest(site);
    await page.reload();
    const newer = () =>
      [Object.groupBy, [].values().map, AbortSignal.any, navigator.storage.estimate].filter(Boolean).length;
    await expect.poll(() => page.workers().length).toBeGreaterThan(0);
    for (const scope of [page, page.workers()[0]]) await expect.poll(() => scope.evaluate(newer)).toBe(0);

    await app.open('tests/fixtures/files/kahoot.xlsx');
    await page.getByRole('link', { name: 'Reteach' }).click();
    await app.openSample();
    if (existsSync('dist/encoder/tokenizer.json'))
      await expect(page.locator('[data-in-use=true]')).toBeVisible({ timeout: 120_000 });
    await onEveryScreen(app, page, async () => {});

    await app.go('Settings');
    await expect(page.getByText(/clear your work/)).toBeVisible();
    const { name, buffer } = await app.download(() => page.getByRole('button', { name: 'Back up now' }).click());
    await app.choose({ name, buffer, mimeType: 'application/octet-stream' });
    await expect(page.getByText(/^Already here/)).toBeVisible();
    await app.choose('tests/fixtures/v1-full/backup.reteach');
    await expect(page.getByText(/^Restored/)).toBeVisible();
  });
});

/** Where these are missing, only the polish is. */
const OPTIONAL_STYLES = ['text-wrap', 'break-after', 'field-sizing'];

test('the built styles use nothing that the oldest browsers lack', () => {
  const files = readdirSync('dist/assets').filter((file) => file.endsWith('.css'));
  const styles = files.map((file) => readFileSync(`dist/assets/${file}`, 'utf8')).join('\n');
  const { properties, selectors, types } = compatibility.css;
  const declared = Array.from(styles.matchAll(/[{;]([a-z-]+):([^;{}]+)(?=[;}])/g), ([, name, value]) => ({
    name,
    value,
  }));
  expect(declared.length).toBeGreaterThan(500);
  const newer = [
    ...declared.filter(({ name, value }) => isTooNew(properties[name]) || isTooNew(properties[name]?.[value])),
    ...Array.from(styles.matchAll(/:([a-z-]+)[({, ]/g), ([, name]) => ({ name })).filter(({ name }) =>
      isTooNew(selectors[name]),
    ),
    ...Array.from(styles.matchAll(/([a-z-]+)\(/g), ([, name]) => ({ name })).filter(({ name }) =>
      isTooNew(types[name] ?? types.color[name]),
    ),
  ].filter(({ name }) => !OPTIONAL_STYLES.includes(name) && !styles.includes(`-webkit-${name}:`));
  expect(newer).toEqual([]);
  expect(styles).not.toContain('&');
});

for (const [browser, lacks] of Object.entries({ 'Chrome 108': 'MathMLElement', 'Safari 16.3': 'CompressionStream' })) {
  test(`${browser} is told that it is too old, and which versions will do`, async ({ app, page }) => {
    await page.addInitScript((name) => Reflect.deleteProperty(window, name), lacks);
    await page.reload();
    await expect(page.getByRole('heading')).toHaveText('This browser is too old for Reteach');
    for (const version of Object.values(OLDEST_BROWSERS))
      await expect(page.getByRole('main')).toContainText(`${version}`);
    await app.expectAccessible();
  });
}

test('on a phone the work comes first, and the navigation folds away', async ({ app, page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await app.openSample();
  const navigation = page.getByRole('navigation', { name: 'Screens' });
  await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
  await expect(navigation).toBeHidden();
  expect((await page.getByRole('banner').boundingBox()).height).toBeLessThan(60);
  await page.getByRole('button', { name: 'Menu' }).click();
  await app.expectAccessible();
  await app.go('Marking');
  await expect(navigation).toBeHidden();
  await expect(page.getByRole('button', { name: 'Give 0', exact: true }).first()).toBeInViewport({ ratio: 1 });
  expect(await page.evaluate(() => [scrollY, document.documentElement.scrollWidth])).toEqual([0, 390]);
});

test('a heat map’s labels are whole at 1280 px', async ({ app, page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  const rows = energyQuiz().map((row) => ({ ...row, student: `${row.student.toUpperCase()} MWAMBA-WOODHAM` }));
  const title = 'MOMENTUM WORK AND POWER HOMEWORK WEEK';
  await app.open(csvFile(`${title} 1.csv`, rows));
  const later = rows.map((row) => ({ ...row, question_text: 'Why do leaves fall?', answer: `autumn ${row.score}` }));
  await app.choose(csvFile(`${title} 2.csv`, later));
  await expect(page.getByLabel('Quiz', { exact: true }).getByRole('option')).toHaveCount(2);
  await app.go('Students');
  await page.getByRole('link', { name: rows[0].student }).click();
  const chart = page.locator('figure svg[role]', { hasText: 'Share of marks' });
  await expect(chart).toBeVisible();
  await expect(chart).not.toContainText('…');
  const outside = await chart.evaluate((svg) =>
    [...svg.querySelectorAll('text')]
      .filter((label) => {
        const [box, frame] = [label.getBoundingClientRect(), svg.getBoundingClientRect()];
        return box.left < frame.left || box.right > frame.right || box.top < frame.top;
      })
      .map((label) => label.textContent),
  );
  expect(outside).toEqual([]);
});
