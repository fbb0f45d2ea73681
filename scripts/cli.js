// Runs the bundled command line, which starts several times faster than its source, and rebuilds it when stale.
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';

const root = join(import.meta.dirname, '..');
const bundle = join(root, 'build/cli/main.js');
const builtAt = statSync(bundle, { throwIfNoEntry: false })?.mtimeMs ?? 0;
const sources = ['src/cli', 'src/core', 'src/formats'].flatMap((folder) =>
  readdirSync(join(root, folder), { recursive: true, encoding: 'utf8' }).map((file) => join(folder, file)),
);

if ([...sources, 'package-lock.json'].some((file) => statSync(join(root, file)).mtimeMs > builtAt)) {
  await import('./build-cli.js');
}
await import(pathToFileURL(bundle).href);
