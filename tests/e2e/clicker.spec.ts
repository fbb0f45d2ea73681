import { csvFile, expect, test } from './app';

const GIVEN = [
  ['our half leans over', 1],
  ['we get nearer to it then', 0],
];
const ticket = csvFile(
  'Seasons.csv',
  Array.from({ length: 10 }, (_, at) => ({
    student: `s${at}`,
    question: 'Why is it warmer in summer?',
    reference: 'The axis is tilted.',
    answer: GIVEN[at % 2][0],
    score: GIVEN[at % 2][1],
    max: 1,
  })),
);

test('a clicker question is completed, reordered, given another key, and reset', async ({ app, page }) => {
  await app.open(ticket);
  await app.go('Starter');
  const clicker = page.getByRole('region', { name: 'Clicker question' });
  const press = (name) => clicker.getByRole('button', { name }).click();
  const gift = async () => {
    const { text } = await app.download(() => page.getByRole('button', { name: 'GIFT' }).click());
    return Array.from(text.matchAll(/^\t([=~])\[plain\](.*)/gm), ([, sign, option]) => sign + option);
  };
  await expect(clicker).toContainText('Add a wrong option');

  await press('We get nearer to it then');
  await press('Add an option');
  await page.keyboard.type('The Sun burns hotter');
  await press('Move C up');
  await page.keyboard.press('Enter');
  await expect(clicker.getByRole('button', { name: 'Move A down' })).toBeFocused();
  expect(await gift()).toEqual(['~The Sun burns hotter', '~We get nearer to it then', '=The axis is tilted']);

  await clicker.getByRole('radio', { name: 'C is right' }).press('ArrowUp');
  await press('Remove option C');
  await app.saved();
  await page.reload();
  expect(await gift()).toEqual(['~The Sun burns hotter', '=We get nearer to it then']);
  await app.expectAccessible();

  await press('Reset');
  await expect(clicker.getByRole('textbox', { name: /^Option/ })).toHaveValue('The axis is tilted');
});
