import { range, rollup } from 'd3-array';
import { describe, expect, it } from 'vitest';
import { seededRandom } from '../../../../../src/core/math/random';
import { examplesOf, sampleEqually } from '../../../../../src/core/scoring/published/examples';
import { NO_WORD_LISTS } from '../../../../../src/core/scoring/published/lists';
import { validatePipeline } from '../../../../../src/core/scoring/published/validate';
import { conceptRows } from '../../../../support/concept-class';
import { gradebookOf } from '../../../../support/gradebook';

const validate = (rows, types?) => validatePipeline(examplesOf(gradebookOf(rows), types), NO_WORD_LISTS, 1);
const sizes = (validation) => Object.fromEntries(validation.parts.map(({ name, answers }) => [name, answers]));

describe('sampleEqually', () => {
  it('cuts each type to the smallest, unless that one is tiny', () => {
    const items = Object.entries({ a: 50, b: 20, c: 3 }).flatMap(([type, count]) => range(count).map(() => ({ type })));
    const counts = rollup(
      sampleEqually(items, seededRandom(1)),
      ({ length }) => length,
      ({ type }) => type,
    );
    expect(Object.fromEntries(counts)).toEqual({ a: 20, b: 20, c: 3 });
  });
});

describe('validatePipeline', () => {
  it('trains on equal numbers of each type, and tests every other answer once', () => {
    const types = new Map([
      ['candle', 'burning'],
      ['log', 'burning'],
      ['nail', 'rusting'],
    ]);
    const { by, trainingSize, validations } = validate(conceptRows([...types.keys()], { students: 80 }), types);
    expect([by, trainingSize]).toEqual(['type', 120]);
    expect(sizes(validations.cross)).toEqual({ burning: 60, rusting: 60 });
    expect(sizes(validations.splitEqual)).toEqual({ burning: 20, rusting: 20 });
    expect(sizes(validations.splitRest)).toEqual({ burning: 80 });
    expect(sizes(validations.newPrompts)).toEqual({ burning: 160, rusting: 80 });
  });

  it('tells a model that carries over to new prompts from one that does not', () => {
    const rows = ['a', 'b', 'c'].flatMap((question) =>
      range(60).map((student) => [
        `s${student}`,
        question,
        `${student % 2 ? 'right' : 'wrong'}${question}`,
        student % 2,
      ]),
    );
    const { cross, newPrompts } = validate(rows).validations;
    for (const learner of ['svm', 'bayes']) {
      expect(cross!.overall[learner].kappa).toBeGreaterThan(0.95);
      expect(newPrompts!.overall[learner].accuracy).toBe(0.5);
    }
  });

  it('finds nothing in random marks', () => {
    const { validations } = validate(conceptRows(['candle', 'log', 'nail'], { students: 300, noise: 0.5 }));
    for (const name of ['cross', 'splitEqual', 'newPrompts']) {
      expect(Math.abs(validations[name].overall.svm.kappa)).toBeLessThan(0.15);
    }
  });

  it('has no new prompts to test with one question, and owes nothing to the order of the rows', () => {
    const rows = conceptRows(['candle']);
    expect(validate(rows).validations.newPrompts).toBeUndefined();
    expect(validate(rows.toReversed())).toEqual(validate(rows));
  });
});
