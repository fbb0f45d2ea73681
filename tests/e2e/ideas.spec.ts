import Papa from 'papaparse';
import { csvFile, expect, test } from './app';
import { act, card, rename } from './cards';
import { energyQuiz } from './quizzes';

const fault = (name) => `tests/fixtures/faults/${name}.csv`;
const WEIGHT = 'Weight decides';
const trendOf = (page, name) => page.getByRole('article', { name: `${name}, over the weeks` });
const named = (page) => page.getByRole('region', { name: 'Ideas that you have named' });
const openQuiz = (page, index) => page.getByLabel('Quiz', { exact: true }).selectOption({ index });

async function addQuiz(app, page, file) {
  await app.choose(file);
  await expect(page.getByLabel('Quiz', { exact: true }).getByRole('option')).toHaveCount(2);
}

/** Eight students under the first question and five under the second, ten in all. */
async function nameUnderBoth(app, page) {
  await app.open(fault('weeks.1'));
  await app.go('Questions');
  await rename(page, card(page, /8 students.*heavier/is), WEIGHT);
  await page.getByRole('button', { name: 'Next question' }).click();
  await rename(page, card(page, /5 students.*heavier/is), WEIGHT);
  await expect(card(page, WEIGHT)).toContainText('5 students');
}

test('suggestions that were unticked are counted nowhere', async ({ app, page }) => {
  await app.open(fault('weeks.1'));
  await app.go('Questions');
  await rename(page, card(page, /8 students.*heavier/is), WEIGHT);
  await addQuiz(app, page, fault('weeks.2'));
  await app.go('Across questions');
  await named(page).getByRole('button', { name: 'Check suggestions' }).click();
  await expect(page.getByRole('dialog').getByRole('checkbox', { checked: true })).toHaveCount(4);
  await page
    .getByRole('dialog')
    .getByRole('checkbox', { name: /Pat Poe/ })
    .uncheck();
  await page.getByRole('button', { name: 'Add 3 answers' }).click();
  await app.saved();
  await page.reload();
  await expect(trendOf(page, WEIGHT)).toContainText(
    /before, and 3 after.*Still holds it: 3 Ada Ames, Bo Bell, Cy Cole/s,
  );
  await expect(trendOf(page, WEIGHT)).not.toContainText('Pat');
  await expect(named(page)).toContainText(`${WEIGHT} 3 students, under 1 question`);
  await app.go('Questions');
  await expect(page.getByRole('article', { name: WEIGHT, exact: true }).locator('strong')).toHaveText('3 students');
});

test('a shared idea has one count, and each question its own part, slide and feedback', async ({ app, page }) => {
  await nameUnderBoth(app, page);
  await card(page, WEIGHT).getByRole('button', { name: 'Feedback' }).click();
  await page.getByLabel('Feedback for the 5 students').fill('Try it with a brick.');
  await page.getByRole('button', { name: 'Save' }).click();

  await app.go('Overview');
  await expect(page.getByRole('listitem').filter({ hasText: WEIGHT })).toContainText(
    /10 of 20 students.*See 8 under Q1.*See 5 under Q2/s,
  );
  await app.expectAccessible();
  await app.go('Across questions');
  await expect(named(page)).toContainText('10 students, under 2 questions');

  await app.go('Starter');
  await page.getByLabel('Wrong idea').selectOption(`${WEIGHT} (5 students under Q2)`);
  await page.getByRole('button', { name: 'Show the class' }).click();
  await expect(page.getByRole('dialog')).toContainText(`5 of us thought: ${WEIGHT}`);
  await page.keyboard.press('Escape');

  await app.go('Students');
  await page.getByRole('link', { name: 'Feedback slips' }).click();
  await expect(page.getByRole('article').filter({ hasText: 'Try it with a brick.' })).toHaveCount(5);

  await app.go('Marking');
  await page.getByRole('link', { name: 'Export', exact: true }).click();
  const { text } = await app.download(() => page.getByRole('button', { name: 'A row per student' }).click());
  const { data } = Papa.parse(text, { header: true, skipEmptyLines: true });
  const having = (column, words) => data.filter((row) => row[column].includes(words)).length;
  expect([having('Wrong ideas', WEIGHT), having('Feedback', 'brick')]).toEqual([10, 5]);
});

test('a verdict stays with its question, and Rename says how far it reaches and can part an idea', async ({
  app,
  page,
}) => {
  await nameUnderBoth(app, page);
  await addQuiz(app, page, fault('weeks.2'));
  await app.go('Questions');
  await rename(page, card(page, /4 students.*heavier/is), WEIGHT);
  await act(page, card(page, WEIGHT), 'Not a wrong idea');
  await app.saved();
  await openQuiz(page, 0);
  await app.go('Questions');
  await expect(card(page, WEIGHT)).toContainText('Marked wrong');

  await card(page, WEIGHT).getByRole('button', { name: 'Rename' }).click();
  await expect(page.getByRole('radio', { name: 'under 1 other question and in 1 other quiz' })).toBeChecked();
  await app.expectAccessible();
  await page.getByRole('radio', { name: 'Only here' }).check();
  await page.getByLabel('Name of the idea').fill('Size decides');
  await page.keyboard.press('Enter');
  await app.go('Across questions');
  await expect(named(page)).toContainText('Size decides 8 students, under 1 question');
  await expect(named(page)).toContainText(`${WEIGHT} 5 students, under 1 question`);
});

test('an idea named with no verdict keeps its holders in the trend', async ({ app, page }) => {
  await app.open(fault('weeks.1-unmarked'));
  await app.go('Questions');
  await rename(page, card(page, /8 students.*heavier/is), WEIGHT);
  await expect(card(page, WEIGHT).getByRole('button', { name: 'A wrong idea' })).toBeVisible();
  await addQuiz(app, page, fault('weeks.2'));
  await app.go('Across questions');
  await expect(trendOf(page, WEIGHT)).toContainText(/8 students .*held it before, and perhaps 4 after/);
});

test('two groups of one name are one idea', async ({ app, page }) => {
  await app.open(fault('same-name'));
  const undecided = page.getByRole('region', { name: 'Answers that say the same' });
  await undecided.getByRole('button', { name: 'Show more' }).click();
  for (const count of [6, 5]) {
    await undecided
      .getByRole('listitem')
      .filter({ hasText: `${count} of 20` })
      .filter({ hasText: 'heavier' })
      .getByRole('button', { name: 'A wrong idea' })
      .click();
  }
  await app.go('Across questions');
  await expect(named(page).getByRole('listitem')).toHaveText([/9 students, under 2 questions/]);
  await expect(page.getByRole('img', { name: '2 students said the same thing' })).toBeVisible();
});

test('The starter stays with its idea when a rename changes the order', async ({ app, page }) => {
  await app.open(fault('weeks.1'));
  await app.go('Starter');
  await page.getByLabel('Wrong idea').selectOption({ index: 2 });
  const chosen = page.getByLabel('Wrong idea').locator('option:checked');
  await expect(chosen).toContainText('5 students');
  await rename(page, page, WEIGHT);
  await expect(chosen).toHaveText(`${WEIGHT} (5 students)`);
  await app.saved();
  await page.reload();
  await expect(chosen).toHaveText(`${WEIGHT} (5 students)`);
});

test('an answer can be on two cards, and a slip gives a model answer’s alternatives in words', async ({
  app,
  page,
}) => {
  await app.open(
    csvFile(
      'Energy.csv',
      energyQuiz().map((row) => ({ ...row, reference: 'ATP | adenosine triphosphate' })),
    ),
  );
  await app.go('Questions');
  await card(page, /the sun/i)
    .getByRole('button', { name: 'Show all' })
    .click();
  await page.getByRole('checkbox', { name: /Mostly the sun/ }).check();
  await page.getByRole('button', { name: 'Also in…' }).click();
  await page.getByRole('menuitem', { name: /oxygen/i }).click();
  await expect(page.getByRole('article').locator('strong')).toHaveText(['6 students', '5 students', '6 students']);
  await expect(page.getByRole('img', { name: /16 answers/ })).toBeVisible();
  await app.go('Students');
  await page.getByRole('link', { name: 'Feedback slips' }).click();
  await expect(page.getByRole('article', { name: 'Slip for Ada' })).toContainText('ATP; or: adenosine triphosphate');
});
