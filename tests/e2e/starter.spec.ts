import { strFromU8, unzipSync } from 'fflate';
import { csvFile, expect, test } from './app';
import { energyQuiz } from './quizzes';

const FRESH = 'Why can a bat fly all night in a cave?';
const press = (page, name) => page.getByRole('button', { name }).click();
const slidesIn = ({ buffer }) =>
  Object.entries(unzipSync(buffer)).flatMap(([name, xml]) => (name.startsWith('ppt/slides/s') ? strFromU8(xml) : []));

test('a starter is written in place, undone, kept, shown and downloaded', async ({ app, page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await app.open(csvFile('Energy.csv', energyQuiz()));
  await page.getByRole('link', { name: 'Open its starter' }).nth(1).click();
  const [error, question, answer] = ['The error', 'Fresh question', 'Its answer'].map((name) =>
    page.getByRole('textbox', { name }),
  );
  await expect(error).toHaveValue(/oxygen/i);
  await expect(page.getByText('There is no fresh question yet')).toBeVisible();
  const draft = await error.inputValue();

  // The first edit makes the group an idea, which must move neither the screen nor the focus.
  await question.fill(FRESH);
  await page.keyboard.press('Tab');
  await page.keyboard.type('It uses ATP, as Ada knows.');
  await error.fill('Muscles run on air');
  await press(page, 'Copy the question');
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(FRESH);
  await press(page, 'Reset step 1');
  await expect(error).toHaveValue(draft);
  await press(page, /^Undo/);
  await app.saved();
  await page.reload();
  await expect(error).toHaveValue('Muscles run on air');
  await expect(answer).toHaveValue('It uses ATP, as [name] knows.');
  await app.expectAccessible();

  // Back, pressed in the middle of typing, saves the text under the idea that it was typed for.
  const why = page.getByRole('textbox', { name: 'Why it is wrong' });
  await page.getByRole('combobox', { name: 'Wrong idea' }).selectOption({ index: 0 });
  await expect(question).toHaveValue('');
  await why.pressSequentially('No');
  await page.goBack();
  await expect(question).toHaveValue(FRESH);
  await expect(why).toHaveValue('');
  await page.getByRole('combobox', { name: 'Wrong idea' }).selectOption({ index: 0 });
  await expect(why).toHaveValue('No');
  await page.goBack();
  await expect(question).toHaveValue(FRESH);

  expect((await app.download(() => press(page, 'GIFT'))).text).toContain(FRESH);
  const slides = slidesIn(await app.download(() => press(page, 'PowerPoint')));
  expect(slides.at(-1)).toContain('It uses ATP, as [name] knows.');
  expect(slidesIn(await app.download(() => press(page, 'Top 2'))).join()).toMatch(/6 of us.*4 of us/s);

  await press(page, 'Show the class');
  const slide = page.getByRole('group', { name: 'Slide' });
  await expect(slide).toContainText('4 of us thought something like this: Muscles run on air');
  for (let turned = 2; turned < slides.length; turned++) await page.keyboard.press('PageDown');
  await expect(slide).toHaveText(`Now try this ${FRESH}`);
  await press(page, 'Show the answer');
  await expect(slide).toContainText('It uses ATP');
});

test('a missed point has a starter too', async ({ app, page }) => {
  await app.openSample();
  await press(page, 'Try a mark scheme');
  await page.getByRole('listitem').filter({ hasText: 'The light is more direct' }).getByRole('link').first().click();
  await expect(page.getByRole('textbox', { name: 'The incomplete answer' })).toHaveValue(/tilt.*longer/);
  await press(page, 'Draft with an assistant');
  await expect(page.getByRole('dialog', { name: /assistant/ })).toBeVisible();
  await page.keyboard.press('Escape');
  await press(page, 'Show the class');
  await expect(page.getByRole('group', { name: 'Slide' })).toContainText('What is missing?');
});
