import type { Page } from '@playwright/test';

/** Every screen of a quiz, and each of its tabs, by address. */
export const TOUR = [
  'overview',
  'sort',
  'question',
  'across',
  'across/broad',
  'marking',
  'marking/-/review',
  'marking/-/export',
  'topics',
  'students',
  'students/groups',
  'students/slips',
  'present',
  'present/sheet',
  'accuracy',
];

const QUIET_MS = 600;

/** Waits until no job shows as running. Accuracy fills in its repeats for long after its verdict. */
export async function settled(page: Page): Promise<void> {
  await page.evaluate(
    (quiet) =>
      new Promise<void>((resolve) => {
        let since = performance.now();
        const timer = setInterval(() => {
          const isBusy =
            document.querySelector('[role=status] progress') &&
            !document.querySelector('[aria-label="What it means"] h2');
          if (isBusy || !document.querySelector('main h1')) since = performance.now();
          if (performance.now() - since < quiet) return;
          clearInterval(timer);
          resolve();
        }, 20);
      }),
    QUIET_MS,
  );
}

/** Opens one of the open quiz's screens, and gives the seconds until its work is done. */
export async function visit(page: Page, screen: string): Promise<number> {
  const start = performance.now();
  await page.evaluate((path) => (location.hash = location.hash.replace(/(quiz\/[^/]+\/).*/, `$1${path}`)), screen);
  await settled(page);
  return (performance.now() - start - QUIET_MS) / 1000;
}
