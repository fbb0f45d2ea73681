import Papa from 'papaparse';
import { describe, expect, it } from 'vitest';
import { answerSheet, studentSheet } from '../../../../src/formats/export/sheets';
import { NO_DECISIONS, periodsOf, SECTION_NAMES, set, withChanges } from '../../../../src/core/gradebook';
import { comment, namePattern } from '../../../../src/core/ideas/edits';
import { teach } from '../../../support/teacher';

const quiz = teach([
  ['ana', 'q1', '=120/2', 0],
  ['ana', 'q2', 'from the sun', 0.5],
  ['ben', 'q1', 'ATP', null],
  ['cy', 'q2', 'from the sun', 0],
  ['dee', 'q2', 'oxygen', 0],
  ['eve', 'q2', 'oxygen', 0],
]);
quiz.edit(namePattern, [...quiz.answers('q1', ['ana']), ...quiz.answers('q2', ['ana'])], 'Sunlight');
quiz.edit(comment, quiz.card('q1', 'ana'), '@home: reread page 3');
const cells = (sheet) => Papa.parse(sheet(quiz, quiz.holdings), { skipEmptyLines: true }).data;

describe('the spreadsheets', () => {
  it('give each student’s marks, total, ideas and feedback', () => {
    expect(cells(studentSheet).slice(0, 3)).toEqual([
      ['Name', 'ID', 'q1 (/1)', 'q2 (/1)', 'Total', 'Why no total', 'Ideas', 'Feedback', 'Wrong ideas', 'Perhaps'],
      ['ana', '', '0', '0.5', '0.5', '', 'Sunlight', "'@home: reread page 3", 'Sunlight', ''],
      ['ben', '', '', '', '', '1 answer has no mark', '', '', '', ''],
    ]);
  });

  it('give the period by the teacher’s name for it, and none for a student who has none', () => {
    const students = quiz.gradebook.students.map((student, at) => ({ ...student, section: ['2', 'P1'][at] }));
    const periods = periodsOf(students, withChanges(NO_DECISIONS, [set(SECTION_NAMES, '1', 'Morning')]));
    const sections = (sheet) =>
      cells(({ gradebook, decisions }, holdings) =>
        sheet({ gradebook: { ...gradebook, students }, decisions }, holdings, periods),
      ).map((row) => row[2]);
    expect(sections(studentSheet)).toEqual(['Section', 'P2', 'Morning', '', '', '']);
    expect(sections(answerSheet).slice(0, 3)).toEqual(['Section', 'P2', 'Morning']);
  });

  it('give each answer, as text, with an empty cell where it has no mark', () => {
    expect(cells(answerSheet).slice(1, 3)).toEqual([
      ['ana', '', 'q1', '', "'=120/2", '0', '1', 'Sunlight', "'@home: reread page 3", 'Sunlight', ''],
      ['ben', '', 'q1', '', 'ATP', '', '1', '', '', '', ''],
    ]);
  });

  it('keep suggestions apart, give feedback under its own question, and name the groups that the Overview counts', () => {
    expect(
      cells(answerSheet)
        .slice(3, 6)
        .map((row) => [row[0], ...row.slice(-4)]),
    ).toEqual([
      ['ana', 'Sunlight', '', 'Sunlight', ''],
      ['cy', '', '', '', 'Sunlight'],
      ['dee', '', '', 'Oxygen', ''],
    ]);
  });
});
