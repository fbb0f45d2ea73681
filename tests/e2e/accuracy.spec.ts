import { execFileSync } from 'node:child_process';
import { writeFile } from 'node:fs/promises';
import Papa from 'papaparse';
import { simulatedQuiz } from '../support/simulated-quiz';
import { csvFile, expect, test } from './app';

const quiz = (rows) =>
  csvFile(
    'Plants.csv',
    rows.map(([student, question, answer, score]) => ({ student, question, answer, score })),
  );
const ROWS = simulatedQuiz(12, 6);
const WRONG = ROWS.filter((row) => row[3] === 0).length;

const tab = (page, name) => page.getByRole('navigation', { name: 'Accuracy' }).getByRole('link', { name });
const cell = (page, name) => page.getByRole('button', { name: new RegExp(`^${name}`) });

test('gives a verdict and curves, and opens the confusion matrix at a movable threshold', async ({ app, page }) => {
  await app.open(quiz(ROWS));
  await app.go('Accuracy');
  await expect(page.getByText(/Filling in all 20 repeats/)).toBeVisible();
  await page.getByRole('button', { name: 'Cancel' }).click();
  await expect(page.getByText(/was cancelled/)).toBeVisible();
  await expect(page.getByRole('region', { name: 'What it means' })).toContainText('On 72 answers');

  const precisionRecall = page.getByRole('figure').filter({ hasText: 'Precision against recall' });
  await expect(precisionRecall).toContainText(`chance: ${Math.round((100 * WRONG) / 72)}%`);
  const svg = await app.download(() => precisionRecall.getByRole('button', { name: 'Download as SVG' }).click());
  for (const line of ['Sampler', 'Random forest', 'No text', 'Chance']) expect(svg.text).toContain(`>${line}<`);
  await app.expectAccessible();

  await page.getByRole('slider', { name: 'Threshold' }).press('Home');
  await expect(page.getByText('It flags 100% of wrong answers, and 100% of right ones')).toBeVisible();
  await cell(page, 'Caught').press('Enter');
  const caught = page.getByRole('dialog', { name: `Caught: ${WRONG} answers` });
  await expect(caught.getByRole('listitem').first()).toContainText(/(soil|water).*0 \/ 1/s);
  await page.keyboard.press('Escape');
  await expect(cell(page, 'Caught')).toBeFocused();

  // Near the ROC curve's lower left corner, hardly anything is flagged.
  await page.getByRole('img', { name: /^It flags/ }).click({ position: { x: 60, y: 250 } });
  await expect(page.getByText(/It flags \d?\d% of wrong answers, and \d% of right ones/)).toBeVisible();
  await expect(page.locator('main')).not.toContainText('NaN');
});

test('fills in the tables, resumes after a reload, and agrees with the command line', async ({ app, page }, info) => {
  const file = quiz(ROWS);
  await app.open(file);
  await app.go('Accuracy');
  await tab(page, 'All methods').click();
  const lastCell = page
    .getByRole('row', { name: /^Word2Vec/ })
    .first()
    .getByRole('cell')
    .last();
  await expect(lastCell).toContainText('±', { timeout: 90_000 });
  await expect(page.getByRole('img', { name: /^Accuracy .* K/ })).toBeVisible();

  // Without its vectors, that row can only come from what was kept.
  await page.route('**/word2vec.bin', (route) => route.abort());
  await page.reload();
  await expect(lastCell).toContainText('±');
  await expect(page.getByText(/^The chains (agree|fit|disagree)/)).toBeVisible();
  await page.getByRole('button', { name: 'Cancel' }).click();
  await app.expectAccessible();

  const csv = await app.download(() => page.getByRole('button', { name: 'Download CSV' }).first().click());
  const { data } = Papa.parse(csv.text, { header: true, dynamicTyping: true, skipEmptyLines: true });
  expect(data).toHaveLength(2 + 3 * 6);
  const shown = data.find((row) => row.Embedding === 'Word2Vec' && row.K === 4);
  await writeFile(info.outputPath('quiz.csv'), file.buffer);
  const flags = ['--method', 'sampler', '--embedding', 'word2vec', '--k', '4', '--repeats', String(shown.Repeats)];
  const output = execFileSync(process.execPath, ['scripts/cli.js', 'evaluate', info.outputPath('quiz.csv'), ...flags]);
  const [printed] = JSON.parse(output.toString()).rows;
  expect(shown.AUC).toBeCloseTo(printed.auc.mean, 3);
});

test('the chosen method holds for the class, and can be undone', async ({ app, page }) => {
  await app.open(quiz(ROWS));
  await app.go('Accuracy');
  await page.getByText('Change the method, embedding or K').click();
  const picker = page.getByRole('region', { name: 'Used for this class' });
  await picker.getByLabel('Embedding').selectOption({ label: 'Word2Vec' });
  await picker.getByLabel('Misconceptions (K)').selectOption({ label: '4' });
  await picker.getByLabel('Method').selectOption({ label: 'Sampler' });
  await app.saved();
  await page.reload();
  const inUse = page.getByRole('rowheader').filter({ hasText: 'in use' });
  await expect(inUse).toContainText('Sampler (Word2Vec, K = 4)');
  await expect(page.getByRole('region', { name: 'What it means' })).toContainText('Sampler (Word2Vec, K = 4) told');

  await picker.getByLabel('Method').selectOption({ label: 'Random forest' });
  await expect(inUse).toContainText('Random forest (Word2Vec)');
  await page.getByRole('button', { name: /^Undo/ }).click();
  await expect(inUse).toContainText('Sampler');
  await expect(picker.getByLabel('Method')).toHaveValue('sampler');
});

test('a class in which everyone is right is told what would help', async ({ app, page }) => {
  await app.open(quiz(ROWS.map((row) => row.with(3, 1))));
  await app.go('Accuracy');
  await expect(page.getByText('So far there are 72 with and 0 without.')).toBeVisible();
  await tab(page, 'Embeddings').click();
  await expect(page.getByRole('region', { name: 'GloVe' })).toBeVisible();
});

test('a class with marks but no answers is led to the topic methods', async ({ app, page }) => {
  const marks = [0, 1, 2, 3, 4, 5].map((row) => ({ student: `Student ${row}`, Q1: row % 2, Q2: row % 3, Q3: 1 }));
  await app.open(csvFile('Marks.csv', marks));
  await app.go('Accuracy');
  await page.getByRole('link', { name: 'Check the topics' }).click();
  await expect(tab(page, 'Topic methods')).toHaveAttribute('aria-current', 'page');
});
