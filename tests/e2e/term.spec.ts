import { unzipSync } from 'fflate';
import { csvFile, expect, test } from './app';
import { energyQuiz, laterQuiz } from './quizzes';

const IDEA = 'Sunlight powers muscles';

async function expectTrendAndSlips(app, page) {
  await app.go('Across questions');
  const trend = page.getByRole('article', { name: `${IDEA}, over the weeks` });
  await expect(trend).toContainText('6 students held it before, and 2 answers to check');
  await expect(trend).toContainText('To check: 2 Ada, Bram');

  await page.getByLabel('Quiz', { exact: true }).selectOption({ index: 0 });
  await app.go('Students');
  await expect(page.getByRole('region', { name: 'Over the term' })).toContainText(IDEA);
  await page.getByRole('link', { name: 'Feedback slips' }).click();
  await expect(page.getByRole('article', { name: 'Slip for Cleo' })).toContainText(
    'Trace the energy from food to ATP.',
  );
  await expect(page.getByRole('article', { name: 'Slip for Gita' })).not.toContainText('Trace the energy');
}

test('two quizzes a week apart: idea, feedback, starter and trend survive backup, deletion and restore', async ({
  app,
  page,
}) => {
  await app.open(csvFile('Week 1.csv', energyQuiz()));
  await app.go('Questions');
  const sun = page.getByRole('article').first();
  await sun.getByRole('button', { name: 'Rename' }).click();
  await page.getByLabel('Name of the idea').fill(IDEA);
  await page.keyboard.press('Enter');
  await sun.getByRole('button', { name: 'Feedback' }).click();
  await expect(page.getByLabel('Feedback for the 6 students')).toHaveValue(/sun/i);
  await page.getByLabel('Feedback for the 6 students').fill('Trace the energy from food to ATP.');
  await page.getByRole('button', { name: 'Save' }).click();

  await app.go('Starter');
  const gift = await app.download(() => page.getByRole('button', { name: 'GIFT' }).click());
  expect(gift.text).toMatch(/=\[plain\].*ATP/);
  expect(gift.text).toMatch(/~\[plain\].*oxygen/i);
  const qti = await app.download(() => page.getByRole('button', { name: 'QTI' }).click());
  expect(Object.keys(unzipSync(qti.buffer))).toContain('imsmanifest.xml');
  await page.getByRole('checkbox').first().uncheck();
  await app.saved();
  await page.reload();
  await expect(page.getByRole('checkbox').first()).not.toBeChecked();
  await page.getByRole('button', { name: 'Show the class' }).click();
  const slides = page.getByRole('dialog', { name: 'Slides' });
  await expect(slides).toContainText(`6 of us thought: ${IDEA}`);
  await expect(slides).not.toContainText('Ada');
  await expect(slides.locator('blockquote')).toHaveCount(2);
  await app.expectAccessible();
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('ArrowRight');
  await expect(slides).toContainText(/✓.*ATP/);
  await page.keyboard.press('Escape');
  await page.getByRole('link', { name: 'One-page sheet' }).click();
  await expect(page.getByRole('article')).toContainText('Trace the energy');
  expect((await page.pdf()).toString('latin1')).toMatch(/\/Count 1\b/);

  await app.choose(csvFile('Week 2.csv', laterQuiz()));
  await expect(page.getByLabel('Quiz', { exact: true }).getByRole('option')).toHaveCount(2);
  await page
    .getByRole('group', { name: `Possible retest: ${IDEA}` })
    .getByRole('button', { name: 'Yes' })
    .click();
  await expectTrendAndSlips(app, page);

  await page.getByRole('link', { name: 'Your latest work has no backup' }).click();
  const backup = await app.download(() => page.getByRole('button', { name: 'Back up now' }).click());
  await expect(page.getByText('Changed since the last backup')).toBeHidden();
  await page.getByRole('button', { name: 'Delete everything' }).click();
  await page.getByRole('button', { name: 'Yes, delete everything' }).click();
  await expect(page.getByText('Everything has been deleted')).toBeVisible();
  const left = await page.context().storageState({ indexedDB: true });
  expect(JSON.stringify(left)).not.toMatch(/Ada|Week|sun/);

  const asFile = (buffer) => ({ name: backup.name, mimeType: 'application/octet-stream', buffer });
  await app.choose(asFile(backup.buffer.subarray(0, -20)));
  await expect(page.getByRole('alert')).toContainText('damaged or cut off');
  await app.choose(asFile(backup.buffer));
  await expect(page.getByText(/^Restored/)).toBeVisible();
  await page.getByRole('link', { name: 'Reteach' }).click();
  await page.getByRole('link', { name: /Week 1/ }).click();
  await expectTrendAndSlips(app, page);
});
