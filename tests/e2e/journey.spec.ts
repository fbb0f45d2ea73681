import { csvFile, expect, test } from './app';
import { energyQuiz } from './quizzes';

test('the main journey, by keyboard', async ({ app, page }) => {
  async function tabTo(target) {
    await expect(target).toBeVisible();
    for (let presses = 0; presses < 80; presses++) {
      if (await target.evaluate((element) => element === document.activeElement)) return;
      const isAhead = await target.evaluate(
        (element) => element.compareDocumentPosition(document.activeElement) & Node.DOCUMENT_POSITION_PRECEDING,
      );
      await page.keyboard.press(isAhead ? 'Tab' : 'Shift+Tab');
    }
    throw new Error(`Tab never reaches ${target}`);
  }
  async function press(role, name) {
    await tabTo(page.getByRole(role, { name, exact: true }).first());
    await page.keyboard.press('Enter');
  }

  await tabTo(page.locator('input[type=file]'));
  await app.open(
    csvFile(
      'Energy.csv',
      energyQuiz().map((row, n) => (n === 0 ? { ...row, score: '' } : row)),
    ),
  );
  await expect(page.locator('blockquote').first()).toContainText(/sun/i);
  await press('link', 'See all 6');
  await expect(page.locator('figure circle[data-tip]')).toHaveCount(16);
  await press('button', 'Rename');
  await page.keyboard.type('Sunlight powers muscles');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('article', { name: 'Sunlight powers muscles' })).toBeVisible();

  await press('link', 'Marking');
  await expect(page.getByRole('region', { name: 'Answer', exact: true })).toContainText('The sun');
  await page.keyboard.press('0');
  await press('link', 'Across questions');
  await expect(page.getByRole('main')).toContainText('Sunlight powers muscles');
  await press('link', 'Starter');
  await press('button', 'Show the class');
  await expect(page.getByRole('dialog')).toContainText('6 of us thought: Sunlight powers muscles');
  await page.keyboard.press('Escape');

  await app.saved();
  await page.reload();
  await press('link', 'Overview');
  await expect(page.getByRole('heading', { name: 'Sunlight powers muscles' })).toBeVisible();
  await expect(page.getByText('Nothing is left to mark')).toBeVisible();
});
