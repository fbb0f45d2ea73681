import { expect } from './app';

/** A card that somebody is on, on the Question screen, by some of its text. */
export const card = (page, text) => page.locator('article:not(.suggested)').filter({ hasText: text });

export async function act(page, group, item) {
  await group.getByRole('button', { name: 'More actions' }).click();
  await page.getByRole('menuitem', { name: item }).click();
  await expect(page.locator('[role=menu]')).toHaveCount(0);
}

export async function rename(page, group, name) {
  await group.getByRole('button', { name: 'Rename' }).click();
  await page.getByLabel('Name of the idea').fill(name);
  await page.keyboard.press('Enter');
}
