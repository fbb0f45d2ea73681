import Papa from 'papaparse';
import { csvFile, expect, test } from './app';

test('a point that most left out is a finding, and goes on the slips of those who surely did', async ({
  app,
  page,
}) => {
  await app.openSample();
  await page.getByRole('button', { name: 'Try a mark scheme' }).click();

  // Of the 20 that are ticked, 4 made the point and 5 hold the wrong idea.
  const findings = page.getByRole('region', { name: /wrong ideas and missed points/ }).getByRole('listitem');
  await expect(findings.first()).toContainText(/^16, and perhaps \d+ more, of 30 left out.*The light is more direct/);
  await expect(findings.filter({ hasText: 'We are closer to the Sun in July' })).toContainText('5 of 30 students');
  await app.expectAccessible();
  await findings.first().getByRole('button', { name: 'See the 16' }).click();
  const answers = page.getByRole('dialog', { name: 'Left out: The light is more direct' }).getByRole('listitem');
  await expect(answers).toHaveCount(16);
  await expect(answers.first()).toContainText('Naomi Brooks · 2 / 3');
  await page.keyboard.press('Escape');

  await app.go('Students');
  await page.getByRole('link', { name: 'Feedback slips' }).click();
  const leftOutBy = (name) => page.getByRole('article', { name: `Slip for ${name}` }).getByRole('listitem');
  await expect(leftOutBy('Hugo Lefèvre')).toHaveText(['The light is more direct', 'The days are longer']);
  await expect(leftOutBy('Carmen Ruiz')).toHaveCount(0);
  // Not yet ticked, so only perhaps.
  await expect(leftOutBy('Ximena Torres')).toHaveCount(0);
  await app.expectAccessible();

  await app.go('Marking');
  await page.getByRole('link', { name: 'Export' }).click();
  const { text } = await app.download(() => page.getByRole('button', { name: 'A row per student' }).click());
  const rows = Papa.parse(text, { header: true, skipEmptyLines: true }).data;
  expect(rows.filter((row) => row['Points left out'].includes('more direct'))).toHaveLength(16);
});

test('answers that earned part of the marks are not called a wrong idea', async ({ app, page }) => {
  const answers = [
    ...['how much vinegar to use', 'How much vinegar', 'we need how much vinegar to use'].map((text) => [text, 1]),
    ...['the colour of the lab coat', 'what colour the lab coat is', 'lab coat colour'].map((text) => [text, 0]),
  ];
  const rows = answers.map(([answer, score], at) => ({
    student: `Student ${at}`,
    question: 'Q1',
    answer,
    score,
    max: 3,
  }));
  await app.open(csvFile('Method.csv', rows));
  await expect(page.getByRole('region', { name: /widely held wrong idea/ }).getByRole('listitem')).toHaveText([
    /lab coat/,
  ]);
  await expect(page.getByRole('region', { name: 'Partly right' }).getByRole('listitem')).toHaveText([/vinegar/]);
});
