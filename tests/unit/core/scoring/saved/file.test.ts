import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { readScorer, writeScorer } from '../../../../../src/core/scoring/saved/file';
import { savedScorer } from '../../../../../src/core/scoring/saved/scorer';
import { predictTexts } from '../../../../support/concept-class';

const FILE = readFileSync('tests/fixtures/v1/scorer.json', 'utf8');

function changed(change) {
  const json = JSON.parse(FILE);
  change(json);
  return JSON.stringify(json);
}

describe('a version 1 scorer file', () => {
  it('opens whole, also after an editor has re-saved it', () => {
    expect(writeScorer(readScorer(FILE))).toBe(FILE);
    expect(readScorer(`\ufeff${JSON.stringify(JSON.parse(FILE), null, 2)}`)).toEqual(readScorer(FILE));
  });

  it('gives the suggestions that it gave when it was saved', async () => {
    const texts = ['The atoms are only rearranged', 'Gas carries mass away', 'Mass isn’t conserved'];
    const predictions = await predictTexts(savedScorer(readScorer(FILE)), texts, { max: 2 });
    expect(predictions.map(({ score }) => score)).toEqual([2, 1, 0]);
    expect(predictions.map(({ probability: p }) => Math.log(p / (1 - p)).toFixed(2))).toEqual([
      '6.44',
      '-6.50',
      '-7.57',
    ]);
  });
});

describe('readScorer', () => {
  it.each([
    ['a newer file', changed((json) => Object.assign(json, { version: 2, model: null })), 'newer Reteach'],
    ['one cut short', FILE.slice(0, FILE.length / 2), 'damaged'],
    ['a changed weight', changed(({ model }) => (model.levels[0].weights[5] += 0.1)), 'damaged'],
    ['a missing weight', changed(({ model }) => model.levels[1].weights.pop()), 'damaged'],
    ['no levels', changed(({ model }) => (model.levels = [])), 'damaged'],
    ['an empty file', '', 'not a scorer file'],
    ['other JSON', 'null', 'not a scorer file'],
    ['a quiz', 'student,question,answer\n', 'not a scorer file'],
  ])('refuses %s', (_, text, cause) => {
    expect(() => readScorer(text)).toThrow(
      expect.objectContaining({ name: 'InputError', message: expect.stringContaining(cause) }),
    );
  });
});
