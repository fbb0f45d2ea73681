import { strFromU8, unzipSync } from 'fflate';
import { csvFile, expect, test } from './app';
import { printed } from './paper';
import { energyQuiz, laterQuiz } from './quizzes';

const fault = (name) => `tests/fixtures/faults/${name}.csv`;
const press = (page, name) => page.getByRole('button', { name }).click();

for (const file of ['names-in-answers', 'names-from-emails']) {
  test(`no name in ${file} reaches a slide, sheet, slip or clicker file`, async ({ app, page }) => {
    await app.open(fault(file));
    await app.go('Students');
    await page.getByRole('link', { name: 'Feedback slips' }).click();
    await press(page, /Write the feedback on .*closer/i);
    await expect(page.getByRole('textbox', { name: /Feedback/ })).not.toHaveValue(/closer/);
    await page.getByRole('textbox', { name: /Feedback/ }).pressSequentially(' Ask priya.');
    await press(page, 'Save');
    await expect(page.locator('article .comment').first()).toContainText('Ask [name].');
    const shown = await page.locator('article .item').allInnerTexts();

    await app.go('Starter');
    shown.push((await app.download(() => press(page, 'GIFT'))).text);
    shown.push(strFromU8(unzipSync((await app.download(() => press(page, 'QTI'))).buffer)['quiz.xml']));
    for (const box of await page.getByRole('checkbox').all()) await box.check();
    shown.push(await page.getByRole('main').innerText());
    const deck = unzipSync((await app.download(() => press(page, 'PowerPoint'))).buffer);
    shown.push(...Object.values(deck).map((part) => strFromU8(part)));
    await press(page, 'Show the class');
    await expect(page.getByRole('dialog')).toContainText('[name] said we are closer to the sun');
    const slides = await printed(page);
    expect([slides.pages, slides.lacks(['[name] said we are closer to the sun'])]).toEqual([5, []]);
    await page.keyboard.press('Escape');
    await page.getByRole('link', { name: 'One-page sheet' }).click();
    await expect(page.getByRole('article')).toContainText('Ask [name].');
    shown.push(slides.text, (await printed(page)).text);
    expect(shown.join(' ')).not.toMatch(/priya|shah|\bzo[eë]|\btom\b|baker/i);
  });
}

test('a word that is no name is restored for good, and can be hidden again', async ({ app, page }) => {
  await app.open(fault('student-named-sun'));
  await app.go('Starter');
  const quote = (text) => page.getByRole('checkbox', { name: `The Earth is closer to the ${text} in summer` }).first();
  await expect(quote('[name]')).toBeChecked();
  await page.getByText('Restore one that is no name').click();
  await app.expectAccessible();
  await press(page, 'Restore ‘Sun’');
  await app.saved();
  await page.reload();
  await expect(quote('Sun')).toBeChecked();
  await page.getByText('Add a nickname').click();
  await press(page, 'Hide ‘Sun’ again');
  await expect(quote('[name]')).toBeVisible();
});

test('a student who took only another quiz of the class is masked too', async ({ app, page }) => {
  await app.open(csvFile('Week 1.csv', [...energyQuiz(), { ...energyQuiz()[0], student: 'Wanjiru' }]));
  const later = laterQuiz().map((row, at) => (at < 2 ? { ...row, answer: `${row.answer}, says wanjiru` } : row));
  await app.choose(csvFile('Week 2.csv', later));
  await expect(page.getByLabel('Quiz', { exact: true }).getByRole('option')).toHaveCount(2);
  await app.go('Starter');
  await expect(page.getByRole('checkbox', { name: 'energy from the sun, says [name]' })).toBeVisible();
  await expect(page.getByRole('main')).not.toContainText(/wanjiru/i);
});

test('a restored word comes back in a clicker option that was edited while it was hidden', async ({ app, page }) => {
  await app.open(fault('student-named-sun'));
  await app.go('Starter');
  const options = page.getByRole('textbox', { name: /^Option/ });
  await expect(options.first()).toBeVisible();
  const texts = await options.evaluateAll((inputs) => inputs.map(({ value }) => value));
  const hidden = options.nth(texts.findIndex((text) => text.includes('closer to the [name]')));
  await press(page, 'Add an option');
  await hidden.fill('In July we are closer to the [name]');
  await hidden.blur();
  await page.getByText('Restore one that is no name').click();
  await press(page, 'Restore ‘Sun’');
  await expect(hidden).toHaveValue('In July we are closer to the Sun');
});

test('long quotes fit their slide, and are whole on paper', async ({ app, page }) => {
  const long =
    'we are closer to the sun in summer and so more of the heat from the sun can reach the surface of the earth and it ' +
    'gets a lot warmer for all of us who live here, like standing next to a big bonfire at night with no wind to cool you';
  const answers = ['I think', 'Well', 'So', 'Basically', 'Maybe'].map((opening) => `${opening} ${long} down again`);
  const question =
    'Explain why it is warmer in summer than in winter, using what you know about the orbit of the Earth.';
  const rows = [...answers, ...Array(4).fill('the axis is tilted')].map((answer, at) => ({
    student: `S${at}`,
    question,
    answer,
    score: at < answers.length ? 0 : 2,
    max: 2,
  }));
  await page.setViewportSize({ width: 1366, height: 768 });
  await app.open(csvFile('Seasons.csv', rows));
  await app.go('Starter');
  // No answer this long is drafted as an option.
  await press(page, 'Add an option');
  await page.getByRole('textbox', { name: 'Option B' }).fill(answers[0]);
  await press(page, 'Show the class');
  const slide = page.getByRole('group', { name: 'Slide' });
  await expect(slide.getByRole('blockquote')).toHaveCount(2);
  for (const part of [slide.getByRole('heading'), slide.getByRole('blockquote').last()])
    await expect(part).toBeInViewport({ ratio: 0.99 });
  await app.expectAccessible();
  await slide.click();
  for (const key of ['ArrowRight', 'ArrowRight']) await page.keyboard.press(key);
  await expect(slide).toContainText('✓');
  // The error twice, two quotes, and an option on each of two slides.
  const paper = (await printed(page)).text.replace(/\s+/g, ' ');
  expect(paper.match(new RegExp(`${long} down again`, 'g'))).toHaveLength(6);
});
