import { writeFileSync } from 'node:fs';
// Playwright drives only its own build of Firefox; Puppeteer drives the one that people have.
import { launch } from 'puppeteer-core';
import { FIREFOX } from '../../scripts/browser.js';
import { csvFile, expect, test } from './app';
import { energyQuiz } from './quizzes';

test('the main journey in Firefox, ending offline', async ({ site }, testInfo) => {
  test.skip(!FIREFOX, 'There is no Firefox on the path, nor in FIREFOX_PATH.');
  test.slow();
  const file = testInfo.outputPath('Energy.csv');
  const rows = energyQuiz().map((row, position) => (position === 0 ? { ...row, score: '' } : row));
  writeFileSync(file, csvFile('', rows).buffer);

  const browser = await launch({
    browser: 'firefox',
    executablePath: FIREFOX,
    defaultViewport: { width: 1366, height: 768 },
  });
  try {
    const page = await browser.newPage();
    const faults = [];
    page.on('pageerror', (error) => faults.push(error.message));
    const shows = (text) => expect.poll(() => page.evaluate(() => document.body.innerText)).toMatch(text);
    const click = (selector, text) => page.locator(`${selector}::-p-text(${text})`).click();

    await page.goto(site.url);
    await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
    await (await page.waitForSelector('input[type=file]')).uploadFile(file);
    await shows(/6 of 18 students.*sun/is);
    await click('a', 'See all 6');
    await page.waitForSelector('figure circle[data-tip]');
    await click('button', 'Rename');
    await page.locator('dialog input').fill('Sunlight powers muscles');
    await page.keyboard.press('Enter');
    await click('a', 'Marking');
    await page.waitForSelector('[aria-label="Give 0"]');
    await page.keyboard.press('0');
    await shows(/18 of 18 marked/);
    await shows(/Saved/);

    site.stop();
    await page.reload();
    await click('a', 'Overview');
    await shows(/Sunlight powers muscles.*Nothing is left to mark/s);
    await click('a', 'Starter');
    await click('button', 'Show the class');
    await shows(/6 of us thought:\s+Sunlight powers muscles/);
    expect(faults).toEqual([]);
  } finally {
    await browser.close();
  }
});
