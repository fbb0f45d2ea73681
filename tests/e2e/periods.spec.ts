import Papa from 'papaparse';
import { csvFile, expect, test } from './app';

const CLOSER = 'we are closer to the sun';
const TILT = 'the axis is tilted so the light is direct';

/** The first `closer` of its eight students hold the wrong idea. Both periods have a Sam who is number 1. */
const period = (name, ending, closer) =>
  csvFile(
    `Seasons ${name}.csv`,
    ['Sam', ...['Al', 'Bo', 'Cy', 'Di', 'Ed', 'Flo', 'Gus'].map((first) => first + ending)].map((student, at) => ({
      'Roll No': at + 1,
      Name: student,
      'Why is it warmer in summer?': at < closer ? `${CLOSER} ${name === 'P1' ? 'then' : 'now'}` : TILT,
      'Score (/1)': Number(at >= closer),
    })),
  );

test('two periods are judged once, and shown side by side or one at a time', async ({ page, app }) => {
  await app.open([period('P10', 'ric', 3), period('P1', 'wen', 5)]);
  const finding = page.getByRole('region', { name: /most widely held/ }).getByRole('listitem');
  await expect(finding).toContainText(['8 of 16 students']);
  await expect(finding).toContainText(['P1: 5, P10: 3']);

  await page.getByLabel('What do you call this class?').fill('Year 9');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('banner')).toContainText('Year 9');

  const bar = page.getByRole('region', { name: 'Periods' });
  await bar.getByRole('button', { name: 'P10' }).click();
  await page.reload();
  await expect(finding).toContainText(['3 of 8 students']);
  await expect(page.getByText('What do you call this class?')).toHaveCount(0);
  await app.expectAccessible();

  await app.go('Questions');
  const card = page.getByRole('article').filter({ hasText: CLOSER });
  await card.getByRole('button', { name: 'Rename' }).click();
  await page.getByRole('dialog').getByRole('combobox').fill('Distance makes seasons');
  await page.keyboard.press('Enter');
  await card.getByRole('button', { name: 'Mark all' }).click();
  await page.getByRole('dialog').getByRole('textbox').fill('0.5');
  await page.getByRole('button', { name: 'Mark 3 answers' }).click();
  // Part marks make it partly right, until the teacher says otherwise.
  await card.getByRole('button', { name: 'A wrong idea' }).click();

  await app.go('Starter');
  await expect(page.getByRole('group', { name: 'Quotes to show' }).locator('label')).toHaveText([`${CLOSER} now`]);
  await app.go('Students');
  await expect(page.getByRole('navigation', { name: 'Students', exact: true }).getByRole('link')).toHaveCount(8);

  await bar.getByRole('button', { name: /names/ }).click();
  await page.getByRole('dialog').getByLabel('P10').fill('Afternoon');
  await page.keyboard.press('Enter');
  await expect(bar).toContainText('Only Afternoon: 8 students');

  await app.go('Marking');
  await page.getByRole('link', { name: 'Export', exact: true }).click();
  await expect(page.getByText('This screen covers all periods')).toBeVisible();
  const { text } = await app.download(() => page.getByRole('button', { name: 'A row per answer' }).click());
  const { data } = Papa.parse(text, { header: true, skipEmptyLines: true });
  const holders = data
    .filter(({ Idea }) => Idea === 'Distance makes seasons')
    .map((row) => `${row.Section} ${row.Mark}`);
  expect([data.length, holders.sort()]).toEqual([16, [...Array(3).fill('Afternoon 0.5'), ...Array(5).fill('P1 0')]]);
});

test('the sample’s second period shows an idea that was judged in the first', async ({ page, app }) => {
  await app.openSample();
  await page.getByRole('button', { name: 'Try an exit ticket' }).click();
  await expect(page.getByText(/28 students, 5 questions, 140 unmarked/)).toBeVisible();
  await app.go('Questions');
  await page
    .getByRole('button', { name: 'Next question' })
    .or(page.getByRole('link', { name: 'Next question' }))
    .click();
  await page
    .getByRole('article')
    .filter({ hasText: /shadow/i })
    .first()
    .getByRole('button', { name: 'A wrong idea' })
    .click();

  await app.go('Overview');
  await page.getByRole('button', { name: 'Add the second period' }).click();
  await page.getByRole('button', { name: 'Continue' }).click();
  const finding = page.getByRole('region', { name: /most widely held/ }).getByRole('listitem');
  await expect(finding).toContainText([/of 54 students.*P1: \d+.*, P2: perhaps \d+.*shadow/is]);
  await expect(page.getByRole('button', { name: 'Add the second period' })).toHaveCount(0);
});
