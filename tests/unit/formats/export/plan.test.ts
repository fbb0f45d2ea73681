import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { planExport, writeExport } from '../../../../src/formats/export/plan';
import { TARGETS } from '../../../../src/formats/export/targets';
import { readFiles } from '../../../../src/formats/read';
import { gradebookOf } from '../../../support/gradebook';

const ROWS = [
  ['ana', 'q1', 'heat', 0.1],
  ['ana', 'q2', 'light', 1250.2],
  ['ben', 'q1', 'heat', 1],
  ['ben', 'q2', 'magic', null],
  ['cat', 'q1', '', null],
  ['dev', 'q1', '', 0],
  ['dev', 'q2', '=1+1', -0.25],
];
const ROSTER = ['ana', 'ben', 'cat', 'dev'].map((student, at) => ({
  student,
  id: `00${at}`,
  login: `${student}9`,
  email: `${student}@school.example`,
}));

function exported(system, column, { roster = ROSTER, from = system, gradebook = gradebookOf(ROWS), lower = [] } = {}) {
  const plan = planExport(gradebook, { system: from, roster }, TARGETS[system]);
  const lines = writeExport(plan, TARGETS[system], column, lower).trim().split('\r\n');
  return { lines, leftOut: Object.fromEntries(plan.leftOut.map(({ student, why }) => [student.id, why])) };
}

describe('an import file', () => {
  it.each([
    [
      'canvas',
      'Quiz 3 (9301)',
      ['Student,ID,SIS User ID,SIS Login ID,Section,Quiz 3 (9301)', 'ana,000,,ana9,,1250.3', 'dev,003,,dev9,,-0.25'],
    ],
    ['moodle', 'Quiz 3', ['Email address,Quiz 3', 'ana@school.example,1250.3', 'dev@school.example,-0.25']],
    [
      'blackboard',
      'Quiz [Total Pts: 10] |66',
      ['"Username","Quiz [Total Pts: 10] |66"', '"ana9","1250.3"', '"dev9","-0.25"'],
    ],
    ['d2l', 'Quiz 3', ['OrgDefinedId,Quiz 3 Points Grade,End-of-Line Indicator', '000,1250.3,#', '003,-0.25,#']],
  ])('for %s has a row only for each finished total', (system, column, lines) => {
    const leftOut = { ben: '1 answer has no mark', cat: 'No answers or marks' };
    expect(exported(system, column)).toEqual({ lines, leftOut });
  });

  it('calls an unmarked answer blank only where the file holds answers', () => {
    const rows = [
      ['ana', 'q1', '', 1],
      ['ana', 'q2', '', null],
    ];
    const whyWith = (kind) => exported('d2l', 'Q', { gradebook: gradebookOf(rows, { q2: { kind } }) }).leftOut.ana;
    expect([whyWith('written'), whyWith('marks')]).toEqual(['1 blank answer has no mark', '1 answer has no mark']);
  });

  it('adds up only the questions that count', () => {
    const gradebook = gradebookOf(ROWS);
    gradebook.questions.pop();
    expect(exported('d2l', 'Q', { gradebook }).lines.slice(1)).toEqual(['000,0.1,#', '001,1,#', '003,0,#']);
  });

  it('never passes another system’s number off as a Canvas ID, or the reverse', () => {
    expect(exported('canvas', 'Q', { from: 'moodle' }).lines[1]).toBe('ana,,000,ana9,,1250.3');
    expect(exported('d2l', 'Q', { from: 'canvas' }).lines[1]).toBe('ana9,1250.3,#');
  });

  it('leaves out students who could be taken for each other, or cannot be matched', () => {
    const gradebook = gradebookOf(ROWS);
    gradebook.students[0].name = gradebook.students[1].name = '=Sam';
    const bare = { gradebook, from: 'sheet', roster: [] };
    expect(exported('canvas', 'Q', bare).leftOut.ana).toBe('Name is the same as another student’s');
    expect(exported('moodle', 'Q', bare).leftOut.dev).toBe('Your file gives no id that Moodle can match');
    expect(exported('canvas', 'Q', { gradebook }).lines[1]).toBe("'=Sam,000,,ana9,,1250.3");
  });

  it('sends a total below an earlier attempt’s only when told to', async () => {
    const name = 'moodle-grades.csv';
    const { gradebook, source } = await readFiles([{ name, bytes: readFileSync(`tests/fixtures/files/${name}`) }]);
    const settings = { gradebook, roster: source.roster };
    const rowsOf = (lower) =>
      exported('moodle', 'Q', { ...settings, lower }).lines.filter((line) => line.startsWith('sodegard'));
    expect([rowsOf([]).length, rowsOf(['004308']).length]).toEqual([0, 1]);
  });

  it('is refused a heading that the gradebook would not read as grades', () => {
    expect(TARGETS.canvas.fault!('Unit 2 Final Score')).toContain('Final Score');
    expect(TARGETS.blackboard.fault!('Quiz 3')).toContain('whole heading');
    expect(TARGETS.blackboard.fault!('Quiz 3 [Total Pts: 10] |66')).toBeUndefined();
  });
});
