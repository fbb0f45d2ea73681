import { range, sum } from 'd3-array';
import { expect, test } from 'vitest';
import { simulatedMarks } from '../../../../scripts/measure/simulated-marks';
import { quizStatistics } from '../../../../src/core/statistics/questions';
import { gradebookOf } from '../../../support/gradebook';
import { marksOf } from '../../../support/marks';

const WORKED = '1114 1113 1104 1012 1102 0103 1001 0011 1000 0001'.split(' ').map((row) => [...row].map(Number));
const OUT_OF_FOUR = { q3: { max: 4 } };

/** Twelve students from the weakest to the strongest, who choose these options. */
function choosing(options, key) {
  const rows = [...options].flatMap((option, student) => [
    [`s${student}`, 'pick', option.trim(), Number(option === key)],
    [`s${student}`, 'rest', '', student],
  ]);
  return quizStatistics(gradebookOf(rows, { pick: { kind: 'choice' }, rest: { kind: 'marks', max: 11 } })).questions[0];
}

test('difficulty, discrimination and reliability match NumPy', () => {
  const { reliability, questions } = quizStatistics(marksOf(WORKED, OUT_OF_FOUR));
  expect(reliability).toBeCloseTo(0.576405, 5);
  expect(questions.map(({ facility }) => facility)).toEqual([0.7, 0.5, 0.4, 2.1 / 4]);
  expect(questions.map(({ discrimination }) => discrimination)).toEqual(
    [0.230022, 0.722315, 0.193381, 0.705012].map((r) => expect.closeTo(r, 5)),
  );
});

test('a question not taken or not marked is no zero', () => {
  const { questions } = quizStatistics(marksOf([...WORKED, [undefined, 1], [null, 0]], OUT_OF_FOUR));
  expect(questions[0]).toMatchObject({ marked: 10, facility: 0.7, discrimination: expect.closeTo(0.230022, 5) });
});

test('options show whom they drew', () => {
  expect(choosing('CCB ABCAAAAB', 'A')).toMatchObject({
    doubt: undefined,
    options: [
      { text: 'A', count: 5, keyed: true, strong: 3 / 4, weak: 0 },
      { text: 'B', count: 3, keyed: false, strong: 1 / 4, weak: 1 / 4 },
      { text: 'C', count: 3, keyed: false, strong: 0, weak: 2 / 4 },
    ],
  });
});

test('the marking is not doubted while only the wrong answers are marked', () => {
  const doubtWith = (text) => {
    const rows = range(30).map((at) => [`s${at}`, 'why', ...(at < 12 ? ['it falls', 0] : [text, null])]);
    return quizStatistics(gradebookOf(rows)).questions[0].doubt;
  };
  expect([doubtWith('it rises'), doubtWith('')]).toEqual([undefined, 'nobody-right']);
});

test('a wrong key is flagged, with the option that the strong students chose', () => {
  const { doubt, options } = choosing('CCBCBAAAAAAA', 'C');
  expect(doubt).toBe('option-beats-key');
  expect(options.filter(({ beatsKey }) => beatsKey).map(({ text }) => text)).toEqual(['A']);
  expect(choosing('CCBCBAAAAAAA', 'D').doubt).toBe('nobody-right');
});

test('marks alone show a reversed key, and sound questions are seldom doubted', () => {
  const { gradebook } = simulatedMarks({ students: 100, questions: 20, topics: 1 });
  const answers = gradebook.answers.map((answer) =>
    answer.question === 'Q5' ? { ...answer, score: 1 - answer.score } : answer,
  );
  expect(quizStatistics({ ...gradebook, answers }).questions.filter(({ doubt }) => doubt)).toMatchObject([
    { question: 'Q5', doubt: 'strong-do-worse' },
  ]);

  const doubts = sum(range(25), (seed) => {
    const small = simulatedMarks({ students: 25, questions: 20, topics: 2, seed });
    return quizStatistics(small.gradebook).questions.filter(({ doubt }) => doubt).length;
  });
  expect(doubts / 500).toBeLessThan(0.01);
});

test.each([
  ['no answers', []],
  ['one student', [[1, 0]]],
  ['one question', range(12).map((student) => [student % 2])],
  ['everyone right', range(12).map(() => [1, 1])],
  ['nothing marked', range(12).map(() => [null, null])],
])('%s gives no figure that it cannot support', (_, rows) => {
  const { reliability, questions } = quizStatistics(marksOf(rows));
  expect(reliability).toBeUndefined();
  for (const { facility, discrimination, doubt } of questions) {
    expect(facility).not.toBeNaN();
    expect([discrimination, doubt]).toEqual([undefined, undefined]);
  }
});
