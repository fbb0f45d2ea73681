import { conceptRows, unmarked } from '../support/concept-class';
import { csvFile, expect, test } from './app';

const quiz = (name, rows) =>
  csvFile(
    name,
    rows.map(([student, question, answer, score]) => ({ student, question, answer, score })),
  );
const openTab = (page, name) =>
  page.getByRole('navigation', { name: 'Marking' }).getByRole('link', { name, exact: true }).click();

test('a scorer made in one class suggests marks in another, from its file', async ({ page, app, site }) => {
  await app.open(quiz('burning.csv', conceptRows(['candle', 'log', 'nail'])));
  await app.go('Marking');
  await openTab(page, 'Advanced');
  await page.getByRole('button', { name: 'Make a scorer' }).click();
  await page.getByLabel('Name of the concept').fill('Mass');
  await page.getByRole('checkbox', { name: 'candle' }).check();
  await page.getByRole('checkbox', { name: 'log' }).check();
  await app.expectAccessible();
  await page.getByRole('button', { name: 'Make scorer' }).click();
  await expect(page.getByText('Learnt from 80 answers to 2 questions')).toBeVisible();
  const { buffer } = await app.download(() => page.getByRole('button', { name: 'Download Mass' }).click());
  await page.getByRole('button', { name: 'Delete Mass' }).click();
  await page.getByRole('button', { name: 'Delete scorer' }).click();

  await page.goto(site.url);
  await app.open(quiz('fizz.csv', unmarked([['Kim', 'tablet', 'The atoms are only rearranged']])));
  await app.go('Marking');
  await openTab(page, 'Advanced');
  const add = (content) =>
    page
      .getByLabel('Add a scorer file')
      .setInputFiles({ name: 'mass.json', mimeType: 'application/json', buffer: content });
  await add(buffer.subarray(0, 200));
  await expect(page.getByRole('alert')).toContainText('damaged');
  await add(buffer);
  await page.getByRole('combobox', { name: 'tablet' }).selectOption({ label: 'Mass' });
  await app.expectAccessible();
  await openTab(page, 'Mark');
  await expect(page.getByRole('status', { name: 'Suggestion' })).toContainText('1 / 1');

  await openTab(page, 'Advanced');
  await page.getByRole('combobox', { name: 'tablet' }).selectOption({ label: 'Lewis acids and bases' });
  await openTab(page, 'Mark');
  await expect(page.getByRole('status', { name: 'Suggestion' })).toContainText('0 / 1');
});

test('the Lewis scorer shows the sentence behind each point of its rubric, but not in a blind check', async ({
  page,
  app,
}) => {
  const question = 'Why does NH3 react with BF3?';
  const answers = Array.from({ length: 8 }, (_, at) => [
    `s${at}`,
    question,
    `I tried ${'very '.repeat(at)}hard. A pair is donated by BF3.`,
  ]);
  await app.open(quiz('adduct.csv', unmarked(answers)));
  await app.go('Marking');
  await openTab(page, 'Advanced');
  await page.getByRole('combobox', { name: question }).selectOption({ label: 'Lewis acids and bases' });
  await openTab(page, 'Mark');
  await expect(page.getByRole('status', { name: 'Suggestion' })).toContainText('0 / 1');
  const rubric = page.getByRole('region', { name: 'Lewis rubric' });
  const point = rubric.getByRole('listitem').filter({ hasText: 'The base gives and the acid takes' });
  await expect(point).toContainText('Broken');
  await expect(point.getByRole('blockquote')).toHaveText('A pair is donated by BF3.');
  await app.expectAccessible();
  await page.getByRole('button', { name: 'Blind check' }).click();
  await expect(rubric).toBeHidden();
});

test('the published scorer is validated by prompt type, with the teacher’s word lists', async ({ page, app }) => {
  const rows = ['candle', 'nail'].flatMap((question) =>
    Array.from({ length: 80 }, (_, at) => [`s${at}`, question, at % 2 ? 'mass conserved' : 'mass', at % 2]),
  );
  await app.open(quiz('burning.csv', [...rows, ['late', 'nail', 'mass consreved']]));
  await app.go('Accuracy');
  await page.getByRole('link', { name: 'Published scorer' }).click();
  await expect(page.getByRole('heading', { name: 'the SVM is right 100%' })).toBeVisible();

  await page.getByRole('combobox', { name: 'candle' }).fill('burning');
  await page.getByRole('button', { name: 'Accept consreved' }).click();
  await expect(page.getByRole('cell', { name: 'burning' })).toBeVisible();
  await page.getByLabel('Words to leave out').fill('Conserved');
  await page.keyboard.press('Enter');
  await app.saved();
  await page.reload();
  await expect(page.getByRole('heading', { name: /the SVM is right (4|5)\d%/ })).toBeVisible();
  await expect(page.getByRole('button', { name: 'Remove consreved → conserved' })).toBeVisible();
  await app.expectAccessible();
});
