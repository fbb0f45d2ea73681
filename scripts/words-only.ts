import type { BrowserContext } from '@playwright/test';

/** Turns meaning off, as Settings does, in every page that the context opens. */
export async function useWordsOnly(context: BrowserContext): Promise<void> {
  await context.addInitScript(() => location.protocol === 'http:' && localStorage.setItem('meaning', 'off'));
}
