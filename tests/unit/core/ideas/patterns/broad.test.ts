import { range } from 'd3-array';
import { describe, expect, it } from 'vitest';
import { broadPatterns } from '../../../../../src/core/ideas/patterns/broad';
import { candidatesOf } from '../../../../../src/core/ideas/patterns/candidates';
import { writtenPart } from '../../../../../src/core/ideas/written';
import { seededRandom } from '../../../../../src/core/math/random';
import { gradebookOf } from '../../../../support/gradebook';
import { evolutionRows, isOnPurpose } from '../../../../support/evolution-quiz';

const written = writtenPart(gradebookOf(evolutionRows()));

/** Noise, in which the planted idea and the other mistakes each lie far along an axis of their own. */
function plantedVectors() {
  const random = seededRandom(1);
  const values = written.answers.flatMap((answer) =>
    [0, 1, 2].map((axis) => random() + (answer.misconception && axis === Number(isOnPurpose(answer)) ? 4 : 0)),
  );
  return { count: written.answers.length, dimension: 3, values: Float32Array.from(values) };
}

describe('broadPatterns', () => {
  it('believes the candidate that shares a wording, and says who is prone to it', () => {
    const { clear, chances } = broadPatterns({ written, vectors: plantedVectors(), ideas: [] });
    expect(clear.map(({ name, answers }) => [name, answers.length])).toEqual([['‘wanted to change’', 18]]);
    expect([...chances.keys()]).toEqual([clear[0].key]);
    const { students } = chances.get(clear[0].key);
    expect(students.get('s0')).toBeGreaterThan(0.6);
    expect(students.get('s20')).toBeLessThan(0.2);
  });

  it('gives a named idea its own estimates, and does not find it again', () => {
    const answers = written.answers.filter((answer) => isOnPurpose(answer) && answer.question !== 'moths');
    const { clear, chances } = broadPatterns({
      written,
      vectors: plantedVectors(),
      ideas: [{ key: 'purpose', answers }],
      k: 3,
    });
    expect(clear).toEqual([]);
    const { questions } = chances.get('purpose');
    expect(questions.get('finches')).toBeGreaterThan(0.18);
    expect(questions.get('moths')).toBeLessThan(0.1);
  });
});

describe('candidatesOf', () => {
  /** A fit of 20 answers, in which `first` says which go to the first of two misconceptions. */
  const fit = (first) => ({
    k: 2,
    indicators: Float32Array.from(range(20).flatMap((row) => (first(row) ? [1, 0] : [0, 1]))),
  });
  const halves = fit((row) => row < 10);
  const believed = (second, rows) =>
    candidatesOf(halves, second, 0, [{ phrase: 0, rows }]).map(({ misconception }) => misconception);

  it.each([
    ['a second chain finds it, under either number', fit((row) => row >= 9), range(6), true],
    ['a second chain sorts otherwise', fit((row) => row % 2), range(6), false],
    ['few of its answers share the wording', halves, range(4), false],
    ['the wording lies as much outside it', halves, range(4, 16), false],
  ])('judges a candidate where %s', (_, second, rows, verdict) =>
    expect(believed(second, rows)).toEqual(verdict ? [0] : []),
  );
});
