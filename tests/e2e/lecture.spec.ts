import { BREAD, plantedParagraphs } from '../support/paragraphs';
import { csvFile, expect, test } from './app';

test('paragraphs are searched and tagged, and the shares follow', async ({ app, page }) => {
  const planted = plantedParagraphs(200);
  const count = (test) => planted.filter(({ sentences }) => test(sentences)).length;
  const rows = planted.map(({ student, text }) => ({ student, question: 'q1', question_text: BREAD, answer: text }));
  await app.open(csvFile('Dough.csv', rows));
  await app.go('Questions');
  const card = (name) => page.getByRole('article', { name });
  const standings = page.getByRole('region', { name: /Complete, partial/ });
  const shares = page.getByRole('region', { name: 'Each idea’s share' }).getByRole('listitem');
  await expect(standings).toContainText('Say which ideas are right');
  await expect(page.getByRole('img', { name: /^No two ideas go together/ })).toBeVisible();
  await expect(shares).toHaveCount(4);
  const before = await shares.allTextContents();

  const starch = count(({ ferment = '', heat }) => ferment.includes('starch') && !heat);
  await page.keyboard.press('/');
  await page.keyboard.type('"and starch" -particle -molecule');
  const results = page.getByRole('region', { name: 'Search results' });
  await expect(results.getByRole('status')).toContainText(`${starch} of 200 answers`);
  await expect(results.locator('mark').first()).toHaveText('and starch');
  await app.expectAccessible();
  await results.getByRole('checkbox').first().uncheck();
  await results.getByRole('button', { name: `Tag ${starch - 1} with…` }).click();
  await page.getByRole('menuitem', { name: 'A new idea…' }).click();
  await page.getByLabel('Name of the idea').fill('Starch is food too');
  await page.keyboard.press('Enter');
  await expect(shares.filter({ hasText: 'Starch is food too' })).toContainText(`(${starch - 1})`);
  await expect(card(/gluten/i)).toContainText(`${count(({ gluten }) => gluten)} students`);
  await page.getByRole('button', { name: /^Undo/ }).click();
  await expect(shares).toHaveText(before);
  await page.getByRole('searchbox').clear();

  await card(/yeast/i).getByRole('button', { name: 'Right', exact: true }).click();
  await card(/heat|hot/i)
    .getByRole('button', { name: 'A wrong idea' })
    .click();
  const mixed = standings.getByRole('button', { name: /^Mixed/ });
  await expect(mixed).toContainText(`(${count(({ ferment, heat }) => ferment && heat)})`);
  await mixed.click();
  await expect(page.getByRole('dialog').getByRole('listitem')).toHaveCount(
    count(({ ferment, heat }) => ferment && heat),
  );
  await page.keyboard.press('Escape');
  await shares.getByRole('button', { name: /gluten/i }).click();
  await expect(
    card(/gluten/i)
      .locator('mark')
      .first(),
  ).toHaveText(/gluten.* bubbles\.$/);
});
