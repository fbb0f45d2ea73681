import { csvFile, expect, test } from './app';
import { card, rename } from './cards';

const IDEA = 'Plants eat soil';
const TREE = 'Where does most of the mass of an oak tree come from?';
const FRESH = 'A pumpkin gains five kilograms in a month. What is it made from?';
const AIR = 'carbon dioxide from the air';
const SOIL = 'nutrients in the soil';

const ticket = (name, question, answers) =>
  csvFile(
    `${name}.csv`,
    Object.entries(answers).map(([student, answer]) => ({ Name: student, [question]: answer })),
  );
const each = (names, answer) => Object.fromEntries(names.split(' ').map((name) => [name, answer]));
const press = (page, name) => page.getByRole('button', { name }).click();
const followUp = (page) => page.getByRole('article', { name: `Follow-up: ${IDEA}` });
const expectOutcomes = (page, lines) => expect(followUp(page).locator('dl > div')).toHaveText(lines);
const pick = (page, student, ruling) =>
  page.getByRole('radiogroup', { name: `The answer of ${student}` }).getByRole('radio', { name: ruling });

test('a ticket leads through its starter to who is fixed, still holds the idea or is new to it', async ({
  app,
  page,
}) => {
  await app.open(
    ticket('Monday', TREE, { ...each('Ada Bram Cleo Dov Eli Fay', SOIL), ...each('Gita Hal Ines Jo', AIR) }),
  );
  await app.go('Questions');
  await rename(page, card(page, /soil/), IDEA);
  await card(page, IDEA).getByRole('button', { name: 'A wrong idea' }).click();
  await app.go('Starter');
  await page.getByRole('textbox', { name: 'Fresh question' }).fill(FRESH);
  await page.getByRole('textbox', { name: 'Its answer' }).fill(AIR);
  await page.keyboard.press('Tab');
  await app.saved();

  // Eli is away, Fay does not know, and Kai was away on Monday.
  await app.choose(
    ticket('Tuesday', FRESH, {
      ...each('Ada Bram Hal Ines Jo', `it takes in ${AIR}`),
      ...each('Cleo Gita Kai', `its roots take ${SOIL}`),
      Dov: 'sunshine',
      Fay: 'idk',
    }),
  );
  await expect(followUp(page)).toContainText('the starter’s question');
  await expectOutcomes(page, [
    'Fixed: none yet',
    'Still holds it: none yet',
    'New to it: none yet',
    'Did not answer: 2 Eli, Fay',
    'To check: 6 Ada, Bram, Cleo, Dov, Gita, Kai',
  ]);
  await app.expectAccessible();
  await press(page, 'Check 6 answers');
  await expect(page.getByRole('dialog').getByRole('listitem').first()).toContainText(
    `Cleo To check Before: ${SOIL} After: its roots take ${SOIL}`,
    { useInnerText: true },
  );
  await app.expectAccessible();
  for (const student of ['Cleo', 'Gita', 'Kai']) await pick(page, student, 'Holds it').press('Space');
  await pick(page, 'Dov', 'Other mistake').check();
  await expect(pick(page, 'Ada', 'Right')).toBeChecked();
  await press(page, 'Save 6 answers');
  await app.saved();
  await page.reload();
  await expect(followUp(page)).toContainText('6 before, 3 after');
  await expectOutcomes(page, [
    'Fixed: 2 Ada, Bram',
    'Still holds it: 1 Cleo',
    'New to it: 2 Gita, Kai (no answer before)',
    'Did not answer: 2 Eli, Fay',
    'Wrong in another way: 1 Dov',
  ]);

  // A marked quiz in other words is only offered, and everybody gets it right.
  const students = 'Ada Bram Cleo Dov Eli Fay Gita Hal Ines Jo Kai'.split(' ');
  const text = 'Where does most of the mass of a rose come from?';
  await app.choose(
    csvFile(
      'Friday.csv',
      students.map((student) => ({ student, question: 'Q1', question_text: text, answer: AIR, score: 1, max: 1 })),
    ),
  );
  await expect(page.getByRole('group', { name: `Possible retest: ${IDEA}` })).toBeVisible();
  await expect(followUp(page)).toBeHidden();
  await app.go('Questions');
  await press(page, /this question$/);
  await page.getByRole('menuitem', { name: 'Link to an earlier idea' }).click();
  await page.getByRole('checkbox', { name: IDEA }).check();
  await app.expectAccessible();
  await press(page, /^Save$/);
  await app.go('Overview');
  await expect(followUp(page)).toContainText('8 before, 0 after');
  await expectOutcomes(page, [
    'Fixed: 8 Ada, Bram, Cleo, Dov, Eli, Fay, Gita, Kai',
    'Still holds it: none',
    'New to it: none',
  ]);

  await press(page, 'Unlink a question');
  await page.getByRole('menuitem', { name: 'Q1 does not retest this' }).click();
  await expect(followUp(page)).toBeHidden();
  await page.keyboard.press('Control+z');
  await app.go('Across questions');
  const trend = page.getByRole('article', { name: `${IDEA}, over the weeks` });
  await expect(trend).toContainText('8 students held it before, and 0 after');
  await expect(trend).toContainText('counts several quizzes together');
});

test('where two questions retest an idea, each answer to check says which it is to', async ({ app, page }) => {
  await app.open(ticket('Monday', TREE, { ...each('Ada Bram Cleo', SOIL), ...each('Gita Hal', AIR) }));
  await app.go('Questions');
  await rename(page, card(page, /soil/), IDEA);
  await card(page, IDEA).getByRole('button', { name: 'A wrong idea' }).click();
  await app.go('Starter');
  await page.getByRole('textbox', { name: 'Fresh question' }).fill(FRESH);
  await page.keyboard.press('Tab');
  await app.saved();

  await page.getByRole('link', { name: 'Add a quiz on paper' }).click();
  await page.getByLabel('Question 1', { exact: true }).fill(FRESH);
  await press(page, 'Add a question');
  await page.getByLabel('Question 2', { exact: true }).fill(TREE);
  await press(page, 'Make the quiz');
  await expect(page).toHaveURL(/papers/);
  await app.go('Overview');
  for (const question of ['Q1', 'Q2']) {
    await press(page, 'Check 3 answers');
    await expect(page.getByRole('dialog').getByRole('listitem').first()).toContainText(`${question}: Not typed in`);
    await press(page, 'The rest are right');
    await press(page, 'Save 3 answers');
    await app.saved();
    await expect(page.getByRole('region', { name: 'Follow-up' })).toHaveAttribute('aria-busy', 'false');
  }
  await expect(followUp(page)).toContainText('3 before, 0 after');
});

test('the sample class shows the loop, also in the dark on a phone', async ({ app, page }) => {
  await app.openSample();
  await page.getByRole('link', { name: 'See the follow-up' }).click();
  await page.emulateMedia({ colorScheme: 'dark' });
  await page.setViewportSize({ width: 390, height: 800 });
  await expect(page.getByRole('article', { name: /^Follow-up/ }).first()).toContainText('12 before, 5 after');
  await press(page, /^Check \d+ answers/);
  await app.expectAccessible();
  await press(page, 'The rest are other mistakes');
  await expect(page.getByRole('radiogroup').filter({ hasNot: page.locator(':checked') })).toHaveCount(0);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(390);
});

test('a student who types another name is followed once the teacher says who it is', async ({ app, page }) => {
  const marked = (title, question, answers) =>
    csvFile(
      `${title}.csv`,
      answers.map(([student, answer]) => ({ student, question, answer, score: Number(answer === AIR), max: 1 })),
    );
  const regulars = (answer) => ['Ada Ames', 'Bram Best'].map((name) => [name, answer]);
  const others = ['Gita Gill', 'Hal Hunt', 'Ines Imrie'].map((name) => [name, AIR]);
  await app.open(marked('Monday', TREE, [...regulars(SOIL), ['Samuel Obi', SOIL], ['Zoe Zhu', SOIL], ...others]));
  await app.go('Questions');
  await rename(page, card(page, /soil/), IDEA);
  await app.go('Starter');
  await page.getByRole('textbox', { name: 'Fresh question' }).fill(FRESH);
  await page.keyboard.press('Tab');
  await app.saved();
  await app.choose(
    marked('Tuesday', FRESH, [...regulars(AIR), ...others, ['Sam', AIR], ['Zo', AIR], ['Zoe Zhu', SOIL]]),
  );
  await expect(page.getByText('New to the class: Sam and Zo.')).toBeVisible();
  await expect(followUp(page)).toContainText('Did not answer: 1 Samuel Obi');

  async function merge(name, label) {
    await app.go('Students');
    await page.getByRole('link', { name: new RegExp(`^${name}\\s+\\d`) }).click();
    await expect(page.getByRole('heading', { name, exact: true })).toBeVisible();
    await press(page, 'Merge or remove');
    await page.getByRole('menuitem', { name: 'Merge with another student' }).click();
    await page.getByRole('dialog').getByRole('combobox').selectOption({ label });
    await app.expectAccessible();
    await press(page, /^Merge$/);
    await app.saved();
  }
  await merge('Sam', 'Samuel Obi (not in this quiz)');
  await merge('Zo', 'Zoe Zhu');
  await expect(page.getByRole('link', { name: /^Zoe Zhu/ })).toBeVisible();
  await app.go('Overview');
  await page.reload();
  await expect(followUp(page)).toContainText('Fixed: 3 Ada Ames, Bram Best, Samuel Obi');
  await expect(followUp(page)).not.toContainText('Did not answer');

  await press(page, 'Review');
  await page.getByRole('listitem').filter({ hasText: 'Merged into Samuel Obi' }).getByRole('button').click();
  await press(page, 'Done');
  await expect(followUp(page)).toContainText('Did not answer: 1 Samuel Obi');
});
