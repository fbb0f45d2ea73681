import { csvFile, expect, test } from './app';
import { printed } from './paper';

const NAMES = 'Priya Tobias Cleo Devraj Esme Halima Ines Junko'.split(' ');
const SOIL = 'The roots suck it up from the dirt';

/** Four students a period, each of whom holds the idea (H), is right (r) or is away (a dot). */
const quiz = (title, letters) =>
  csvFile(
    `${title}.csv`,
    [...letters].flatMap((letter, at) =>
      letter === '.'
        ? []
        : {
            student: NAMES[at],
            period: at < 4 ? 'P1' : 'P2',
            question: 'Q1',
            question_text: 'Where does the mass of a growing oak tree come from?',
            answer: letter === 'H' ? SOIL : 'Carbon dioxide in the air',
            score: Number(letter === 'r'),
            max: 1,
          },
    ),
  );

test('the department’s page gives an idea by period, before and after, and nobody’s name or words', async ({
  app,
  page,
}) => {
  const department = () => page.getByRole('link', { name: 'Department' }).press('Enter');
  const cells = page.getByRole('cell');
  await department();
  await expect(page.getByRole('heading', { name: 'No wrong ideas yet' })).toBeVisible();
  await page.getByRole('link', { name: 'Open a quiz' }).click();

  await app.open(quiz('Week 1', 'HHHrHHrr'));
  await department();
  await expect(cells).toHaveText([/^5\s+of 8\s+not retested/, /^3\s+of 4\s+not retested/, /^2\s+of 4\s+not retested/]);
  await expect(page.getByRole('main')).not.toContainText('dirt');
  await page.getByRole('link', { name: 'Name it' }).click();
  await page.getByRole('article').filter({ hasText: SOIL }).getByRole('button', { name: 'Rename' }).click();
  await page.getByLabel('Name of the idea').fill('Soil, as Cleo has it');
  await page.keyboard.press('Enter');
  await app.saved();

  await app.choose(quiz('Week 2', 'rr.rrrrr'));
  await page
    .getByRole('radio', { name: /new quiz|another quiz/i })
    .first()
    .check();
  await page.keyboard.press('Enter');
  await expect(page).toHaveTitle(/Week 2/);
  await department();
  await expect(cells).toHaveText(['4 → 0 of 7', '2 → 0 of 3', '2 → 0 of 4']);
  await expect(page.getByRole('rowheader')).toHaveText('Soil, as [name] has it 4 fixed, 1 did not answer');
  await app.expectAccessible();
  const sheet = await printed(page);
  expect([sheet.pages, sheet.lacks(['1 idea: less common now', 'P2']), sheet.lacks(NAMES)]).toEqual([1, [], NAMES]);

  await page.setViewportSize({ width: 360, height: 740 });
  await page.emulateMedia({ colorScheme: 'dark' });
  await app.expectAccessible();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  await page.getByLabel('Seen since').fill('2999-01-01');
  await expect(page.getByRole('heading', { name: 'Nothing to show for this choice' })).toBeVisible();
});
