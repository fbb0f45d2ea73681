import { expect, it } from 'vitest';
import { countColumn, gridOf } from '../../../../src/features/across/grids';
import { gradebookOf } from '../../../support/gradebook';

const { answers } = gradebookOf([
  ['a', 'q1', 'x'],
  ['a', 'q2', 'x'],
  ['b', 'q1', 'x'],
  ['b', 'q2', 'z'],
  ['c', 'q1', 'z'],
  ['c', 'q3', 'y'],
  ['d', 'q3', 'z'],
]);
const answersTo = (id) => answers.filter(({ question }) => question === id);

const answer = (id, question) => answersTo(question).find(({ student }) => student === id);

function texts(side, ids) {
  const columns = ['x', 'y'].map((key) =>
    countColumn({ answers: answers.filter(({ text }) => text === key) }, side, {
      answersTo,
      answer,
      questions: new Map(),
    }),
  );
  const grid = gridOf(ids, columns);
  return grid.ids.map((id, row) => [id, ...grid.cells[row].map((cell) => cell?.text)]);
}

it('counts by student, telling "not shown" from "not asked", and leaves out who shows nothing', () => {
  expect(texts('student', ['d', 'b', 'c', 'a'])).toEqual([
    ['a', '2', undefined],
    ['b', '1', undefined],
    ['c', '0', '1'],
  ]);
});

it('counts by question, out of its answers', () => {
  expect(texts('question', ['q2', 'q1', 'q3', 'unanswered'])).toEqual([
    ['q1', '2 of 3', '0'],
    ['q2', '1 of 2', '0'],
    ['q3', '0', '1 of 2'],
  ]);
});
