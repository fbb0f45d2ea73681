import { csvFile, expect, test } from './app';

const [TYPO, MENDED, BALLS] = ['Wy is it warmer in summer?', 'Why is it warmer in summer?', 'Which ball lands first?'];
const [NEAR, TILT] = ['We are closer to the Sun', 'The axis is tilted'];

/** Ann sat it twice, Bo under two ids, and two students are called Cy Fox. The wording was mended for the last row. */
const ROWS = [
  ['s1', 'Ann Lee', 1, TYPO, NEAR, 0],
  ['s2', 'Bo Chen', 1, TYPO, NEAR, 0],
  ['s3', 'Cy Fox', 1, TYPO, NEAR, 0],
  ['s4', 'Cy Fox', 1, TYPO, TILT, 2],
  ['s5', 'Test Student', 1, TYPO, 'testing', 0],
  ['s1', 'Ann Lee', 2, TYPO, TILT, 2],
  ['s6', 'Bo C', 1, MENDED, TILT, 2],
].flatMap(([id, name, attempt, wording, text, mark]) =>
  [
    [wording, text, mark],
    [BALLS, 'They land together', ''],
  ].map(([question, answer, score]) => {
    const timestamp = `2026-10-${wording === TYPO && attempt === 1 ? 12 : 19} 09:00`;
    return { student_id: id, name, attempt, timestamp, question, answer, score, max: 2 };
  }),
);

test('sittings are compared and chosen, and merges and removals last until they are taken back', async ({
  app,
  page,
}) => {
  const button = (name) => page.getByRole('button', { name, exact: true });
  const link = (name) => page.getByRole('main').getByRole('link', { name });
  async function fromMenu(subject, item) {
    await button(`Merge${subject === 'question' ? ', pair' : ''} or remove this ${subject}`).click();
    await page.getByRole('menuitem', { name: item }).click();
  }
  const dialog = page.getByRole('dialog');
  const students = page.getByRole('navigation', { name: 'Students', exact: true }).getByRole('link');
  const summary = page.getByRole('region', { name: 'What was read' });
  const mark = (sitting) => page.getByLabel(`Mark for Q2 in attempt ${sitting}`);

  await app.open(csvFile('Seasons.csv', ROWS));
  await expect(summary).toContainText('6 students, 3 questions');
  await expect(page.getByText('1 student has several attempts, and the latest counts.')).toBeVisible();
  await link('Compare and choose').click();
  await expect(page.getByRole('row', { name: /^When/ })).toContainText(/2026-10-12.*2026-10-19/s);
  await mark(1).fill('5');
  await mark(1).blur();
  await expect(mark(1)).toHaveValue('');
  await mark(1).fill('1');
  await mark(1).press('Enter');
  await expect(page.getByRole('row', { name: /^Marks/ })).toContainText(/1 \/ 4\s*2 \/ 4, with 1 not marked/);
  await page.getByRole('radio', { name: 'Attempt 1' }).check();
  await expect(button('The first')).toHaveAttribute('aria-pressed', 'true');
  await expect(mark(2)).toHaveValue('');
  await app.expectAccessible();

  await app.go('Topics');
  await app.go('Questions');
  await fromMenu('question', 'Merge with another question');
  await dialog.getByRole('combobox').selectOption({ label: `Q3: ${MENDED}` });
  await dialog.getByRole('radio', { name: MENDED }).check();
  await app.expectAccessible();
  await button('Merge').click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(MENDED);

  await app.go('Students');
  await link('Test Student').click();
  await fromMenu('student', 'Remove from this quiz');
  await link('Bo Chen').click();
  await fromMenu('student', 'Merge with another student');
  await expect(dialog.getByRole('option')).toHaveText(['Choose…', 'Ann Lee', 'Bo C', 'Cy Fox (s3)', 'Cy Fox (s4)']);
  await dialog.getByRole('combobox').selectOption({ label: 'Bo C' });
  await expect(dialog).toContainText('as 2 attempts. That of Bo Chen counts');
  await button('Merge').click();
  await expect(page.getByRole('row', { name: /warmer/ })).toContainText(/closer to the Sun.*axis is tilted/s);
  await button('The latest').click();
  await link('One by one').click();
  await expect(students).toHaveText([/Ann Lee\s*100%/, /Bo Chen\s*100%/, /s3\)\s*0%/, /s4\)\s*100%/]);
  await page.getByRole('banner').getByRole('button', { name: 'Undo' }).click();
  await expect(students).toHaveText([/Ann Lee\s*25%/, /Bo Chen\s*0%/, /s3\)\s*0%/, /s4\)\s*100%/]);
  await app.saved();

  await page.reload();
  for (const screen of ['Topics', 'Across questions', 'Marking', 'Starter', 'Accuracy', 'Overview']) {
    await app.go(screen);
    await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
    await expect(page.getByRole('main')).not.toContainText(TYPO);
  }
  await expect(summary).toContainText('4 students, 2 questions');
  await expect(page.getByRole('listitem').filter({ hasText: NEAR })).toContainText('3 of 4');
  await expect(page.getByText('1 student merged, 1 student removed, 1 question merged')).toBeVisible();
  await button('Review').click();
  await button('Bring back').click();
  await button('Separate').first().click();
  await button('Separate').click();
  await button('Done').click();
  await expect(summary).toContainText('6 students, 3 questions');
});

test('a merge keeps the student with an id, and Fix rescales marks and withdraws Undo import', async ({
  app,
  page,
}) => {
  const rows = ['Ann Lee', 'Bo Chen', 'Cy Fox', 'Annie L'].map((Name, at) => ({
    Name,
    Email: at < 3 ? `s${at}@school.example` : '',
    [MENDED]: `${TILT}, I think (${at})`,
    [BALLS]: `They land together (${at})`,
  }));
  const button = (name) => page.getByRole('button', { name, exact: true });
  const [dialog, messages] = [page.getByRole('dialog'), page.getByRole('region', { name: 'Messages' })];
  await app.open(csvFile('Seasons.csv', rows.slice(0, 3)));
  await app.go('Marking');
  await expect(page.getByRole('main')).toContainText(TILT);
  await page.keyboard.press('f');
  await app.saved();
  await app.go('Overview');
  await app.choose(csvFile('Seasons.csv', rows));
  await expect(messages.getByRole('button', { name: 'Undo import' })).toBeVisible();

  await button('Fix').click();
  await dialog.getByLabel(`Read ‘${BALLS}’ as`).selectOption('ignore');
  await expect(dialog.getByRole('status')).toContainText('1 question');
  await button('Apply').click();
  await expect(dialog).toBeHidden();
  await expect(button('Undo import')).toHaveCount(0, { timeout: 2000 });
  await button('Fix').click();
  await dialog.getByRole('textbox').fill('8');
  await button('Apply').click();
  await expect(messages).toContainText('1 of 1 is now 8 of 8');

  await app.go('Students');
  await page.getByRole('main').getByRole('link', { name: 'Annie L' }).click();
  await button('Merge or remove this student').click();
  await page.getByRole('menuitem', { name: 'Merge with another student' }).click();
  await dialog.getByRole('combobox').selectOption({ label: 'Ann Lee' });
  await expect(dialog.getByRole('radio', { name: 'Ann Lee' })).toBeChecked();
  await dialog.getByRole('radio', { name: 'Annie L' }).check();
  await expect(dialog.getByRole('radio', { name: 'Ann Lee' })).not.toBeChecked();
});
