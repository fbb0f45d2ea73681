import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { beforeEach, describe, expect, it } from 'vitest';
import { embeddingFromOptions } from '../../../src/cli/embedding';
import { meaningsFromOptions } from '../../../src/cli/meanings';
import { HAS_MODEL, NO_MODEL } from '../../support/encoder';

const meaningsOf = (...texts) => meaningsFromOptions({ wordsOnly: false }, texts);
const SOIL = 'The plant gets its mass from the soil.';

it('gives none with --words-only, for no texts, or in another language', async () => {
  expect(await meaningsFromOptions({ wordsOnly: true }, [SOIL])).toBeUndefined();
  expect(await meaningsOf()).toBeUndefined();
  expect(await meaningsOf('La plante la prend dans le sol')).toBeUndefined();
});

it.runIf(!HAS_MODEL)('gives none without the model, and refuses it as an embedding', async () => {
  expect(await meaningsOf(SOIL)).toBeUndefined();
  await expect((await embeddingFromOptions({ embedding: 'minilm' })).embed([SOIL])).rejects.toThrow(/not installed/);
});

describe('with the model', () => {
  beforeEach(({ skip }) => skip(!HAS_MODEL, NO_MODEL));

  it('finds a paraphrase with no word in common nearer than another idea', async () => {
    const texts = ['Trees feed on dirt', 'Plants eat soil', 'Bulbs share current'];
    const [dirt, soil, bulbs] = (await meaningsOf(...texts)).values();
    const cosine = (other) => dirt.reduce((total, value, i) => total + value * other[i], 0);
    expect(cosine(soil)).toBeGreaterThan(cosine(bulbs) + 0.3);
  });

  it('gives odd texts a unit vector', async () => {
    const meanings = await meaningsOf('🙂', '', '\ud800', '\0', '[SEP]', '9'.repeat(20_000), SOIL);
    for (const vector of meanings.values()) expect(Math.hypot(...vector)).toBeCloseTo(1, 5);
  });

  it('gives a text the same bits alone, among others, and on another thread', async () => {
    const alone = (await meaningsOf(SOIL)).get(SOIL);
    expect((await meaningsOf('air', SOIL, 'air')).get(SOIL)).toEqual(alone);

    const workerData = {
      shares: [['air'], ['water', SOIL]],
      next: new Int32Array(new SharedArrayBuffer(4)),
      vectors: new Float32Array(new SharedArrayBuffer(3 * alone.byteLength)),
    };
    await once(new Worker('./build/cli/encoder-thread.js', { workerData, execArgv: [] }), 'exit');
    expect(workerData.vectors.slice(2 * alone.length)).toEqual(alone);
  });

  it('serves as an embedding', async () => {
    const { count, dimension, values } = await (
      await embeddingFromOptions({ embedding: 'minilm' })
    ).embed([SOIL, 'air']);
    expect([count, dimension]).toEqual([2, 40]);
    expect(Math.abs(values[0])).toBeGreaterThan(0.3);
    expect(values[dimension]).toBeCloseTo(-values[0]);
  });
});
