import { expect } from './app';

const SCREENS = [
  'Overview',
  'Sort',
  'Questions',
  'Marking',
  'Starter',
  'Students',
  'Across questions',
  'Topics',
  'Accuracy',
];

/** Calls `check` on every screen of the open class, and on each of its tabs. */
export async function onEveryScreen(app, page, check) {
  const main = page.getByRole('main');
  async function look() {
    await expect(main.getByRole('heading', { level: 1 })).toBeVisible();
    await page.waitForTimeout(350);
    // The full evaluation is long by design, and fills in behind the quick one.
    await expect(main.locator('progress:not([aria-label^="Filling in"])')).toHaveCount(0);
    await page
      .locator('main button', { hasText: 'Cancel' })
      .evaluateAll((buttons) => buttons.forEach((button) => button.click()));
    await expect(main).not.toContainText(/NaN|undefined|Infinity|\[object|could not be shown/);
    await expect(page.getByRole('alert')).toHaveCount(0);
    await check();
  }
  for (const screen of SCREENS) {
    await app.go(screen);
    await expect(page).toHaveTitle(new RegExp(`^${screen}`));
    await look();
    const tabs = main.locator('nav.tabs a');
    for (let position = 1; position < (await tabs.count()); position++) {
      await tabs.nth(position).click();
      await look();
    }
  }
}
