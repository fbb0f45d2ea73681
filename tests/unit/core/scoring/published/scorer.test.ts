import { mean, range } from 'd3-array';
import { describe, expect, it } from 'vitest';
import { NO_WORD_LISTS } from '../../../../../src/core/scoring/published/lists';
import { svmScorer } from '../../../../../src/core/scoring/published/scorer';
import { accuracyOn, conceptRows, unmarked } from '../../../../support/concept-class';
import { gradebookOf } from '../../../../support/gradebook';

const scorer = svmScorer(NO_WORD_LISTS);
const marked = (count, text, score) => range(count).map((at) => [`${text}${at}`, 'q', text, score]);

describe('svmScorer', () => {
  it('scores a new prompt, about as surely as it is right, in any row order', async () => {
    const fresh = conceptRows(['tablet'], { students: 300, noise: 0.1, seed: 2 });
    const rows = [...conceptRows(['candle', 'log'], { students: 150, noise: 0.1 }), ...unmarked(fresh)];
    const predictions = await scorer(gradebookOf(rows), 1);
    const accuracy = accuracyOn(fresh, predictions);
    expect(accuracy).toBeGreaterThan(0.7);
    expect(Math.abs(mean(predictions, ({ probability: p }) => Math.max(p, 1 - p))! - accuracy)).toBeLessThan(0.08);
    expect((await scorer(gradebookOf(rows.toReversed()), 1)).toReversed()).toEqual(predictions);
  });

  it('suggests the teacher’s own steps, and nothing for a blank', async () => {
    const texts = ['magic', 'heat', 'heat expands', 'idk'];
    const rows = [0, 1.5, 3].flatMap((score, at) => marked(60, texts[at], score));
    const gradebook = gradebookOf([...rows, ...texts.map((text) => [text, 'q', text])], { q: { max: 3 } });
    expect((await scorer(gradebook, 1)).map(({ score }) => score)).toEqual([0, 1.5, 3, 0]);
  });

  it('reads a word by the teacher’s dictionary', async () => {
    const gradebook = gradebookOf([...marked(40, 'breaks', 1), ...marked(60, 'forms', 0), ['x', 'q', 'cleaves']]);
    const scoreAs = async (word) =>
      (await svmScorer({ ...NO_WORD_LISTS, replacements: new Map([['cleaves', word]]) })(gradebook, 1))[0].score;
    expect([await scoreAs('breaks'), await scoreAs('forms')]).toEqual([1, 0]);
  });

  it.each([
    ['nothing marked', [], 0],
    ['one mark', marked(1, 'heat', 1), 1],
    ['all alike', marked(30, 'heat', 1), 1],
    ['only stop words', [...marked(3, 'the', 0), ...marked(1, 'it', 1)], 0],
  ])('holds back, but still predicts, with %s', async (_, rows, score) => {
    const [prediction] = await scorer(gradebookOf([...rows, ['x', 'q', 'heat']]), 1);
    expect(prediction).toMatchObject({ score, heldBack: true });
    expect(prediction.probability).toBeGreaterThan(0);
    expect(prediction.probability).toBeLessThan(1);
  });

  it('has nothing to say of an empty gradebook', async () => {
    expect(await scorer(gradebookOf([]), 1)).toEqual([]);
  });
});
