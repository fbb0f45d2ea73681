import { cpSync, rmSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { thirdPartyNotices } from './notices.js';

const root = new URL('..', import.meta.url);
rmSync(new URL('build/cli', root), { recursive: true, force: true });
const { metafile } = await build({
  absWorkingDir: fileURLToPath(root),
  entryPoints: ['src/cli/main.ts', 'src/cli/encoder-thread.ts'],
  outdir: 'build/cli',
  bundle: true,
  splitting: true,
  platform: 'node',
  format: 'esm',
  target: 'node20',
  metafile: true,
  logLevel: 'error',
  // CommonJS packages, TF.js among them, expect these.
  banner: {
    js: `import { createRequire as requireFrom } from 'node:module';
const require = requireFrom(import.meta.url), __dirname = import.meta.dirname, __filename = import.meta.filename;`,
  },
});
for (const name of ['tfjs-backend-wasm.wasm', 'tfjs-backend-wasm-simd.wasm']) {
  cpSync(
    new URL(`node_modules/@tensorflow/tfjs-backend-wasm/dist/${name}`, root),
    new URL(`build/cli/tensorflow/${name}`, root),
  );
}
const bundled = Object.keys(metafile.inputs).filter((file) => file.startsWith('node_modules/'));
writeFileSync(
  new URL('build/cli/third-party-notices.txt', root),
  thirdPartyNotices(bundled.map((file) => `${fileURLToPath(root).replaceAll('\\', '/')}${file}`)),
);
