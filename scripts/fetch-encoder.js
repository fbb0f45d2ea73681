// Puts the sentence encoder in public/encoder, where it is missing or damaged: the hub's model with our tuning applied.
// Failing to is no reason to stop a build.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { STOCK_FOLDER, tuned } from './encoder/tuning.js';

/** @typedef {{ folder: string, name: string, bytes: number, sha256: string }} ModelFile */

const MOST_SILENCE_MS = 5000;
const { RETEACH_ENCODER: source, HF_ENDPOINT: hub = 'https://huggingface.co' } = process.env;
const model = JSON.parse(readFileSync(join(import.meta.dirname, '../src/core/vectors/encoder/model.json'), 'utf8'));
const target = 'public/encoder';

/** @type {(file: ModelFile, bytes: Buffer) => boolean} */
const matches = ({ sha256 }, bytes) => createHash('sha256').update(bytes).digest('hex') === sha256;

/** @param {ModelFile} file */
async function download({ folder, name }) {
  const silence = new AbortController();
  const timer = setTimeout(() => silence.abort(new Error('no answer')), MOST_SILENCE_MS).unref();
  const url = `${hub}/${posix.join(model.repository, 'resolve', model.commit, folder, name)}`;
  const response = await fetch(url, { signal: silence.signal });
  if (!response.ok || !response.body) throw new Error(`HTTP ${response.status}`);
  const chunks = [];
  for await (const chunk of response.body) {
    chunks.push(chunk);
    timer.refresh();
  }
  return Buffer.concat(chunks);
}

/** @type {(file: ModelFile, from: string) => Buffer} */
function copy({ folder, name }, from) {
  const path = [join(from, name), join(from, folder, name)].find(existsSync);
  if (!path) throw new Error(`it holds no ${name}`);
  return readFileSync(path);
}

/** @type {(file: ModelFile, folder: string) => Buffer | undefined} */
function intact(file, folder) {
  const bytes = existsSync(join(folder, file.name)) ? readFileSync(join(folder, file.name)) : undefined;
  return bytes && matches(file, bytes) ? bytes : undefined;
}

/** @type {(file: ModelFile, folder: string, bytes: Buffer) => Buffer} */
function keep(file, folder, bytes) {
  if (!matches(file, bytes)) throw new Error(`${file.name} has the wrong checksum`);
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, file.name), bytes);
  return bytes;
}

/** @param {ModelFile} file */
async function obtain(file) {
  const held = intact(file, STOCK_FOLDER) ?? intact(file, target);
  if (!held && source === 'skip') return undefined;
  return keep(file, STOCK_FOLDER, held ?? (source ? copy(file, source) : await download(file)));
}

async function obtainNetwork() {
  const ready = intact(model.network, target) ?? (source && intact(model.network, source));
  if (ready) return ready;
  const stock = await obtain(model.stock);
  return stock && tuned(stock);
}

/** Whatever else lay there would be built into the site. */
function clearTarget() {
  const kept = [model.tokenizer, model.network].filter((file) => intact(file, target)).map(({ name }) => name);
  const others = existsSync(target) ? readdirSync(target).filter((name) => !kept.includes(name)) : [];
  for (const name of others) rmSync(join(target, name), { recursive: true });
}

async function provide() {
  try {
    const tokenizer = await obtain(model.tokenizer);
    const network = await obtainNetwork();
    if (!tokenizer || !network) return;
    keep(model.network, target, network);
    keep(model.tokenizer, target, tokenizer);
  } finally {
    clearTarget();
  }
}

try {
  if (!intact(model.tokenizer, target) || !intact(model.network, target)) await provide();
} catch (error) {
  const { message, cause } = /** @type {Error & { cause?: { code?: string } }} */ (error);
  console.warn(
    `Could not get the sentence encoder from ${source || hub} (${cause?.code ?? message}), so Reteach will use words alone.`,
  );
  // A name look-up that hangs would keep the process alive.
  process.exit();
}
