import { chromium, type Browser, type Page } from '@playwright/test';
import { serveSite } from '../../src/cli/site';
import { LAUNCH_OPTIONS } from '../browser.js';
import { useWordsOnly } from '../words-only';

/** A quote or a title on one of the Overview's cards. Answers that are all alike have no quote. */
export const FINDING = 'main blockquote, main li > h3';

/** Runs `work` with a fresh browser and the address of the built app. */
export async function withBrowser<Result>(work: (browser: Browser, url: string) => Promise<Result>): Promise<Result> {
  const site = await serveSite('dist');
  const browser = await chromium.launch(LAUNCH_OPTIONS);
  try {
    return await work(browser, site.url);
  } finally {
    await browser.close();
    site.stop();
  }
}

/** Runs `work` on the built app's Start screen, in a fresh browser with nothing stored. */
export function withApp<Result>(work: (page: Page) => Promise<Result>, { wordsOnly = true } = {}): Promise<Result> {
  return withBrowser(async (browser, url) => {
    const page = await browser.newPage({ viewport: { width: 1366, height: 768 }, serviceWorkers: 'block' });
    page.setDefaultTimeout(300_000);
    if (wordsOnly) await useWordsOnly(page.context());
    await page.goto(url, { waitUntil: 'networkidle' });
    const result = await work(page);
    // A job that failed would pass for a quick one.
    const [problem] = await page.getByRole('alert').allInnerTexts();
    if (problem) throw new Error(problem);
    return result;
  });
}

/** Waits for an element frame by frame; Playwright's own waits look too seldom to time by. */
export async function shown(page: Page, selector: string): Promise<void> {
  await page.waitForFunction((wanted) => document.querySelector(wanted) !== null, selector);
}

/** A teacher moves the pointer and takes a while to pick a file, which the app uses to get ready. */
export async function browse(page: Page): Promise<void> {
  await page.mouse.move(600, 360);
  await page.waitForTimeout(2000);
}

/** Chooses a file, and waits for the Overview. */
export async function openFile(page: Page, file: string): Promise<void> {
  await page.locator('input[type=file]').first().setInputFiles(file);
  await shown(page, 'nav [aria-current][href$="overview"]');
}

export async function goTo(page: Page, screen: string): Promise<void> {
  await page.getByRole('navigation', { name: 'Screens' }).getByRole('link', { name: screen, exact: true }).click();
}

/** Gives one answer of the open quiz no marks, and waits until that is stored. */
export async function markOne(page: Page): Promise<void> {
  await goTo(page, 'Marking');
  await shown(page, '[aria-label=Answer]');
  await page.keyboard.press('0');
  await shown(page, 'button[aria-label=Undo]:enabled');
  await page.getByRole('banner').getByText('Saved', { exact: true }).waitFor();
}

/** The longest time, in seconds, for which the page could not respond while `work` ran. */
export async function longestFreeze(page: Page, work: () => Promise<unknown>): Promise<number> {
  const longest = await page.evaluateHandle(() => {
    const seen = { milliseconds: 0 };
    new PerformanceObserver((tasks) => {
      for (const { duration } of tasks.getEntries()) seen.milliseconds = Math.max(seen.milliseconds, duration);
    }).observe({ type: 'longtask' });
    return seen;
  });
  await work();
  return longest.evaluate(({ milliseconds }) => milliseconds / 1000);
}
