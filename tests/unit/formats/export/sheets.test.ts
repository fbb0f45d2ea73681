import Papa from 'papaparse';
import { describe, expect, it } from 'vitest';
import { answerSheet, studentSheet } from '../../../../src/formats/export/sheets';
import { gradebookOf } from '../../../support/gradebook';

const gradebook = gradebookOf([
  ['ana', 'q1', '=120/2', 0, { idea: 'k' }],
  ['ana', 'q2', 'sun', 0.5, { idea: 'k' }],
  ['ben', 'q1', 'ATP', null],
]);
const ideas = new Map([['k', { name: 'Sunlight', comment: '@home: reread page 3' }]]);
const cells = (sheet) => Papa.parse(sheet(gradebook, ideas), { skipEmptyLines: true }).data;

describe('the spreadsheets', () => {
  it('give each student’s marks, total, ideas and feedback', () => {
    expect(cells(studentSheet)).toEqual([
      ['Name', 'ID', 'q1 (/1)', 'q2 (/1)', 'Total', 'Why no total', 'Ideas', 'Feedback'],
      ['ana', '', '0', '0.5', '0.5', '', 'Sunlight', "'@home: reread page 3"],
      ['ben', '', '', '', '', '1 answer has no mark', '', ''],
    ]);
  });

  it('give each answer, as text, with an empty cell where it has no mark', () => {
    expect(cells(answerSheet).slice(1, 3)).toEqual([
      ['ana', '', 'q1', '', "'=120/2", '0', '1', 'Sunlight', "'@home: reread page 3"],
      ['ben', '', 'q1', '', 'ATP', '', '1', '', ''],
    ]);
  });
});
