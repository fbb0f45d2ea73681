import { readFileSync } from 'node:fs';
import { csvFile, expect, test } from './app';

const FILES = 'tests/fixtures/files';
const summary = (page) => page.getByRole('region', { name: 'What was read' });
const edited = (name, edit) => ({
  name,
  mimeType: 'text/csv',
  buffer: Buffer.from(edit(readFileSync(`${FILES}/${name}`, 'utf8'))),
});

test('a vendor’s file is corrected, and the correction holds for a newer export', async ({ app, page }) => {
  await app.open(`${FILES}/google-forms-quiz.csv`);
  await expect(summary(page)).toContainText('Google Forms quiz: 8 students, 4 questions, 3 unmarked');

  await summary(page).getByRole('button', { name: 'Fix' }).click();
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Read ‘Which gas do plants take in to make sugar?’ as').selectOption('Not read');
  await dialog.getByLabel('Read ‘Which gas do plants take in to make sugar? [Score]’ as').selectOption('Not read');
  await expect(dialog.getByRole('status')).toContainText('8 students, 3 questions');
  await app.expectAccessible();
  await dialog.getByRole('button', { name: 'Apply' }).click();
  await expect(summary(page)).toContainText('8 students, 3 questions');
  const address = page.url();

  const latecomer = (csv) => `${csv}\n${csv.split('\n').at(-1).replaceAll('sodegard', 'late').replace('Søren', 'Liv')}`;
  await page.getByRole('link', { name: 'Reteach' }).click();
  await app.open(
    edited('google-forms-quiz.csv', (csv) => latecomer(csv).replace('gravity pulls it harder', 'of mass')),
  );
  await expect(summary(page)).toContainText('9 students, 3 questions');
  await expect(summary(page)).toContainText('The latest file brought 1 new student, 1 new attempt, 1 changed answer.');
  expect(page.url()).toBe(address);
});

test('Moodle’s two reports join, and Canvas’s zeros are asked about', async ({ app, page }) => {
  await app.open([`${FILES}/moodle-grades.csv`, `${FILES}/moodle-responses.csv`]);
  await expect(summary(page)).toContainText('Moodle quiz: 8 students, 4 questions, 3 unmarked');
  await summary(page).getByRole('button', { name: 'Details' }).click();
  await expect(summary(page)).toContainText('1 student with no attempt: Chidi Okafor');

  await page.getByRole('link', { name: 'Reteach' }).click();
  await app.choose(edited('canvas-classic.csv', (csv) => csv.replace(/,004/g, ',775')));
  const falling = page.getByRole('dialog').getByRole('group', { name: /A heavy ball/ });
  await falling.getByLabel('Not marked yet').check();
  await app.expectAccessible();
  await page.getByRole('button', { name: 'Continue' }).click();
  await expect(summary(page)).toContainText('Canvas quiz: 8 students, 4 questions, 1 unmarked');
});

test('a retake is asked about, and a refused or cancelled file changes nothing', async ({ app, page }) => {
  const sitting = (name, answer) =>
    csvFile(
      name,
      ['Ann Lee', 'Bo Chen', 'Cy Diaz'].map((student) => ({
        student,
        'Why is it warm?': `${answer}, says ${student}`,
      })),
    );
  await app.open(sitting('Seasons.csv', 'We are closer'));
  const address = page.url();

  await app.choose([
    sitting('Retake.csv', 'The tilt'),
    { name: 'notes.csv', mimeType: 'text/csv', buffer: Buffer.from('%PDF-1.4') },
  ]);
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('notes.csv: This is a PDF');
  await page.getByRole('button', { name: 'OK' }).click();
  await app.choose(sitting('Retake.csv', 'The tilt'));
  await page.getByRole('dialog').getByRole('button', { name: 'Cancel' }).click();
  await expect(page.getByRole('option', { name: /Retake/ })).toHaveCount(0);

  await app.choose(sitting('Retake.csv', 'The tilt'));
  await expect(page.getByRole('radio', { name: /Add it to Seasons/ })).toBeChecked();
  await app.expectAccessible();
  await page.getByRole('button', { name: 'Continue' }).click();
  await expect(page).not.toHaveURL(address);
  await expect(page.getByRole('option', { name: /Seasons|Retake/ })).toHaveCount(2);
});

test('the Start screen tells how to export', async ({ app, page }) => {
  await page.getByRole('button', { name: 'Moodle' }).click();
  await expect(page.getByText('Download the Grades report too')).toBeVisible();
  await app.expectAccessible();
});

test('a corrected name is asked about, and Fix explains full marks where nothing is marked', async ({ app, page }) => {
  const ticket = (first) =>
    csvFile(
      'Ticket.csv',
      [first, 'Bo Chen', 'Cy Diaz'].map((student, at) => ({ student, 'Why?': `We are closer, reason ${at}` })),
    );
  await app.open(ticket('Amy Hill'));
  await app.choose(ticket('Amy Hil'));
  await expect(page.getByRole('dialog')).toContainText('Same student?');
  await page.getByLabel('Same student: use the newer name').check();
  await page.getByRole('button', { name: 'Continue' }).click();
  await expect(summary(page)).toContainText('The latest file brought');
  await expect(summary(page)).toContainText('3 students');
  await summary(page).getByRole('button', { name: 'Fix' }).click();
  await expect(page.getByRole('dialog')).toContainText('or 1 where it has none above 0');
});

test('a doubtful file opens the preview, which can be cancelled, corrected and turned', async ({ app, page }) => {
  const dialog = page.getByRole('dialog');
  await app.choose('tests/fixtures/unknown/teacher-numeric-answers.csv');
  await expect(dialog.getByRole('row', { name: /Half of 9/ })).toContainText('may be marks, or the students’ answers');
  await app.expectAccessible();
  await dialog.getByRole('button', { name: 'Cancel' }).click();
  await expect(page).not.toHaveURL(/overview/);

  await app.choose('tests/fixtures/unknown/teacher-numeric-answers.csv');
  await expect(dialog.getByRole('status')).toContainText('12 students, 7 questions, 84 unmarked');
  await dialog.getByRole('button', { name: 'Marks', exact: true }).click();
  await expect(dialog.getByRole('status')).toContainText('7 questions, 12 unmarked');
  await dialog.getByRole('button', { name: 'Answers', exact: true }).click();
  await dialog.getByLabel('Read ‘Mass in grams’ as').selectOption('ignore');
  await expect(dialog.getByRole('status')).toContainText('6 questions, 72 unmarked');
  await dialog.getByRole('button', { name: 'Read it this way' }).click();
  await summary(page).getByRole('button', { name: 'Details' }).click();
  await expect(summary(page)).toContainText('Mass in grams (as you chose)');

  await page.getByRole('link', { name: 'Reteach' }).click();
  await app.choose('tests/fixtures/unknown/teacher-students-across.csv');
  await expect(dialog.getByRole('status')).toContainText('8 students, 4 questions');
  await dialog.getByLabel('The students run across the top').uncheck();
  await expect(dialog.getByRole('status')).toContainText('4 students');
  await dialog.getByLabel('The students run across the top').check();
  await expect(dialog.getByRole('status')).toContainText('8 students, 4 questions');
  await dialog.getByRole('button', { name: 'Read it this way' }).click();
  await expect(summary(page)).toContainText('the table was turned');

  await summary(page).getByRole('button', { name: 'Fix' }).click();
  await dialog.getByRole('textbox').first().fill('1');
  await dialog.getByRole('button', { name: 'Apply' }).click();
  await expect(dialog.locator('input:invalid')).toHaveCount(1);
});
