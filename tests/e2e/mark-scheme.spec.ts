import { SEEN_MS } from '../../src/features/marking/keys/entry';
import { csvFile, expect, test } from './app';

const SUMMER = 'Why is it warmer in summer?';
/** Each answer, and the places of the points that it earns. */
const CLASS = {
  Ada: ['The axis is tilted. The light is more direct.', [0, 1]],
  Bram: ['Our axis leans over.', [0]],
  Cleo: ['We get direct light, and longer days too.', [1, 2]],
  Dev: ['Sunbeams come straight down.', [1]],
};
const fileOf = (rows) =>
  csvFile(
    'Seasons.csv',
    rows.map(([student, answer, score = '']) => ({
      student,
      question: 'Q1',
      question_text: SUMMER,
      answer,
      score,
      max: 3,
    })),
  );
const SCHEME = `1. The axis is tilted (1) accept leans
Any one of:
• The light is more direct
• The days are longer
Total 2`;
const POINTS = ['The axis is tilted', 'The light is more direct', 'The days are longer'];

const press = (within, name) => within.getByRole('button', { name, exact: true }).click();
const dialogOf = (page) => page.getByRole('dialog', { name: 'Mark scheme' });

/** Ticks whichever answer is on show. Dev's total is overruled. */
async function markOne(page) {
  const answer = page.getByRole('region', { name: 'Answer', exact: true });
  await page.waitForTimeout(SEEN_MS);
  const shown = await answer.innerText();
  const [name, [text, places]] = Object.entries(CLASS).find(([student]) => shown.includes(student));
  for (const [place, point] of POINTS.entries())
    await page.getByRole('checkbox', { name: point }).setChecked(places.includes(place));
  if (name === 'Dev') await page.getByLabel('Your own total').fill('0.5');
  await page.getByRole('region', { name: 'Points' }).getByRole('button', { name: 'Save' }).click();
  await expect(answer.filter({ hasText: text })).toHaveCount(0);
}

test('a scheme is typed, and a point’s new worth is shown, saved and undone', async ({ app, page }) => {
  await app.open(fileOf(Object.entries(CLASS).map(([student, [answer]]) => [student, answer])));
  await app.go('Marking');
  await press(page, 'Add a mark scheme');
  const dialog = dialogOf(page);
  const text = dialog.getByLabel('Type or paste it');
  await text.fill('Level 2: a clear account\nLevel 1: simple statements');
  await expect(dialog).toContainText('Not understood. It describes whole answers at each level');
  await text.fill(SCHEME);
  await expect(dialog.getByLabel('Point 3', { exact: true })).toHaveValue(POINTS[2]);
  await expect(dialog).toContainText('Accept: leans');
  await expect(dialog).toContainText('a total of 2, but the question is out of 3');
  await expect(dialog).toContainText('cannot reach full marks (3)');
  await expect(dialog.getByRole('checkbox', { name: /out of 2, not 3/ })).not.toBeChecked();
  await dialog.getByLabel('A wrong idea', { exact: true }).fill('We are closer');
  await app.expectAccessible();
  await press(dialog, 'Save');
  await expect(page.getByRole('checkbox', { name: 'We are closer' })).toBeVisible();
  for (let left = 4; left > 0; left--) await markOne(page);

  const check = page.getByRole('dialog', { name: 'Before you save' });
  async function previewOf(worth) {
    await press(page, 'Edit the mark scheme');
    await dialog.getByLabel('Worth of point 2').fill(worth);
    await press(dialog, 'Save');
    return check.locator('tbody tr');
  }
  await expect(await previewOf('2')).toHaveText([/Ada\s*2\s*3/, /Cleo\s*1\s*2/, /Dev\s*0.5\s*2/]);
  await expect(check).toContainText('1 total that you or the file gave would stay');
  await app.expectAccessible();
  await press(check, 'Change 2 marks');
  await expect(page.getByText('2 marks changed')).toBeVisible();

  // Cleo's other point is now her best.
  await expect(await previewOf('0.5')).toHaveText([/Ada\s*3\s*1.5/, /Cleo\s*2\s*1/]);
  await press(check, 'Back');
  await press(dialog, 'Cancel');
  await page.getByRole('banner').getByRole('button', { name: 'Undo' }).click();
  await expect(page.getByText('Undone: Edit mark scheme')).toBeVisible();
  await app.saved();
  await page.reload();
  await press(page, 'Edit the mark scheme');
  await expect(text).toHaveValue(SCHEME);
  await text.fill('The Earth’s axis tilts (2)\nThe days are longer');
  await expect(dialog).toContainText('Removed, with its 3 ticks: The light is more direct');
  await press(dialog, 'Save');
  await expect(check.locator('tbody tr')).toHaveText([/Bram\s*1\s*2/, /Dev\s*0.5\s*0/]);
});

test('points are proposed from the marks, and are a student’s words until reworded', async ({ app, page }) => {
  const good = ['The axis is tilted', 'I think the axis is tilted', 'Our axis is tilted a bit', 'the axis tilts'];
  const poor = ['We are closer', 'The sun is bigger', 'Less cloud', 'It is the holidays'];
  const marked = [...good, ...poor].map((answer, at) => [`Student ${at}`, answer, at < good.length ? 3 : 0]);
  await app.open(fileOf([...marked, ['Latecomer', 'It leans']]));
  await app.go('Marking');
  await press(page, 'Add a mark scheme');
  const dialog = dialogOf(page);
  await press(dialog, 'Propose points from the marked answers');
  const proposed = dialog.getByRole('list', { name: 'Proposed points' });
  await expect(proposed).toContainText('In 4 of the 4 best marked, and 0 of the other 4');
  await proposed.getByRole('button').click();
  await expect(dialog).toContainText('A student’s words');
  await dialog.getByLabel('Point 1', { exact: true }).fill('Axial tilt');
  await expect(dialog).not.toContainText('A student’s words');
  await expect(dialog.getByLabel('Type or paste it')).toHaveValue('• Axial tilt (1)');
});
