import { evolutionRows, isOnPurpose } from '../support/evolution-quiz';
import { csvFile, expect, test } from './app';

const quiz = (rows, name = 'evolution.csv') =>
  csvFile(
    name,
    rows.map(([student, question, answer, score = '', idea = '']) => ({
      student,
      question,
      answer,
      score,
      max: 1,
      idea,
    })),
  );
const section = (page, name) => page.getByRole('region', { name });

test('wording that recurs becomes a named idea, in both heat maps and after a reload', async ({ app, page }) => {
  await app.open(quiz(evolutionRows()));
  await app.go('Across questions');
  const words = section(page, 'Words that keep coming back');
  await expect(words.getByRole('listitem')).toHaveCount(1);
  await expect(words).toContainText('‘wanted to change’ 6 students, under 3 questions');
  await app.expectAccessible();

  await words.getByRole('button', { name: 'See all 18' }).click();
  await expect(page.getByRole('dialog').getByRole('listitem')).toHaveCount(18);
  await page.keyboard.press('Escape');

  await words.getByRole('button', { name: 'Not one idea' }).click();
  await expect(words).toBeHidden();
  await page.getByRole('button', { name: 'Bring back 1 dismissed suggestion' }).click();

  await words.getByRole('button', { name: 'Name it' }).click();
  await page.keyboard.type('On purpose');
  await page.keyboard.press('Enter');
  await app.saved();
  await page.reload();
  await expect(section(page, 'Ideas that you have named')).toContainText('On purpose 6 students, under 3 questions');
  await expect(words).toBeHidden();
  await expect(page.getByRole('img', { name: '6 students said the same thing' })).toContainText('On purpose');
  await expect(page.getByRole('img', { name: 'They come out most under' })).toContainText('6 of 24');
});

test('the model estimates who is prone to a named idea, but where nothing stands out shows its maps only when asked', async ({
  app,
  page,
}) => {
  await app.open(quiz(evolutionRows().map((row) => (isOnPurpose({ student: row[0] }) ? [...row, 'On purpose'] : row))));
  await app.go('Across questions');
  await page.getByRole('link', { name: 'Broad patterns' }).click();
  await expect(page.getByRole('heading', { name: 'No broad pattern stands out' })).toBeVisible({ timeout: 20_000 });
  await expect(page.getByRole('img', { name: /From student to student|draws them out most/ })).toHaveCount(0);
  await page.getByRole('button', { name: 'Show the heat maps' }).click();
  await expect(page.getByRole('img', { name: 'From student to student' })).toContainText('On purpose');
  await expect(page.getByRole('img', { name: 'draws them out most' })).toContainText('On purpose');
  await app.expectAccessible();
});

test('a suggestion counts only once it is accepted, and a dismissed one stays away', async ({ app, page }) => {
  const isExample = ([student, question]) => question === 'moths' && ['s0', 's1'].includes(student);
  await app.open(quiz(evolutionRows().map((row) => (isExample(row) ? [...row, 'On purpose'] : row))));
  await app.go('Across questions');
  const ideas = section(page, 'Ideas that you have named');
  await expect(ideas).toContainText('under 1 question');
  await expect(ideas).toContainText('May also be in 16 answers to 3 questions');

  await ideas.getByRole('button', { name: 'Check suggestions' }).click();
  await app.expectAccessible();
  const bacteria = page.getByRole('dialog').locator('section', { hasText: 'bacteria' });
  for (const box of await bacteria.getByRole('checkbox').all()) await box.uncheck();
  await page.getByRole('button', { name: 'Add 10 answers' }).click();
  await expect(ideas).toContainText('under 2 questions');
  await app.saved();
  await page.reload();
  await expect(ideas).toContainText('under 2 questions');
  await expect(ideas).not.toContainText('bacteria');
  await expect(page.getByRole('button', { name: 'Bring back 6 dismissed' })).toBeVisible();
});

for (const [what, rows, message] of [
  ['nothing marked', evolutionRows().map((row) => row.slice(0, 3)), 'Too few answers are marked wrong'],
  ['one student', evolutionRows().filter(([student]) => student === 's20'), 'too few wrong answers'],
  [
    'marks but no answers',
    evolutionRows().map(([student, question, , score]) => [student, question, '', score]),
    'no written answers',
  ],
]) {
  test(`with ${what}, both tabs say what would help`, async ({ app, page }) => {
    await app.open(quiz(rows));
    await app.go('Across questions');
    await expect(page.getByRole('main')).toContainText(message);
    await page.getByRole('link', { name: 'Broad patterns' }).click();
    await expect(page).toHaveURL(/broad/);
    await expect(page.getByRole('main')).toContainText(message);
    await expect(page.getByRole('main')).not.toContainText('NaN');
  });
}
