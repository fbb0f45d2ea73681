import Papa from 'papaparse';
import { expect, test } from './app';

const NAMES = ['Lee, Amy', 'Núñez, José', 'Taylor, Sam', 'Taylor, Samira', 'Brown, Carl', 'Evans, Ivy'];
const LIST = NAMES.map((name, at) => `${at + 1}. ${name} <s${at + 1}@school.org>`).join('\n');
const SCHEME = 'The axis is tilted (1)\nThe light is more direct (2)\nWrong idea: We are closer to the Sun';

const button = (page, name) => page.getByRole('button', { name, exact: true });
const search = (page) => page.getByRole('combobox', { name: 'Find a student' });
const listed = (page, name) => page.getByRole('option', { name });
const openPaper = (page) => page.getByRole('main').getByRole('heading', { level: 2 }).first();

/** Q1 is out of 3, by points. Q2 is out of 12, with a mark to type. */
async function makeQuiz(page, check = async () => {}) {
  await page.getByRole('link', { name: 'Quiz on paper' }).click();
  await page.getByLabel('Title').fill('Seasons');
  await page.getByLabel('Name of the class').fill('8B');
  await page.getByLabel('Names').fill(LIST);
  await expect(page.getByRole('row', { name: 'José Núñez s2@school.org' })).toBeVisible();
  await page.getByLabel('Question 1', { exact: true }).focus();
  await page.keyboard.type('Why is it warmer in summer? (3 marks)\nDraw the phases of the Moon.');
  await page.keyboard.press('Tab');
  await page.keyboard.type('12\n');
  await check();
  await button(page, 'Make the quiz').click();
  await button(page, 'Add a mark scheme').first().click();
  await page.getByLabel('Type or paste it').fill(SCHEME);
  await button(page, 'Save').click();
  await expect(page.getByText('3 marks · 2 points · 1 wrong idea')).toBeVisible();
  await page.keyboard.type('zz');
  await expect(search(page)).toHaveValue('zz');
  await page.keyboard.press('Escape');
}

test('a quiz on paper goes from nothing to slips and an export, by keyboard', async ({ app, page }) => {
  await makeQuiz(page, app.expectAccessible);
  const { keyboard } = page;
  // With no pause between the keys.
  await keyboard.type('amy\n12\n12\nnunez\n1cSay how the light falls.\n\n2.5iThe Earth’s shadow\n\ncarl\nq\n0q');
  await expect(page.getByRole('checkbox', { name: 'The Earth’s shadow' })).toBeChecked();
  await app.expectAccessible();

  // Two students could be meant, so neither is opened.
  await keyboard.type('\nsam\n');
  await expect(page.getByText('2 students match')).toBeVisible();
  await keyboard.type('i\n1q\n7\n');
  await button(page, 'The 2 who are left were absent').click();
  await app.saved();
  await page.reload();
  await expect(page.getByRole('option').filter({ hasText: /Absent|\// })).toHaveText([
    /Amy Lee\s+15 \/ 15/,
    /José Núñez\s+3.5 \/ 15/,
    /Samira Taylor\s+8 \/ 15/,
    /Carl Brown\s+0 \/ 15/,
    /Sam Taylor\s+Absent/,
    /Ivy Evans\s+Absent/,
  ]);

  await app.go('Overview');
  const main = page.getByRole('main');
  await expect(main).toContainText('On paper: 4 students, 2 questions; 2 absent.');
  await expect(main.getByRole('listitem').filter({ hasText: 'The light is more direct' })).toContainText(
    /3\s+of 4 left out/,
  );
  await expect(main.getByRole('listitem').filter({ hasText: 'We are closer' })).toContainText(/2\s+of 4 students/);
  await expect(main).toContainText('Nothing is left to mark');

  await app.go('Students');
  await page.getByRole('link', { name: 'Feedback slips' }).click();
  await expect(page.getByRole('article', { name: /^Slip for/ })).toHaveCount(4);
  await expect(page.getByRole('article', { name: 'Slip for José Núñez' })).toContainText(
    /3.5 \/ 15.*\(1 \/ 3\).*The light is more direct.*Say how the light falls.*\(2.5 \/ 12\).*The Earth’s shadow/s,
  );

  await app.go('Marking');
  await page.getByRole('link', { name: 'Export', exact: true }).click();
  await page.getByRole('combobox', { name: 'Gradebook' }).selectOption('Moodle');
  const { text } = await app.download(() => button(page, 'Download for Moodle').click());
  const rows = Papa.parse(text.trim()).data.slice(1);
  expect(rows.map((row) => [row[0], Number(row.at(-1))])).toEqual([
    ['s1@school.org', 15],
    ['s2@school.org', 3.5],
    ['s4@school.org', 8],
    ['s5@school.org', 0],
  ]);
});

test('no key lands on the wrong paper, and a change to the quiz loses no tick', async ({ app, page }) => {
  await makeQuiz(page);
  const { keyboard } = page;
  // One Enter short, and neither the Backspace nor the space is for the mark.
  await keyboard.type('amy\n1\n4sm');
  await keyboard.press('Backspace');
  await keyboard.type('am t\n');
  await expect(search(page)).toHaveValue('sam t');
  await keyboard.press('Escape');
  await expect(listed(page, 'Amy Lee')).toContainText('5 / 15');
  await keyboard.press('ArrowUp');
  // The C of "carl" would open a comment.
  await keyboard.type('4carl\n');
  await expect(search(page)).toHaveValue('carl');
  await keyboard.type('\n2\n13\n5\n');
  await expect(page.getByRole('alert')).toContainText('‘135’ is not a mark from 0 to 12');
  await expect(listed(page, 'Carl Brown')).toContainText('1 to mark');
  await keyboard.press('Escape');
  await keyboard.type('11\n');
  await expect(listed(page, 'Carl Brown')).toContainText('13 / 15');
  await keyboard.press('Control+z');
  await expect(listed(page, 'Carl Brown')).toContainText('1 to mark');
  await keyboard.press('ArrowUp');
  await keyboard.type('10\n');
  await listed(page, 'Amy Lee').click();
  await expect(page.getByRole('main')).not.toContainText('arl’');
  await page.goBack();
  await page.goBack();
  await expect(openPaper(page)).toHaveText('Carl Brown');

  await page.getByRole('link', { name: 'Change the quiz' }).click();
  await page.getByText('students: correct a name').click();
  await page.getByLabel('Name of student 5').fill('Karl Braun');
  await page.getByLabel('Add students').fill('Omar Haddad');
  await page.getByLabel('Question 1', { exact: true }).fill('Why are summers warmer than winters?');
  await button(page, 'Save').click();
  await expect(listed(page, 'Karl Braun')).toContainText('12 / 15');
  await expect(listed(page, 'Amy Lee')).toContainText('5 / 15');

  // The next quiz takes its students from the class and its question from the bank, and is marked by touch.
  await page.getByRole('link', { name: 'Add a quiz on paper' }).click();
  await expect(page.getByText('7 students')).toBeVisible();
  await button(page, 'Take from the bank').click();
  await page.getByLabel('Search the bank').fill('tilted');
  await page.getByRole('checkbox', { name: /Why are summers warmer/ }).check();
  await button(page, 'Add 1 question').click();
  await button(page, 'Make the quiz').click();
  await page.setViewportSize({ width: 390, height: 760 });
  await listed(page, 'Omar Haddad').click();
  await page.getByRole('checkbox', { name: 'The light is more direct' }).click();
  await page.getByRole('button', { name: 'Next paper' }).click();
  await expect(listed(page, 'Omar Haddad')).toContainText('2 / 3');
  await app.expectAccessible();
});
