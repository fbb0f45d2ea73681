// Applies what we trained to the hub's network. `tuning.py` writes the file, and gives its layout.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';

/** Where the hub's own files are kept, outside the site. */
export const STOCK_FOLDER = 'build/stock-encoder';

/** @param {Buffer} stock */
export function tuned(stock) {
  const tuning = gunzipSync(readFileSync(join(import.meta.dirname, 'tuning.gz')));
  const headerEnd = tuning.indexOf('\n');
  const network = tuning.subarray(headerEnd + 1);
  for (const [from, to, length] of JSON.parse(tuning.toString('utf8', 0, headerEnd))) {
    for (let i = 0; i < length; i++) network[to + i] += stock[from + i];
  }
  return network;
}
