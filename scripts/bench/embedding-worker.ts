import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { JSHandle, Page } from '@playwright/test';
import type * as Comlink from 'comlink';
import type { EmbeddingApi } from '../../src/workers/embedding.worker';

export interface DrivenWorker {
  api: Comlink.Remote<EmbeddingApi>;
  proxy: typeof Comlink.proxy;
}

/** Starts the built app's embedding worker in a page, for calls that name a backend. */
export async function startEmbeddingWorker(page: Page): Promise<JSHandle<DrivenWorker>> {
  const script = readdirSync('dist/assets').find((name) => name.startsWith('embedding.worker'));
  await page.evaluate(readFileSync(createRequire(import.meta.url).resolve('comlink'), 'utf8'));
  return page.evaluateHandle(
    `({ api: Comlink.wrap(new Worker('assets/${script}', { type: 'module' })), proxy: Comlink.proxy })`,
  );
}
