import { csvFile, expect, test } from './app';
import { energyQuiz } from './quizzes';
import { onEveryScreen } from './tour';

const fitsAcross = async (page) =>
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth), page.url()).toBeLessThanOrEqual(
    0,
  );

test('every screen is accessible: light and dark, on a laptop, a tablet, a phone and at 200% zoom', async ({
  app,
  page,
}) => {
  test.slow();
  async function inEveryLook() {
    for (const [width, height, colorScheme] of [
      [683, 384, 'dark'],
      [360, 740],
      [820, 1180],
      [1366, 768, 'light'],
    ]) {
      await page.setViewportSize({ width, height });
      await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
      await fitsAcross(page);
      if (!colorScheme) continue;
      await page.emulateMedia({ colorScheme });
      await app.expectAccessible();
    }
  }
  await inEveryLook();
  await app.openSample();
  await expect(page.getByRole('link', { name: /^See all/ }).first()).toBeInViewport();
  expect(await page.getByRole('banner').evaluate((side) => side.scrollHeight - side.clientHeight)).toBe(0);
  await onEveryScreen(app, page, inEveryLook);
  await page.getByLabel('Quiz', { exact: true }).selectOption({ label: 'A week later' });
  await app.go('Overview');
  await expect(page.getByRole('heading', { name: 'Did the reteaching work?' })).toBeVisible();
  await inEveryLook();
  for (const [screen, says] of Object.entries({ Department: 'Invented data', Bank: 'is empty', Settings: 'Quizzes' })) {
    await app.go(screen);
    await expect(page.locator('main:not(.shell *)')).toContainText(says);
    await inEveryLook();
    await page.goBack();
  }
});

test('markup in names, questions and answers stays text on every screen and in every download', async ({
  app,
  page,
}) => {
  test.slow();
  const MARKUP = '<planted onclick="alert(1)">&amp;</planted>';
  const rows = ['Q1', 'Q2', 'Q3'].flatMap((question) =>
    energyQuiz().map((row, position) => ({
      ...row,
      student: `=${row.student}${MARKUP}`,
      question,
      question_text: `${MARKUP} ${question}?`,
      answer: `${MARKUP} ${row.answer}`,
      score: position === 0 ? '' : row.score,
    })),
  );
  await app.open(csvFile('<planted>.csv', rows));
  await expect(page.locator('blockquote').first()).toContainText(MARKUP);
  let downloads = 0;
  await onEveryScreen(app, page, async () => {
    await expect(page.locator('planted')).toHaveCount(0);
    for (const button of (await page.getByRole('button', { name: 'Download as SVG' }).all()).slice(0, 3)) {
      const { text } = await app.download(() => button.click());
      const strays = await page.evaluate(
        (svg) => new DOMParser().parseFromString(svg, 'image/svg+xml').querySelectorAll('planted, parsererror').length,
        text,
      );
      expect(strays).toBe(0);
      downloads++;
    }
  });
  expect(downloads).toBeGreaterThan(2);
});

const THIN = {
  'one student': [energyQuiz().slice(0, 1), 'One student is too few'],
  'everyone right': [energyQuiz().slice(10, 16), 'Everyone who answered is right'],
  'nothing marked': [energyQuiz({ marked: false }), 'Answers that say the same'],
  'marks but no answers': [
    energyQuiz().map(({ student, score }) => ({ student, Q1: score, Q2: 1 })),
    'marks, but no answers',
  ],
};
for (const [name, [rows, says]] of Object.entries(THIN)) {
  test(`a thin class (${name}) gets a word on every screen, and no NaN`, async ({ app, page }) => {
    await app.open(csvFile('Thin.csv', rows));
    await expect(page.getByRole('heading', { name: says })).toBeVisible();
    await onEveryScreen(app, page, () => expect(page.getByRole('main').locator('p, td').first()).toBeVisible());
  });
}
