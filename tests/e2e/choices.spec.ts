import { csvFile, expect, test } from './app';

const HEAVY = [
  'Heavier things fall faster',
  'heavier things fall faster than light ones',
  'The heavier thing falls faster',
];
const ANSWERS = [
  ...HEAVY.map((reason) => ['The brick', 0, reason, 0, '2/5']),
  ['The brick', 0, 'heavier objects fall faster', 0, '0.4'],
  ...['Gravity gives them the same acceleration', 'the acceleration is the same for both', 'Same acceleration'].map(
    (reason) => ['Both together', 1, reason, 1, '5/6'],
  ),
  ['Both together', 1, 'They weigh the same', 0, '10/12'],
  ['Both together', 1, 'they weigh about the same', 0, String.raw`\( \frac{5}{6} \)`],
  ['The coin', 0, 'idk', 0, '4/10'],
];
const NAMES = ['Ada', 'Bo', 'Cy', 'Dee', 'Eli', 'Fay', 'Gus', 'Hana', 'Ivo', 'Jun'];
const FILE = csvFile(
  'falling.csv',
  ANSWERS.flatMap(([choice, chosen, reason, reasoned, sum], at) =>
    [
      ['Q1', 'A brick and a coin are dropped. Which lands first?', choice, chosen, ''],
      ['Q2', 'Explain your answer', reason, reasoned, ''],
      ['Q3', 'What is 1/2 + 1/3?', sum, '', '5/6'],
    ].map(([question, question_text, answer, score, reference]) => ({
      student: `${NAMES[at]} Reed`,
      question,
      question_text,
      answer,
      score,
      max: 1,
      reference,
    })),
  ),
);

test('a choice leads with its reason, a wrong reason is pointed out, and the pair can be parted', async ({
  app,
  page,
}) => {
  await app.open(FILE);
  const cards = page.getByRole('main').getByRole('listitem');
  await expect(cards.filter({ hasText: 'The brick' })).toHaveCount(1);
  await expect(cards.filter({ hasText: 'The brick' })).toContainText('Explain your answer (about Q1: A brick');
  await expect(cards.filter({ hasText: 'What is 1/2 + 1/3?' })).toContainText('5 of 10');

  await page.getByRole('link', { name: 'Q2: 2 students' }).click();
  const hidden = page.getByRole('region', { name: 'Right choice, wrong reason' });
  await expect(hidden.getByRole('listitem')).toHaveText([
    /Both together: They weigh.*Hana/s,
    /Both together: they.*Ivo/s,
  ]);
  await app.expectAccessible();

  await page.getByRole('button', { name: 'Unpair' }).click();
  await expect(hidden).toBeHidden();
  await app.saved();
  await page.reload();
  await page.getByRole('button', { name: 'Merge, pair or remove this question' }).click();
  await page.getByRole('menuitem', { name: 'Pair with a choice…' }).click();
  await app.expectAccessible();
  await page.getByRole('dialog').getByRole('button', { name: 'Save' }).click();
  await expect(hidden).toBeVisible();

  await page.getByRole('link', { name: /^Q1: A brick/ }).click();
  await page.getByLabel('Kind of question').selectOption('Choice');
  await page.getByRole('article', { name: 'The coin' }).getByRole('button', { name: 'Rename' }).click();
  await page.getByLabel('Name of the idea').fill('Small things fall faster');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('article', { name: 'Small things fall faster' })).toContainText(
    'Option chosen: The coin',
  );
});
