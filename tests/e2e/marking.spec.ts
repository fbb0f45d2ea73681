import { existsSync } from 'node:fs';
import Papa from 'papaparse';
import { meaningsFromOptions } from '../../src/cli/meanings';
import { writtenTexts } from '../../src/core/vectors/encoder/texts';
import { adviseOn } from '../../src/core/scoring/advice/advice';
import { SEEN_MS } from '../../src/features/marking/keys/entry';
import { readFiles } from '../../src/formats/read';
import { DAY_ANSWERS, ICE, ICE_ANSWERS } from '../support/marking-class';
import { csvFile, expect, test } from './app';

const STUDENTS = [...ICE_ANSWERS, ICE_ANSWERS[0], ICE_ANSWERS[0]];
const quiz = (marked, change = (row) => row) =>
  csvFile(
    'ice.csv',
    STUDENTS.map(({ text, right }, at) =>
      change({
        student: `Student ${at + 1}`,
        question: 'Q1',
        question_text: ICE.text,
        reference: ICE.reference,
        answer: text,
        score: at < marked ? 2 * Number(right) : '',
        max: 2,
      }),
    ),
  );

function deskOn(page) {
  const card = page.getByRole('region', { name: 'Answer', exact: true });
  const text = card.locator('blockquote');
  return {
    card,
    text,
    suggestion: page.getByRole('status', { name: 'Suggestion' }),
    learnt: () => expect(page.locator('[data-busy=false]')).toBeVisible(),
    expectMarked: (count) => expect(page.getByText(`${count} of ${STUDENTS.length} marked`)).toBeVisible(),
    tab: (name) => page.getByRole('navigation', { name: 'Marking' }).getByRole('link', { name }).click(),
    async accept() {
      await page.waitForTimeout(SEEN_MS);
      await page.keyboard.press('y');
    },
    /** Marks the answer on show as it deserves. */
    async mark() {
      await page.keyboard.press(/dens/.test(await text.innerText()) ? '2' : '0');
    },
  };
}

test('marks a question by keyboard, accepts the sure ones, undoes, reloads and exports', async ({ app, page }) => {
  const desk = deskOn(page);
  await app.open(quiz(0));
  await app.go('Marking');
  await expect(desk.card).toContainText('Mark 5 more answers to get suggestions');
  await page.keyboard.press('Enter');
  await desk.expectMarked(0);

  await test.step('equal answers are marked once, and undo brings them back', async () => {
    await expect(desk.card).toContainText('Student 1, Student 43 and Student 44');
    await page.keyboard.press('0');
    await desk.expectMarked(3);
    await page.keyboard.press('u');
    await desk.expectMarked(0);
    await expect(desk.card).toContainText('Student 1, Student 43 and Student 44');
    await page.keyboard.press('h');
    await expect(desk.card).toContainText('3 students');
    await expect(page.getByRole('main')).not.toContainText('Student 1');
  });

  for (let marks = 0; marks < 16; marks++) await desk.mark();
  await desk.learnt();
  await expect(page.getByRole('region', { name: 'Marked answers like it' })).toBeVisible();
  await expect(desk.suggestion.getByRole('button')).toBeEnabled();
  await app.expectAccessible();
  await desk.expectMarked(18);
  await desk.accept();
  await desk.expectMarked(19);

  await desk.learnt();
  await page.keyboard.press('a');
  const dialog = page.getByRole('dialog');
  await page.keyboard.press('ArrowRight');
  await expect(dialog).toContainText(/at least about/);
  const accepted = Number(/these (\d+) marks/.exec(await dialog.innerText())[1]);
  await app.expectAccessible();
  await page.keyboard.press('Enter');
  await desk.expectMarked(19 + accepted);
  await page.keyboard.press('Control+z');
  await desk.expectMarked(19);
  await page.keyboard.press('Control+y');

  await app.saved();
  await page.reload();
  await desk.expectMarked(19 + accepted);
  for (let left = STUDENTS.length - 19 - accepted; left > 0; left--) await desk.mark();
  await expect(page.getByRole('heading', { name: 'Everything is marked' })).toBeVisible();
  // The first may still belong to the last mark.
  await page.keyboard.type('\n\n');

  const file = await app.download(() => page.getByRole('button', { name: 'A row per student' }).click());
  const { data } = Papa.parse(file.text.trim(), { header: true });
  const totals = Object.fromEntries(data.map((row) => [row.Name, Number(row.Total)]));
  expect(totals).toEqual(Object.fromEntries(STUDENTS.map(({ right }, at) => [`Student ${at + 1}`, right ? 2 : 0])));

  await desk.tab('Review');
  await expect(page.getByRole('button', { name: `Accepted unread (${accepted})` })).toBeVisible();
});

test('skips, gives half marks, and changes a mark under Review', async ({ app, page }) => {
  const desk = deskOn(page);
  await app.open(quiz(39));
  await app.go('Marking');
  const skipped = await desk.text.innerText();
  await page.keyboard.press('s');
  await expect(desk.text).not.toHaveText(skipped);
  await page.keyboard.press('7');
  await expect(desk.card.getByRole('alert')).toContainText('7 is more than full marks (2)');
  await expect(desk.card.getByRole('alert').getByRole('button')).toHaveCount(0);
  await desk.expectMarked(39);

  await page.keyboard.press('Shift+Digit1');
  await expect(desk.card.getByRole('button', { name: 'Give 1.5' })).toBeVisible();
  await page.keyboard.type('.25\n');
  await expect(desk.card.getByRole('button', { name: 'Give 0.25' })).toBeVisible();
  await page.keyboard.press('f');
  await expect(desk.text).toHaveText(skipped);

  await desk.tab('Review');
  await page.getByRole('button', { name: /^0.25 \/ 2/ }).click();
  await app.expectAccessible();
  await page.getByRole('textbox').fill('1');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('button', { name: '1 / 2 (1)' })).toBeVisible();
});

test('says when a negation makes it unsure, and offers to raise full marks that are a guess', async ({ app, page }) => {
  const desk = deskOn(page);
  await app.open(
    csvFile(
      'day.csv',
      [...DAY_ANSWERS, ['the earth does not spin', '']].map(([answer, score], at) => ({
        student: `Student ${at}`,
        question: 'Why do we have day and night?',
        answer,
        score,
      })),
    ),
  );
  await app.go('Marking');
  await expect(desk.suggestion).toContainText('Unsure · a “not” may change it');
  await expect(page.getByRole('region', { name: 'Why', exact: true })).toContainText('a word such as “not”');

  await page.keyboard.press('2');
  await expect(desk.card.getByRole('alert')).toContainText('2 is more than full marks (1)');
  await expect(desk.card.getByRole('alert')).toContainText('1 / 1 becomes 1 / 2');
  await app.expectAccessible();
  await page.getByRole('button', { name: 'Make it out of 2, and give 2' }).click();
  await desk.tab('Review');
  await expect(page.getByRole('button', { name: '2 / 2 (1)' })).toBeVisible();
  await expect(page.getByRole('button', { name: '1 / 2 (3)' })).toBeVisible();
});

test('a blind check hides the suggestions, then reports agreement', async ({ app, page }) => {
  const desk = deskOn(page);
  await app.open(quiz(21));
  await app.go('Marking');
  await expect(desk.suggestion).toBeVisible();
  await page.keyboard.press('b');
  await expect(desk.card).toContainText('stays hidden');
  await expect(desk.suggestion.or(page.getByRole('main').locator('mark'))).toHaveCount(0);

  for (let marks = 0; marks < 9; marks++) await desk.mark();
  const check = page.getByRole('region', { name: 'Blind check' });
  await page.keyboard.type('1.5');
  await expect(check).toContainText('matched your mark on 9 of 9');
  await page.keyboard.press('Enter');
  await expect(check).toContainText('matched your mark on 9 of 10');
  await expect(check).toContainText(/You gave\s+1.5/);
  await app.expectAccessible();
  await page.getByRole('button', { name: 'Carry on' }).click();
  await expect(desk.suggestion).toBeVisible();
});

test('a blind check draws no answer whose suggestion was listed, or shown before a visit elsewhere', async ({
  app,
  page,
}) => {
  const desk = deskOn(page);
  await app.open(quiz(12));
  await app.go('Marking');
  await expect(desk.suggestion).toBeVisible();
  const shown = [];
  for (let skips = 0; skips < 4; skips++) {
    shown.push(await desk.text.innerText());
    await page.keyboard.press('s');
  }
  await page.keyboard.press('a');
  const listed = await page.getByRole('dialog').locator('blockquote').allInnerTexts();
  expect(listed.filter((text) => !shown.includes(text))).not.toEqual([]);
  await page.keyboard.press('Escape');
  await desk.tab('Review');
  await desk.tab('Mark');
  await expect(desk.suggestion).toBeVisible();

  await page.keyboard.press('b');
  const drawn = [];
  while (await desk.card.getByText('stays hidden').isVisible()) {
    drawn.push(await desk.text.innerText());
    await desk.mark();
  }
  expect(drawn).not.toEqual([]);
  expect(drawn.filter((text) => [...shown, ...listed].includes(text))).toEqual([]);
});

test('a guessed maximum stays one when a model answer is saved, and raising it says what marks become', async ({
  app,
  page,
}) => {
  const rows = [...DAY_ANSWERS, ['the earth spins round', '']];
  await app.open(
    csvFile(
      'day.csv',
      rows.map(([answer, score], at) => ({ student: `Student ${at}`, question: 'Why?', answer, score })),
    ),
  );
  await app.go('Marking');
  const edit = page.getByRole('button', { name: 'Edit the model answer and full marks' });
  await edit.click();
  await page.getByRole('textbox', { name: 'Model answer' }).fill('The earth turns');
  await page.getByRole('button', { name: 'Save', exact: true }).click();
  await expect(page.getByRole('main')).toContainText(/The earth turns\s+1 mark, at a guess/);

  await edit.click();
  await page.getByRole('textbox', { name: 'Full marks' }).fill('2.5');
  await expect(page.getByRole('dialog')).toContainText('1 / 1 becomes 1 / 2.5');
  await page.getByRole('button', { name: 'Save', exact: true }).click();
  await expect(page.getByText('2.5 marks', { exact: true })).toBeVisible();
});

test('an answer that changed after it was marked comes back first, flagged', async ({ app, page }) => {
  const desk = deskOn(page);
  await app.open(quiz(21));
  await app.go('Marking');
  const before = await desk.text.innerText();
  await page.keyboard.press('1');
  await desk.expectMarked(22);
  await app.saved();

  await app.go('Overview');
  await app.choose(quiz(21, (row) => (row.answer === before ? { ...row, answer: 'It is magic' } : row)));
  await expect(page.getByRole('main')).toContainText('1 answer changed after you marked');
  await app.go('Marking');
  await desk.expectMarked(21);
  await expect(desk.text).toHaveText('It is magic');
  await expect(desk.card).toContainText(`Changed since you marked it. You gave 1 / 2 to: ${before}`);
  await page.keyboard.press('0');
  await desk.expectMarked(22);
});

test.describe('with the sentence encoder', () => {
  test.use({ wordsOnly: false });
  test.skip(!existsSync('dist/encoder'), 'This build has no model.');

  test('the suggestion takes in the meanings once they are ready', async ({ app, page }) => {
    const file = quiz(43, (row) => (row.score === '' ? { ...row, answer: 'it is not as heavy for its size' } : row));
    const { gradebook } = await readFiles([{ name: file.name, bytes: file.buffer }]);
    const [fromWords, withMeanings] = [
      undefined,
      await meaningsFromOptions({ wordsOnly: false }, writtenTexts(gradebook)),
    ].map((meanings) => `${Math.round(100 * adviseOn(gradebook, 'Q1', undefined, meanings).proposals[0].confidence)}%`);
    expect(withMeanings).not.toBe(fromWords);

    await app.open(file);
    await app.go('Marking');
    await expect(deskOn(page).suggestion).toContainText(withMeanings);
  });
});
