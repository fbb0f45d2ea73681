import { expect, test } from 'vitest';
import { NO_DECISIONS } from '../../../../src/core/gradebook/decisions';
import { studentHistory } from '../../../../src/core/topics/history';
import { gradebookOf } from '../../../support/gradebook';

const quiz = (id, scores) => ({
  assessment: { id, title: id },
  decisions: NO_DECISIONS,
  gradebook: gradebookOf(Object.entries(scores).map(([student, score]) => [student, 'q', 'words', score])),
});

test('a student’s history skips quizzes not taken, and unmarked work is no zero', () => {
  const term = [
    quiz('first', { ann: 0, bob: 0, cy: 0, dee: 1, eve: 1 }),
    quiz('second', { ann: 0, bob: 1, dee: 0, eve: null }),
    quiz('third', { ann: 1 }),
  ];
  expect(studentHistory(term, 'eve')).toMatchObject([
    { title: 'first', share: 1, classShare: 2 / 5 },
    { title: 'second', share: null, classShare: 1 / 3 },
  ]);
});
