import { csvFile, expect, test } from './app';
import { card, rename } from './cards';
import { energyQuiz } from './quizzes';

const SUN = 'Cells run on sunlight';
const MODEL = 'ATP, made by respiration';
const button = (page, name) => page.getByRole('button', { name, exact: true });

/** The same question for other students, who put it in their own words. Nothing is marked. */
function otherClass(name, surname) {
  const [{ question, question_text }] = energyQuiz();
  const answers = 'from the sun|sun energy|it is the sun|ATP|it needs ATP|ATP is used|oxygen I guess|the oxygen'.split(
    '|',
  );
  const students = 'Tara Umar Vera Wen Xavi Yara Zed Abel'.split(' ');
  const rows = answers.map((answer, at) => ({
    student: `${students[at]} ${surname}`,
    question,
    question_text,
    answer,
  }));
  return csvFile(`${name}.csv`, rows);
}

async function sortFirstClass(app, page) {
  await app.open(csvFile('Muscles 9B.csv', energyQuiz()));
  await app.go('Questions');
  await rename(page, card(page, /6 students.*sun/is), SUN);
  await button(page, 'Add a model answer').click();
  await page.getByLabel('What would a right answer say?').fill(MODEL);
  await button(page, 'Save').click();
  await app.saved();
}

async function openAnother(app, page, file) {
  await page.getByRole('link', { name: 'Reteach' }).click();
  await app.choose(file);
  await page.getByRole('radio', { name: /^Start a new class/ }).check();
  await button(page, 'Continue').click();
}

test('a second class gets the first one’s scheme, and can give it back', async ({ app, page }) => {
  await sortFirstClass(app, page);
  await openAnother(app, page, otherClass('Muscles 9C', 'Quinn'));
  await expect(page.getByText('1 question known from ‘Muscles 9B’.')).toBeVisible();
  await expect(page.getByRole('heading', { name: SUN })).toBeVisible();
  await expect(page.getByRole('main')).not.toContainText('Mostly the sun');
  await app.go('Marking');
  await expect(page.getByRole('button', { name: /^Accept the sure ones \([1-8]\)/ })).toBeVisible();

  await app.go('Questions');
  const suggested = page.getByRole('article', { name: SUN });
  await suggested.getByRole('button', { name: 'Rename' }).click();
  await expect(page.getByRole('dialog')).toContainText('Rename it here, and in the class ‘Muscles 9B’');
  await page.keyboard.press('Escape');
  await button(page, 'Unlink').click();
  await expect(page.getByText(MODEL)).toBeHidden();
  await expect(suggested).toBeHidden();
  await expect(page.getByText('Not linked to the question like it in ‘Muscles 9B’.')).toBeVisible();
  await page.getByRole('banner').getByRole('button', { name: 'Undo' }).click();
  await expect(suggested).toBeVisible();
  await expect(page.getByText(MODEL)).toBeVisible();
});

test('a scheme outlives its class, is edited in the bank, and is then offered as news', async ({ app, page }) => {
  await page.getByRole('link', { name: 'Bank' }).click();
  await expect(page.getByRole('heading', { name: 'The bank is empty' })).toBeVisible();
  await page.getByRole('link', { name: 'Open a quiz' }).click();
  await expect(button(page, 'Paste cells')).toBeVisible();
  await sortFirstClass(app, page);
  await page.getByRole('link', { name: 'Reteach' }).click();
  await button(page, 'Delete Muscles 9B').click();
  await expect(button(page, 'Delete the class')).toBeVisible();
  await button(page, 'Delete the class').click();
  await expect(page.getByRole('heading', { name: 'Your classes' })).toBeHidden();
  await app.open(otherClass('Next year', 'Stone'));
  await expect(page.getByText('1 question known from ‘Muscles 9B’ (in the bank).')).toBeVisible();

  await app.go('Bank');
  await page.getByLabel('Search the bank').fill('photosynthesis');
  await expect(page.getByRole('heading', { name: 'Nothing matches' })).toBeVisible();
  await page.getByLabel('Search the bank').fill('SUNLIGHT muscle');
  await page.getByRole('button', { name: /^Edit What does/ }).click();
  await page.getByLabel('Verdict').selectOption('Wrong');
  await button(page, 'Add an idea').click();
  await page.keyboard.type('Oxygen is the fuel');
  await page.getByText('Write a starter').last().click();
  await page.getByLabel('Fresh question').last().fill('Why can a whale dive for an hour?');
  await app.expectAccessible();
  await page.getByLabel('Name').last().press('Enter');
  await page.getByLabel('Search the bank').fill('whale');
  await expect(page.getByRole('article')).toContainText(
    /Wrong\s+Cells run on sunlight.*Wrong\s+Oxygen is the fuel\s+Starter/s,
  );
  await page.emulateMedia({ colorScheme: 'dark' });
  await app.expectAccessible();

  await button(page, 'Back').click();
  await expect(page.getByText('New or changed in ‘Muscles 9B’ (in the bank): 2 ideas and a starter.')).toBeVisible();
  await app.expectAccessible();
  await button(page, 'Update this quiz').click();
  await expect(button(page, 'Update this quiz')).toBeHidden();
  await app.saved();
  await app.go('Bank');
  await page.getByRole('button', { name: /^Delete What does/ }).click();
  await button(page, 'Delete from the bank').click();
  await expect(page.getByRole('heading', { name: 'The bank is empty' })).toBeVisible();
});
