import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { InputError } from '../../core/errors';
import type { Options } from '../options';
import { serveSite } from '../site';

/** The browser stores classes per port, so this one is never swapped for a free one. */
const DEFAULT_PORT = 4173;
const OPENERS: Partial<Record<NodeJS.Platform, string>> = { darwin: 'open', win32: 'explorer' };

export async function run({ port = DEFAULT_PORT, open }: Options): Promise<void> {
  // The bundle lies in build/cli.
  const { url } = await serveSite(join(import.meta.dirname, '../../dist'), { port }).catch((error) => {
    if (error.code !== 'EADDRINUSE') throw error;
    throw new InputError(`Port ${port} is in use. Reteach may be running already; if not, choose another with --port.`);
  });
  console.log(`Reteach is at ${url} (Ctrl+C stops it)`);
  if (!open) return;
  spawn(OPENERS[process.platform] ?? 'xdg-open', [url], { stdio: 'ignore' }).on('error', () =>
    console.log('Open that address in your browser.'),
  );
}
