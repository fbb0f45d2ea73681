import { expect, test } from 'vitest';
import { parseMark } from '../../../../src/formats/layout/marks';

test.each([
  ['0', 0],
  ['-0.0', 0],
  ['2.5', 2.5],
  ['２．５', 2.5],
  ['2,5', 2.5],
  ['-0.25', -0.25],
  ['−0,25', -0.25],
  [',5', 0.5],
  ['1,250.00', 1250],
  ['1.250,50', 1250.5],
  ['1\u00a0250,5', 1250.5],
  ['1,250,000', 1250000],
  ['5E-02', 0.05],
])('%s is the mark %d', (cell, mark) => expect(parseMark(cell)).toBe(mark));

test.each(['', '-', 'EX', 'N/A', 'absent', 'Requires grading', '80%', '0x10', 'Infinity', '1,2,3', '.', '3e5'])(
  '‘%s’ is no mark',
  (cell) => expect(parseMark(cell)).toBeNull(),
);
