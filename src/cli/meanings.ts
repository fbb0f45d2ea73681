import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import model from '../core/encoder/model.json' with { type: 'json' };
import { obstacleTo } from '../core/encoder/texts';
import { RUNTIME_NAME, type Encode, type Meanings } from '../core/encoder/types';
import type { Options } from './options';

// A clone has the first two; an installed package has only the built site.
const FOLDERS = ['public/encoder', 'node_modules/onnxruntime-web/dist', 'dist/encoder'];

const find = (name: string): URL | undefined =>
  FOLDERS.map((folder) => new URL(`../../${folder}/${name}`, import.meta.url)).find(existsSync);

async function start(): Promise<Encode | undefined> {
  const found = [RUNTIME_NAME, model.network.name, model.tokenizer.name].map(find);
  if (!found.every((file) => file !== undefined)) return undefined;
  const [runtime, network, tokenizer] = await Promise.all(found.map((file) => readFile(file)));
  const { startEncoder } = await import('../core/encoder/encoder');
  return startEncoder({ runtime, network, tokenizer });
}

let started: Promise<Encode | undefined> | undefined;

/** The texts' vectors. Undefined with `--words-only`, without the model, in another language, or over the limit. */
export async function meaningsFromOptions(
  options: Pick<Options, 'wordsOnly'>,
  texts: readonly string[],
): Promise<Meanings | undefined> {
  const distinct = options.wordsOnly ? [] : [...new Set(texts)];
  if (distinct.length === 0 || obstacleTo(distinct)) return undefined;
  const encode = await (started ??= start());
  if (!encode) return undefined;
  const meanings = new Map<string, Float32Array>();
  for (const text of distinct) meanings.set(text, await encode(text));
  return meanings;
}
