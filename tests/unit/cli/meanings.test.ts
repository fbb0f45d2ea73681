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

  // The first six coordinates from Python's onnxruntime and tokenizers. 8-bit rounding differs a little by processor.
  it.each([
    ['a sentence', SOIL, [0.001, 0.034, -0.034, 0.058, 0.051, 0.002]],
    ['accents and formulas', 'Café: H₂O + CO2 = 3/4 of it?', [0.007, 0.028, -0.037, 0.07, 0.048, -0.039]],
    ['a blank', '', [-0.094, 0.038, 0.005, 0.001, 0.043, 0.006]],
    [
      'an essay',
      'The current is shared between the bulbs. '.repeat(500),
      [0.034, -0.064, -0.049, 0.032, -0.028, 0.104],
    ],
  ])('agrees with Python on %s', async (_, text, expected) => {
    const vector = (await meaningsOf(text, SOIL, 'It is in the air that they take in')).get(text);
    expected.forEach((value, i) => expect(Math.abs(vector[i] - value)).toBeLessThan(0.01));
    expect(Math.hypot(...vector)).toBeCloseTo(1, 5);
  });

  it('finds a paraphrase with no word in common nearer than another idea', async () => {
    const texts = ['Trees feed on dirt', 'Plants eat soil', 'Bulbs share current'];
    const [dirt, soil, bulbs] = (await meaningsOf(...texts)).values();
    const cosine = (other) => dirt.reduce((total, value, i) => total + value * other[i], 0);
    expect(cosine(soil)).toBeGreaterThan(cosine(bulbs) + 0.3);
  });

  it('gives odd texts a unit vector', async () => {
    const meanings = await meaningsOf('🙂', '\ud800', '\0', '[SEP]', '9'.repeat(20_000), SOIL);
    for (const vector of meanings.values()) expect(Math.hypot(...vector)).toBeCloseTo(1, 5);
  });

  it('gives a text the same bits alone, among others, and on another thread', async () => {
    const alone = (await meaningsOf(SOIL)).get(SOIL);
    expect((await meaningsOf('air', SOIL, 'air')).get(SOIL)).toEqual(alone);

    const workerData = {
      texts: ['air', SOIL],
      next: new Int32Array(new SharedArrayBuffer(4)),
      vectors: new Float32Array(new SharedArrayBuffer(2 * alone.byteLength)),
    };
    await once(new Worker('./build/cli/encoder-thread.js', { workerData, execArgv: [] }), 'exit');
    expect(workerData.vectors.slice(alone.length)).toEqual(alone);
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
