import { csvFile, expect, test } from './app';
import { act, card, rename } from './cards';
import { energyQuiz } from './quizzes';

test('a file leads to the wrong ideas, their quotes and a chart, with no further click', async ({ app, page }) => {
  await app.open(csvFile('Energy.csv', energyQuiz()));
  const [first, second] = [0, 1].map((rank) =>
    page
      .getByRole('region', { name: /wrong ideas/ })
      .getByRole('listitem')
      .nth(rank),
  );
  await expect(first).toContainText('6 of 18 students');
  await expect(first.locator('blockquote').first()).toContainText(/sun/i);
  await expect(second).toContainText(/4 of 18 students.*oxygen/is);

  const chart = await app.download(() => page.getByRole('button', { name: 'Download as SVG' }).first().click());
  expect(chart.text).toContain('10 students lost marks');
  expect(chart.text).not.toContain('var(--');
  await page.getByRole('button', { name: 'Show as a table' }).first().click();
  await expect(page.getByRole('row').nth(1).getByRole('cell')).toHaveText([/muscle/, '10', '0', '6', '0', '2']);

  await first.getByRole('link', { name: 'See all 6' }).click();
  await expect(page.getByRole('checkbox')).toHaveCount(6);
});

test('with nothing marked, one click turns a group into a finding', async ({ app, page }) => {
  await app.open(csvFile('Energy.csv', energyQuiz({ marked: false })));
  const same = page.getByRole('region', { name: 'Answers that say the same' });
  await expect(same).toBeVisible();
  await expect(page.getByRole('heading', { name: /most widely held/ })).toBeHidden();
  await same.getByRole('listitem').filter({ hasText: /sun/i }).getByRole('button', { name: 'A wrong idea' }).click();
  await expect(page.getByRole('region', { name: /most widely held/ })).toContainText(/sun/i);
  await expect(page.getByRole('region', { name: 'Marking' })).toContainText('18 answers left');
  await page.getByRole('button', { name: 'Give them 0' }).click();
  await expect(page.getByRole('region', { name: 'Marking' })).toContainText('12 answers left');
});

test('the map and the cards select each other', async ({ app, page }) => {
  await app.open(csvFile('Energy.csv', energyQuiz()));
  await app.go('Questions');
  await page.locator('circle[data-tip="It comes from the sun"]').click();
  await expect(page.getByRole('checkbox', { name: /It comes from the sun/ })).toBeChecked();
  await page.getByRole('checkbox', { name: /energy from the sun/ }).check();
  await expect(page.locator('circle.selected')).toHaveCount(2);

  const map = await page.getByRole('img', { name: /16 answers/ }).boundingBox();
  await page.mouse.move(map.x + 2, map.y + 2);
  await page.mouse.down();
  await page.mouse.move(map.x + map.width - 2, map.y + map.height - 2, { steps: 3 });
  await page.mouse.up();
  await expect(page.getByText('16 selected')).toBeVisible();
});

test('merge, split, "not a misconception" and a group mark can all be undone', async ({ app, page }) => {
  await app.open(csvFile('Energy.csv', energyQuiz()));
  await app.go('Questions');
  await rename(page, card(page, /oxygen/i), 'Oxygen is fuel');
  await act(page, card(page, /the sun/i), 'Merge into ‘Oxygen is fuel’');
  await expect(card(page, 'Oxygen is fuel')).toContainText('10 students');
  await act(page, card(page, 'Oxygen is fuel'), 'Split in two');
  await expect(card(page, /6 students.*sun/is)).toBeVisible();
  await expect(card(page, /4 students.*oxygen/is)).toBeVisible();
  await page.keyboard.press('Control+z');
  await page.keyboard.press('Control+z');
  await expect(card(page, 'Oxygen is fuel')).toContainText('4 students');

  await act(page, card(page, 'Oxygen is fuel'), 'Not a wrong idea');
  await expect(card(page, 'Oxygen is fuel')).toContainText('You said that this is not a wrong idea');
  await card(page, 'Oxygen is fuel').getByRole('button', { name: 'Mark all' }).click();
  await page.getByRole('button', { name: 'Mark 4 answers' }).click();
  await expect(card(page, 'Oxygen is fuel')).toContainText('You said that this is right');
  await card(page, 'Oxygen is fuel').getByRole('button', { name: 'Show all' }).click();
  await expect(card(page, 'Oxygen is fuel').getByText('1 / 1')).toHaveCount(4);
  await page.getByRole('button', { name: 'Undo' }).click();
  await expect(card(page, 'Oxygen is fuel').getByText('0 / 1')).toHaveCount(4);
});

test('edits by keyboard outlive a reload, a recomputation and a re-import', async ({ app, page }) => {
  await app.open(csvFile('Energy.csv', energyQuiz()));
  await app.go('Questions');
  await rename(page, card(page, /the sun/i), 'Sunlight powers muscles');
  await card(page, 'Sunlight powers muscles').getByRole('button', { name: 'Show all' }).press('Enter');
  await card(page, /oxygen/i)
    .getByRole('button', { name: 'Show all' })
    .press('Enter');
  await rename(page, card(page, /oxygen/i), 'Oxygen is fuel');
  await expect(card(page, 'Oxygen is fuel')).toBeFocused();
  await expect(card(page, 'Oxygen is fuel').getByRole('checkbox')).toHaveCount(4);
  await page.getByRole('checkbox', { name: /Mostly the sun/ }).press('Space');
  await page.keyboard.press('m');
  await page.getByRole('menuitem', { name: 'Oxygen is fuel' }).press('Enter');
  await expect(card(page, 'Oxygen is fuel')).toContainText('5 students');
  await page.getByRole('checkbox', { name: /It uses oxygen/ }).press('Space');
  await page.keyboard.press('n');
  await page.keyboard.type('A guess\n');
  await expect(card(page, 'A guess')).toBeVisible();

  await app.saved();
  await page.reload();
  await page.getByRole('button', { name: 'Add a model answer' }).click();
  await page.getByLabel('What would a right answer say?').fill('ATP from respiration');
  await page.getByRole('button', { name: 'Save' }).click();
  await expect(card(page, 'Oxygen is fuel')).toContainText('4 students');

  const [row] = energyQuiz();
  await app.choose(
    csvFile('Energy (1).csv', [...energyQuiz(), { ...row, student: 'Late', answer: 'It comes from the sun' }]),
  );
  await expect(page.getByRole('region', { name: /wrong ideas/ })).toContainText(
    /5 of 19 students, and perhaps 1 more.*Sunlight powers muscles/s,
  );
  await app.go('Questions');
  await expect(page.getByText('ATP from respiration').first()).toBeVisible();
  await expect(card(page, 'A guess')).toBeVisible();
  await card(page, 'Oxygen is fuel').getByRole('button', { name: 'Show all' }).click();
  await expect(card(page, 'Oxygen is fuel')).toContainText('Mostly the sun');
});

test('a choice question shows how many took each option, and its kind can be changed', async ({ app, page }) => {
  const rows = [...'AAABBBBBCC'].map((answer, n) => ({
    student: `S${n}`,
    question: 'Q1',
    answer,
    score: Number(answer === 'A'),
  }));
  await app.open(csvFile('Choice.csv', rows));
  await app.go('Questions');
  await expect(page.getByText('The commonest choice is ‘B’: 5 of 10')).toBeVisible();
  await page.getByLabel('Kind of question').selectOption('Marks only');
  await expect(page.getByText('The commonest mark is ‘0 / 1’: 7 of 10')).toBeVisible();
});

test('a new idea from some of a group’s answers leaves the rest where they were', async ({ app, page }) => {
  await app.open(csvFile('Energy.csv', energyQuiz()));
  await app.go('Questions');
  await card(page, /the sun/i)
    .getByRole('button', { name: 'Show all' })
    .click();
  for (const name of [/Mostly the sun/, /the sun, I think/]) await page.getByRole('checkbox', { name }).check();
  await page.getByRole('button', { name: 'New idea' }).click();
  await page.keyboard.type('Unsure\n');
  await expect(card(page, 'Unsure')).toBeVisible();
  await app.saved();
  await page.reload();
  await expect(card(page, 'Unsure')).toContainText('2 students');
  await expect(card(page, /4 students.*sun/is)).toBeVisible();
});
