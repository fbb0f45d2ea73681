import { actionsOn, csvFile, expect, test } from './app';
import { energyQuiz } from './quizzes';

const oxygen = (page) => page.getByRole('article').filter({ hasText: /oxygen/i });
const undo = (page) => page.getByRole('banner').getByRole('button', { name: 'Undo' }).click();

async function markOxygen(page, points) {
  await oxygen(page).getByRole('button', { name: 'Mark all' }).click();
  await page.getByLabel('Mark, out of').fill(points);
  await page.getByRole('button', { name: 'Mark 4 answers' }).click();
  await actionsOn(page).saved();
}

const storedScores = (page) =>
  page.evaluate(async () => {
    const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const db = await done(indexedDB.open('reteach'));
    const rows = await done(db.transaction('decisions2').objectStore('decisions2').getAll());
    db.close();
    return rows.filter(({ kind }) => kind === 'mark').map(({ value }) => value.score);
  });

async function twoTabs({ app, page, context }) {
  await app.open(csvFile('Energy.csv', energyQuiz()));
  await app.go('Questions');
  const other = await context.newPage();
  await other.goto(page.url());
  return other;
}

test('undo leaves a comment that another tab made later', async ({ app, page, context }) => {
  const other = await twoTabs({ app, page, context });
  await oxygen(page).getByRole('button', { name: 'Rename' }).click();
  await page.getByLabel('Name of the idea').fill('Oxygen is fuel');
  await page.keyboard.press('Enter');
  await expect(oxygen(other)).toContainText('Oxygen is fuel');
  await oxygen(other).getByRole('button', { name: 'Feedback' }).click();
  await other.getByRole('dialog').getByRole('textbox').fill('It only helps to release energy.');
  await other.getByRole('dialog').getByRole('button', { name: 'Save' }).click();
  await expect(oxygen(page)).toContainText('It only helps');

  await undo(page);
  await expect(page.getByRole('alert')).toContainText('was not undone: that would erase later work');
  await page.reload();
  await expect(oxygen(page)).toContainText(/Oxygen is fuel.*It only helps/s);
});

test('undo leaves later marks that its own tab has not heard of yet', async ({ app, page, context }) => {
  // Tabs tell each other of their writes on a channel.
  await context.addInitScript(() => (BroadcastChannel.prototype.postMessage = () => {}));
  await page.reload();
  const other = await twoTabs({ app, page, context });
  await markOxygen(page, '0.5');
  await undo(page);
  await expect(page.getByText('Undone: Mark group')).toBeVisible();
  expect(await storedScores(page)).toEqual([]);

  await markOxygen(page, '0.5');
  await markOxygen(other, '0.25');
  await undo(page);
  await expect(page.getByRole('alert')).toContainText('was not undone: that would erase later work');
  expect(await storedScores(page)).toEqual([0.25, 0.25, 0.25, 0.25]);
});
