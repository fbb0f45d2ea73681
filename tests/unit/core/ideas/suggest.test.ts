import { describe, expect, it } from 'vitest';
import { suggestIdeas } from '../../../../src/core/ideas/suggest';
import { seededRandom, shuffled } from '../../../../src/core/math/random';
import { gradebookOf } from '../../../support/gradebook';
import { evolutionRows, isOnPurpose } from '../../../support/evolution-quiz';

const named = (rows = evolutionRows()) =>
  rows.map((row) => (row[1] === 'moths' && ['s0', 's1'].includes(row[0]) ? [...row, { ideas: ['purpose'] }] : row));
const suggest = (rows, questions) => suggestIdeas(gradebookOf(rows, questions), []);
const forStudent = (student, rows, questions) =>
  suggest([...named(), ...rows], questions).filter((found) => found.student === student);

describe('suggestIdeas', () => {
  it('finds the idea under the other questions, misspelt too, and nothing else', () => {
    const suggestions = suggest(named());
    expect(suggestions).toHaveLength(12);
    expect(
      suggestions.every((found) => isOnPurpose(found) && found.idea === 'purpose' && found.question !== 'moths'),
    ).toBe(true);
    expect(suggestions[0].words).toEqual(['wanted', 'change', 'time']);
    expect(suggest(shuffled(named(), seededRandom(1)))).toEqual(suggestions);
  });

  it('learns from another quiz, even under a question with the same id', () => {
    expect(suggestIdeas(gradebookOf(evolutionRows()), [gradebookOf(named())])).toHaveLength(18);
  });

  it.each([
    ['marked wrong', 0, {}, 1],
    ['unmarked', null, {}, 1],
    ['marked right', 1, {}, 0],
    ['set apart', 0, { apart: true }, 0],
    ['under another idea', 0, { ideas: ['other'] }, 0],
  ])('takes a like answer that is %s into account', (_, score, more, count) => {
    expect(forStudent('new', [['new', 'finches', 'They wanted to change', score, more]])).toHaveLength(count);
  });

  it('leaves an unmarked answer that is more like the model answer', () => {
    const rows = [['new', 'voters', 'They wanted to change the law']];
    expect(forStudent('new', rows)).toHaveLength(1);
    expect(forStudent('new', rows, { voters: { reference: 'Voters wanted to change the law.' } })).toEqual([]);
  });

  it('has nothing to suggest from right answers, or from none', () => {
    expect(suggest(named().map((row) => (row[4] ? [...row.slice(0, 3), 1, row[4]] : row)))).toEqual([]);
    expect(suggest([])).toEqual([]);
  });
});
