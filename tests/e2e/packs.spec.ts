import { CLOSER, packText, SUMMER, SUMMER_SCHEME, TILT } from '../support/packs';
import { csvFile, expect, test } from './app';

const ANSWERS = ['we are closer to the sun', 'Priya says we are closer to the sun', 'the earth leans towards the sun'];
const NAMES = ['Priya Shah', 'Tom Reed', 'Ana Lima', 'Kofi Mensah', 'Mia Wong', 'Leo Rossi'];
const ticket = csvFile(
  'Seasons.csv',
  NAMES.flatMap((student, at) => [
    { student, question: 'Q1', question_text: SUMMER, answer: ANSWERS[at % 3] },
    { student, question: 'Q2', question_text: 'Why does Priya see stars at night?', answer: 'the sun has gone down' },
  ]),
);
const packFile = (text) => ({ name: 'seasons.json', mimeType: 'application/json', buffer: Buffer.from(text) });
const press = (page, name) => page.getByRole('button', { name, exact: true }).click();

async function schemeOfFirst(app, page) {
  await app.go('Questions');
  await press(page, 'See this question’s');
  return page.getByRole('dialog').getByRole('listitem');
}

test('a pack waits for its quiz, is reviewed, and comes in as one step', async ({ app, page }) => {
  const dialog = page.getByRole('dialog');
  const markup = { name: '<img src=x onerror=alert(1)> clouds', wrong: true };
  const text = packText([
    { ...SUMMER_SCHEME, ideas: [TILT, CLOSER, markup] },
    { text: 'Where are the stars by day?', ideas: [{ name: 'They switch off', wrong: true }] },
  ]);
  await app.choose(packFile(text.slice(0, 200)));
  await expect(page.getByText(/nothing was changed. This pack is cut off/)).toBeVisible();
  await app.choose(packFile(text));
  await expect(page.getByText(/is a pack of ideas, and needs a quiz/)).toBeVisible();
  await app.open(ticket);

  await expect(dialog).toContainText('1 question matches none in this quiz');
  await app.expectAccessible();
  await dialog.getByRole('checkbox', { name: TILT.name, exact: true }).uncheck();
  await dialog.getByLabel(`Verdict on ‘${markup.name}’`).selectOption('Right');
  await dialog
    .getByRole('region', { name: /stars by day/ })
    .getByRole('combobox')
    .selectOption('Q2');
  await press(page, 'Add 3 ideas');
  const ideas = await schemeOfFirst(app, page);
  await expect(ideas).toHaveText([/Right.*<img src=x.*From a pack/s, /Wrong.*closer.*4 examples.*Australia/s]);
  await app.expectAccessible();
  await press(page, 'Done');

  await page.getByLabel('Import a pack').setInputFiles(packFile(text));
  await expect(dialog.getByText('Already here')).toHaveCount(2);
  await press(page, 'Cancel');
  const starter = { why: 'July is when we are furthest.', question: 'Why is July cold in Peru?' };
  await page
    .getByLabel('Import a pack')
    .setInputFiles(packFile(packText([{ ...SUMMER_SCHEME, ideas: [{ ...CLOSER, starter }] }])));
  await expect(dialog.getByText(starter.question)).toBeVisible();
  await press(page, 'Add 1 starter');
  await page.keyboard.press('Control+z');
  await page.keyboard.press('Control+z');
  await expect(page.getByText('Undone: Import pack').last()).toBeVisible();
  await press(page, 'See this question’s');
  await expect(dialog).toContainText('None yet');
});

test('an assistant’s reply becomes drafted ideas, which leave in a pack', async ({ app, page }) => {
  const dialog = page.getByRole('dialog');
  await app.open(ticket);
  await press(page, 'Draft with an assistant');
  const request = await dialog.getByLabel(/Paste this into/).inputValue();
  expect(request).toContain('Why does [name] see stars');
  expect(request).not.toMatch(/closer|leans|gone down|Priya/);
  await press(page, 'Copy the request');
  await expect(dialog.getByRole('status')).toContainText(/Copied|copy it yourself/);

  const stars = { number: 2, text: 'Why does [name] see stars at night?', ideas: [{ name: 'They glow', wrong: true }] };
  const reply = `Sure {thing}!\n\`\`\`json\n${packText([SUMMER_SCHEME, stars])}\n\`\`\`\nAnything else?`;
  await dialog.getByLabel(/Paste its whole reply/).fill(reply.slice(0, 300));
  await press(page, 'Check the ideas');
  await expect(dialog.getByRole('alert')).toContainText('cut off');
  await app.expectAccessible();
  await dialog.getByLabel(/Paste its whole reply/).fill(reply);
  await press(page, 'Check the ideas');
  await expect(dialog).toContainText('An assistant drafted these');
  await press(page, 'Add 3 ideas');
  await expect(dialog).toBeHidden();
  await app.saved();
  await page.reload();

  await expect(await schemeOfFirst(app, page)).toHaveText([/Drafted by an assistant/, /Drafted by an assistant/]);
  await press(page, `Remove ‘${TILT.name}’`);
  await press(page, 'Done');
  await press(page, 'Export a pack');
  await expect(dialog).toContainText('2 questions and 2 ideas, with no student’s words');
  await app.expectAccessible();
  const { name, text } = await app.download(() => press(page, 'Download the pack'));
  expect(name).toBe('Seasons.pack.json');
  expect(JSON.parse(text).questions).toMatchObject([{ ...SUMMER_SCHEME, ideas: [CLOSER] }, { text: stars.text }]);

  await page.getByLabel('Import a pack').setInputFiles(packFile(text.replace(CLOSER.name, 'Renamed')));
  await expect(dialog).toContainText(`Kept as you have it: name (‘${CLOSER.name}’)`);
  await expect(dialog).toContainText('Nothing new to add');
});
