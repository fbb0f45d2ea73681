import { expect, test } from './app';

const FILES = 'tests/fixtures/files';

function exportOn(page, app) {
  const tab = (name) => page.getByRole('navigation', { name: 'Marking' }).getByRole('link', { name }).click();
  const press = (name) => page.getByRole('button', { name, exact: true }).click();
  return {
    tab,
    press,
    async open(file) {
      await app.open(file);
      await app.go('Marking');
      await tab('Export');
    },
    expectRow: (name, ...cells) =>
      expect(
        page
          .getByRole('group', { name: 'Grades to send' })
          .getByRole('row')
          .filter({ hasText: name })
          .getByRole('cell'),
      ).toHaveText([new RegExp(name), ...cells]),
    rows: async (button) => (await app.download(() => press(button))).text.trim().split('\r\n').slice(1),
  };
}

test('an export says who is left out, and asks once before it lowers a grade', async ({ page, app }) => {
  const panel = exportOn(page, app);
  await panel.open(`${FILES}/moodle-grades.csv`);
  await expect(page.getByRole('group', { name: 'Left out' }).getByText('1 answer has no mark')).toHaveCount(3);
  await panel.expectRow('Ødegård', '8', '8', 'Lower than 10 on another attempt');
  await app.expectAccessible();

  async function send(lower) {
    await panel.press('Download for Moodle');
    await page.getByRole('dialog').getByRole('checkbox', { name: 'in place of 10' }).setChecked(lower);
    return panel.rows('Download');
  }
  const kept = await send(false);
  expect(kept.map((row) => row.split(',')[1])).toEqual(['10', '1', '3.5', '10']);
  expect(await send(true)).toEqual([...kept, 'sodegard@school.example,8']);
  expect(await panel.rows('Download for Moodle')).toHaveLength(5);
});

test('a download asked for in the same instant as an edit has the edit in it', async ({ page, app }) => {
  await exportOn(page, app).open('tests/fixtures/faults/moodle-six-questions.csv');
  const { text } = await app.download(() =>
    page.getByLabel('it is out of').evaluate((field) => {
      field.value = '40';
      field.dispatchEvent(new Event('input', { bubbles: true }));
      field.form.requestSubmit();
    }),
  );
  expect(text.trim().split('\r\n').slice(1)).toEqual(['lee@s.example,40', 'chen@s.example,20']);
});

test('a download that waits for its grades is called off by Cancel, or by typing on', async ({ page, app }) => {
  const panel = exportOn(page, app);
  await panel.open('tests/fixtures/faults/moodle-six-questions.csv');
  await panel.expectRow('Chen', '5', '5', /.*/);
  const downloads = [];
  page.on('download', (download) => downloads.push(download));
  // As slow as a large quiz.
  await page.evaluate(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (...parts) {
      setTimeout(() => postMessage.apply(this, parts), 1500);
    };
  });
  const outOf = page.getByLabel('it is out of');

  await outOf.fill('20');
  await panel.press('Download for Moodle');
  await panel.press('Cancel');
  await expect(page.getByRole('columnheader', { name: 'Will be (/10)' })).toBeVisible();
  await expect(page.getByRole('button', { name: 'Download for Moodle' })).toBeVisible();

  await panel.press('Download for Moodle');
  await outOf.fill('4');
  await panel.expectRow('Chen', '2', '2', /.*/);
  expect(downloads).toEqual([]);
});

test('a grade that was sent is not lowered unasked, and the settings outlast a reload', async ({ page, app }) => {
  const panel = exportOn(page, app);
  await panel.open('tests/fixtures/faults/moodle-six-questions.csv');
  await page.getByLabel('it is out of').fill('20');
  expect(await panel.rows('Download for Moodle')).toEqual(['lee@s.example,20', 'chen@s.example,10']);

  await page.getByText('Counting 6 questions').click();
  await page.getByRole('checkbox', { name: 'Question 1' }).uncheck();
  await app.saved();
  await page.reload();
  await expect(page.getByText('Counting 5 of 6 questions')).toBeVisible();
  await panel.expectRow('Chen', '10', '8', 'Lower than 10 sent earlier');
  await panel.press('Download for Moodle');
  await app.expectAccessible();
  expect(await panel.rows('Download')).toEqual(['lee@s.example,20']);
});

test('asks for the real maxima before marks replace a total', async ({ page, app }) => {
  const panel = exportOn(page, app);
  const text =
    'Timestamp,Email Address,Score,Why is it warm?,Why is it light?\n10/12/2026 9:20:07,ann@s.example,2 / 10,The tilt,The moon\n';
  await app.open({ name: 'seasons.csv', mimeType: 'text/csv', buffer: Buffer.from(text) });
  await app.go('Marking');
  for (const [answer, key] of [
    ['The tilt', '1'],
    ['The moon', '0'],
  ]) {
    await expect(page.getByRole('region', { name: 'Answer', exact: true })).toContainText(answer);
    await page.keyboard.press(key);
    if (key === '1') await page.getByRole('link', { name: /Next question/ }).click();
  }
  await panel.tab('Export');
  await page.getByRole('combobox', { name: 'Gradebook' }).selectOption('D2L Brightspace');
  await expect(page.getByRole('button', { name: 'Download for D2L Brightspace' })).toBeDisabled();
  await page.getByLabel('usernames are').selectOption('email-name');
  await panel.press('Download for D2L Brightspace');
  await page.getByRole('dialog').getByLabel('warm').fill('7');
  await page.getByRole('dialog').getByLabel('light').fill('3');
  await app.expectAccessible();
  await panel.press('Save and see the grades');
  await panel.expectRow('ann@', '2', '7', 'Up 5');
  expect(await panel.rows('Download for D2L Brightspace')).toEqual(['ann,7,#']);
});

test('asks which maximum to use where Blackboard’s heading has another', async ({ page, app }) => {
  const panel = exportOn(page, app);
  await panel.open(`${FILES}/blackboard-by-user.xls`);
  await page.getByLabel('Column heading').fill('Quiz [Total Pts: 20 Score] |70120');
  await expect(page.getByRole('button', { name: 'Download for Blackboard' })).toBeDisabled();
  await panel.press('Scale to 20');
  await panel.expectRow('Núñez', '20', '20', '');
});
