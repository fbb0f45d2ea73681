import { readdirSync, readFileSync } from 'node:fs';
import { sum } from 'd3-array';
import { beforeEach, expect, it } from 'vitest';
import { hasStock, startStock } from '../../../../../scripts/encoder/stock';
import { readEncoder } from '../../../../../src/cli/encoder';
import { startEncoder } from '../../../../../src/core/vectors/encoder/encoder';
import trained from '../../../../fixtures/encoder-vectors.json';
import { HAS_MODEL, NO_MODEL } from '../../../../support/encoder';
import { TWINS } from './twins';

const encode = HAS_MODEL ? await startEncoder(readEncoder()) : undefined;
const cosine = (a, b) => sum(a, (value, i) => value * b[i]);

beforeEach(({ skip }) => skip(!HAS_MODEL, NO_MODEL));

it('gives the vectors that the training script gave, where the stock model does not', async ({ skip }) => {
  const texts = trained.map(([text]) => text);
  const agreements = (vectors) => vectors.map((vector, row) => cosine(vector, trained[row][1]));
  // The rest is the rounding to 8 bits.
  expect(Math.min(...agreements(await encode(texts)))).toBeGreaterThan(0.98);

  skip(!hasStock(), NO_MODEL);
  expect(Math.min(...agreements(await (await startStock())(texts)))).toBeLessThan(0.9);
});

it('puts a paraphrase nearer than a twin, in sentences that it was not trained on', async ({ skip }) => {
  const folder = 'scripts/encoder/answers';
  const lines = readdirSync(folder).flatMap((name) => readFileSync(`${folder}/${name}`, 'utf8').split('\n'));
  const training = new Set(lines.map((line) => line.slice(2).trim().toLowerCase().replace(/\.$/, '')));
  expect(training.size).toBeGreaterThan(12_000);
  expect(TWINS.flat().filter((text) => training.has(text))).toEqual([]);

  async function parted(encoder) {
    const isParted = [];
    for (const texts of TWINS) {
      const [claim, paraphrase, twin] = await encoder(texts);
      isParted.push(cosine(claim, paraphrase) > cosine(claim, twin));
    }
    return sum(isParted);
  }
  expect(await parted(encode)).toBeGreaterThanOrEqual(TWINS.length / 2);
  skip(!hasStock(), NO_MODEL);
  expect(await parted(await startStock())).toBeLessThan(TWINS.length / 4);
});

it('gives a text the same bits alone, beside texts of its length, and across runs', async () => {
  const texts = Array.from({ length: 70 }, (_, n) => (n % 3 ? `it is ${n} times as heavy` : `${n} of them`));
  const together = await encode(texts);
  for (const row of [0, 1, 35, 68, 69]) expect(together[row]).toEqual((await encode([texts[row]]))[0]);
  expect(new Set(together.map(String)).size).toBe(texts.length);
});
