import { expect, test } from './app';

const fault = (name) => `tests/fixtures/faults/${name}.csv`;
const summary = (page) => page.getByRole('region', { name: 'What was read' });
const notice = (page, text) => page.getByRole('region', { name: 'Messages' }).filter({ hasText: text });
const CLOSER = 'The Earth is closer to the Sun in summer';
const RETAKEN = 'Now I know it is the tilt of the axis (0)';

async function openSittings(page) {
  await page.getByRole('link', { name: 'Compare and choose' }).click();
  return page.getByRole('group', { name: 'Attempts of Ann Lee' });
}

const markOf = (sittings, text) => sittings.getByRole('cell').filter({ hasText: text }).getByRole('textbox');

async function mark(app, sittings, text, score) {
  await markOf(sittings, text).fill(score);
  await markOf(sittings, text).blur();
  await app.saved();
}

test('four students retake a quiz under typed names, and both sittings keep their marks', async ({ app, page }) => {
  await app.open(fault('retake-typed-names.1'));
  await app.choose(fault('retake-typed-names.2'));
  const dialog = page.getByRole('dialog', { name: 'Only you can tell' });
  await expect(dialog.getByRole('radio', { name: 'A retake', checked: true })).toHaveCount(4);
  await app.expectAccessible();
  await page.keyboard.press('Enter');
  await expect(summary(page)).toContainText('12 students, 2 questions');
  await expect(summary(page)).toContainText('4 new attempts');

  const sittings = await openSittings(page);
  await expect(sittings.getByRole('radio', { name: 'Attempt 2' })).toBeChecked();
  await expect(markOf(sittings, CLOSER)).toHaveValue('0');
  await expect(markOf(sittings, RETAKEN)).toHaveValue('3');

  await app.go('Overview');
  await app.choose(fault('retake-typed-names.1'));
  await expect(notice(page, 'already has this file, so nothing was changed')).toBeVisible();
  await expect(page.getByText('4 students have several attempts, and the latest counts')).toBeVisible();
});

test('an import is undone from its notice', async ({ app, page }) => {
  await app.open(fault('older.1'));
  await app.choose(fault('older.2'));
  await expect(summary(page)).toContainText('13 students');
  await notice(page, 'was updated').getByRole('button', { name: 'Undo import' }).click();
  await expect(summary(page)).toContainText('12 students');
  await expect(summary(page)).not.toContainText('The latest file');
  await expect(page.getByRole('button', { name: 'Undo import' })).toHaveCount(0);
});

test('after a reload, undo keeps marks on the earlier work and asks before deleting others', async ({ app, page }) => {
  await app.open(fault('retake-sheet.1'));
  await app.choose(fault('retake-sheet.2'));
  const sittings = await openSittings(page);
  await mark(app, sittings, CLOSER, '1');
  await mark(app, sittings, 'Now I know it is the tilt 0', '2');
  await app.go('Overview');
  await page.reload();

  const undo = summary(page).getByRole('button', { name: 'Undo import' });
  const dialog = page.getByRole('dialog', { name: 'Undo the import of ‘retake-sheet.2.csv’?' });
  await undo.click();
  await expect(dialog).toContainText('You have since made 1 mark on work that came with the import');
  await dialog.getByRole('button', { name: 'Cancel' }).click();
  await expect(summary(page)).toContainText('3 new attempts');
  await undo.click();
  await dialog.getByRole('button', { name: 'Undo and delete' }).click();
  await expect(notice(page, 'was undone')).toBeVisible();
  await expect(page.getByText('several attempts')).toBeHidden();

  await app.choose(fault('retake-sheet.2'));
  await openSittings(page);
  await expect(markOf(sittings, CLOSER)).toHaveValue('1');
  await expect(markOf(sittings, 'Now I know it is the tilt 0')).toHaveValue('3');
});

test('undoing a first import leaves no class', async ({ app, page }) => {
  await app.open(fault('older.1'));
  await page.reload();
  await summary(page).getByRole('button', { name: 'Undo import' }).click();
  await expect(page.getByRole('dialog')).toContainText('‘older.1’ will be removed.');
  await page.getByRole('button', { name: 'Undo the import' }).click();
  await expect(page.getByRole('button', { name: 'Try a sample class' })).toBeVisible();
  await expect(page.getByRole('heading', { name: 'Your classes' })).toBeHidden();
});
