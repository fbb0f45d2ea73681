import { mean, range } from 'd3-array';
import { describe, expect, test } from 'vitest';
import { simulatedMarks } from '../../../../scripts/measure/simulated-marks';
import { groupQuestions, poolAssessments } from '../../../../src/core/topics/input';
import { TOPIC_METHODS } from '../../../../src/core/topics/methods/all';
import { correlations } from '../../../../src/core/topics/similarity';
import { filledRows, poolScores } from '../../../../src/core/topics/table';
import { marksOf, sortedGroups } from '../../../support/marks';

function run(method, gradebook, k, seed = 1) {
  const input = poolAssessments([gradebook]);
  const { groups, certainty } = groupQuestions(input, method, k, seed);
  return { certainty, groups: groups.map((group) => group.map((question) => input.questions[question].id)) };
}

const CLEAR = { students: 300, questions: 12, topics: 3, related: 0, sharpness: 4, partialCredit: 0.4, gaps: 0.1 };

describe.each(Object.entries(TOPIC_METHODS))('%s', (name, method) => {
  // Raw marks share a first singular vector, and lie near each other by difficulty. So SVD and k-means need
  // students who each know one topic at most, and topics of unequal size.
  const specialists = marksOf(
    range(80).map((student) =>
      range(12).map((question) => Number([0, 0, 0, 0, 0, 1, 1, 1, 1, 2, 2, 2][question] === student % 4)),
    ),
  );

  test('recovers planted topics', () => {
    expect(sortedGroups(run(method, specialists, 3).groups)).toEqual(['q0 q1 q2 q3 q4', 'q10 q11 q9', 'q5 q6 q7 q8']);
  });

  if (!['svd', 'kmeans'].includes(name)) {
    test('recovers them through noise, gaps and partial credit', () => {
      const { gradebook, planted } = simulatedMarks({ ...CLEAR, difficulties: 0.2 });
      expect(sortedGroups(run(method, gradebook, 3).groups)).toEqual(sortedGroups(planted));
    });
  }

  test('gives the same result for the same seed, whatever the order of rows', () => {
    const { gradebook } = simulatedMarks({ students: 25, questions: 10, topics: 1, gaps: 0.1 });
    const reversed = Object.fromEntries(Object.entries(gradebook).map(([part, rows]) => [part, rows.toReversed()]));
    expect(run(method, reversed, 3, 7)).toEqual(run(method, gradebook, 3, 7));
  });

  test.each([
    ['no answers', []],
    ['one student', [[1, 0, 1]]],
    ['everyone right', range(5).map(() => [1, 1, 1])],
    ['nothing marked', range(5).map(() => [null, null])],
  ])('makes no groups of %s', (_, rows) => {
    expect(run(method, marksOf(rows), 2).groups).toEqual([]);
  });

  test.each([
    ['identical questions', range(6).map((student) => range(4).map(() => student % 2))],
    [
      'two students',
      [
        [1, 0, 1, 0],
        [0, 1, 1, 1],
      ],
    ],
    [
      'no takers in common',
      [
        [1, undefined],
        [0, undefined],
        [undefined, 1],
        [undefined, 0],
      ],
    ],
    [
      'penalties and bonuses',
      [
        [-1, 2, 0],
        [3, -0.5, 1],
        [0, 0, -2],
      ],
    ],
  ])('copes with %s and any number of groups', (_, rows) => {
    for (const k of [1, 2, 9]) {
      const { groups, certainty } = run(method, marksOf(rows), k);
      expect(groups.length).toBeLessThanOrEqual(k);
      if (name !== 'qmatrix') expect(groups.length).toBeGreaterThan(0);
      expect(certainty.filter((value) => !(value >= 0 && value <= 1))).toEqual([]);
    }
  });

  test('leaves out a question that everyone got right', () => {
    const { groups, certainty } = run(method, marksOf(range(8).map((s) => [1, s % 2, s % 2, Number(s < 4)])), 2);
    expect(groups.flat()).not.toContain('q0');
    expect(certainty[0]).toBe(0);
  });
});

test('the default is surer of real topics than of groups in noise', () => {
  const certainty = (plan) => mean(run(TOPIC_METHODS.default, simulatedMarks(plan).gradebook, 3).certainty);
  expect(certainty(CLEAR)).toBeGreaterThan(0.95);
  expect(certainty({ students: 30, questions: 18, topics: 1 })).toBeLessThan(0.7);
});

test('the published methods refuse what would take too long', () => {
  const { gradebook } = simulatedMarks({ students: 12, questions: 400, topics: 2 });
  expect(() => run(TOPIC_METHODS.svd, gradebook, 2)).toThrow('at most 300 questions');
  expect(() => run(TOPIC_METHODS.qmatrix, simulatedMarks(CLEAR).gradebook, 11)).toThrow('at most 10 topics');
});

describe('a question not taken', () => {
  test('has no mark, and gets the mean where a method needs one', () => {
    const table = poolScores([
      marksOf(
        [
          [2, 1],
          [1, 0],
          [undefined, 1],
          [null, 0],
        ],
        { q0: { max: 2 } },
      ),
    ]);
    expect([...table.columns[0].values]).toEqual([1, 0.5]);
    expect([...filledRows(table)[0]]).toEqual([1, 0.5, 0.75, 0.75]);
  });

  test('adds nothing to a correlation', () => {
    // As zeros, the last two rows would turn −1 into 0 or more.
    const rows = [
      [1, 0, 1],
      [0, 1, 1],
      [undefined, undefined, 0],
      [null, null, 1],
    ];
    expect(correlations(poolScores([marksOf(rows)])).values[1]).toBeCloseTo(-1);
  });

  test('does not make a topic of each version of a test', () => {
    const { gradebook, planted } = simulatedMarks({ ...CLEAR, students: 900, questions: 18, gaps: 0 });
    const number = (id) => Number(id.slice(1));
    // Each student skips one of three blocks, and every block has questions of every topic.
    const answers = gradebook.answers.filter(
      ({ student, question }) => number(student) % 3 !== Math.floor((number(question) - 1) / 6),
    );
    expect(sortedGroups(run(TOPIC_METHODS.default, { ...gradebook, answers }, 3).groups)).toEqual(
      sortedGroups(planted),
    );
  });
});
