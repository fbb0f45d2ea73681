import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join, sep } from 'node:path';
import * as tf from '@tensorflow/tfjs';
import { setWasmPaths } from '@tensorflow/tfjs-backend-wasm';

/** The bundle has its WebAssembly beside it, since an installed package has no node_modules. */
function wasmFolder(): string {
  const bundled = join(import.meta.dirname, 'tensorflow');
  return existsSync(bundled)
    ? bundled
    : dirname(createRequire(import.meta.url).resolve('@tensorflow/tfjs-backend-wasm'));
}

/** Starts TF.js on WebAssembly, its fastest backend in Node without a native add-on. */
export async function startTensorFlow(): Promise<void> {
  tf.enableProdMode();
  setWasmPaths(wasmFolder() + sep);
  await tf.setBackend('wasm');
}
