import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { joinLists } from '../../../../src/formats/paper/list';
import { readNames } from '../../../../src/formats/paper/names';
import { paperReading } from '../../../../src/formats/paper/reading';

const namesIn = (text: string): string[] => readNames(text).students.map(({ name }) => name);
const THREE = ['Amy Lee', 'José Núñez', 'Mary-Jo O’Neil'];

describe('a pasted class list', () => {
  it.each([
    ['one a line', 'Amy Lee\r\n\r\n  José   Núñez \nMary-Jo O’Neil\n'],
    ['surname first', 'Lee, Amy\nNúñez,José\nO’Neil, Mary-Jo'],
    ['numbered', '1. Amy Lee\n2) Núñez, José\n3 Mary-Jo O’Neil'],
    ['numbered by a word processor', '1.\tAmy Lee\n2.\tJosé Núñez\n3.\tMary-Jo O’Neil'],
    ['bulleted', '• Amy Lee\n- José Núñez\n*\tMary-Jo O’Neil'],
    ['under a heading', 'Student name:\nAmy Lee\nJosé Núñez\nMary-Jo O’Neil'],
    ['under a heading with a comma', 'Last name, First name\nLee, Amy\nNúñez, José\nO’Neil, Mary-Jo'],
    ['on one line', 'Amy Lee, José Núñez, Mary-Jo O’Neil'],
    ['on one line, surname first', 'Lee, Amy; Núñez, José; O’Neil, Mary-Jo;'],
    ['running on', 'Amy Lee, José Núñez, Mary-Jo O’Neil,\n'],
    ['side by side', 'Amy Lee\tJosé Núñez\nMary-Jo O’Neil\t'],
    ['in one row of a spreadsheet', 'Amy Lee\tJosé Núñez\tMary-Jo O’Neil'],
    ['numbered with a gap', '1\tAmy Lee\n2\tJosé Núñez\n4\tMary-Jo O’Neil'],
    ['in two columns', 'Amy\tLee\nJosé\tNúñez\nMary-Jo\tO’Neil'],
    ['under a title', 'Science register\t\nSurname\tForename\nLee\tAmy\nNúñez\tJosé\nO’Neil\tMary-Jo'],
    ['beside other facts', 'Amy Lee\tF\t3/4/2012\nJosé Núñez\tM\t5/6/2012\nMary-Jo O’Neil\tF\t7/8/2012'],
  ])('is read %s', (_, text) => {
    expect(readNames(text)).toEqual({ students: THREE.map((name) => ({ name })), skipped: [] });
  });

  it.each([
    [
      'columns with headings',
      'Email\tPeriod\tName\tStudent ID\namy@x.org\tP2\tLee, Amy\t40123\nbo@x.org\tP3\tKim, Bo\t40124',
    ],
    ['columns without', '1\t40123\tAmy\tLee\tamy@x.org\tP2\n2\t40124\tBo\tKim\tbo@x.org\tP3'],
    ['CSV', 'Name,ID,Email,Class\n"Lee, Amy",40123,amy@x.org,P2\n"Kim, Bo",40124,bo@x.org,P3'],
    ['CSV without headings', 'Amy Lee,40123,amy@x.org,P2\nBo Kim,40124,bo@x.org,P3'],
    ['lines', '40123 Amy Lee <amy@x.org> (P2)\nKim, Bo (40124) bo@x.org - P3'],
    ['lines under periods', 'P2:\nAmy Lee 40123 amy@x.org\n\nP3\nBo Kim 40124 bo@x.org'],
  ])('keeps the ids, addresses and periods in %s', (_, text) => {
    expect(readNames(text).students).toEqual([
      { name: 'Amy Lee', schoolId: '40123', email: 'amy@x.org', section: 'P2' },
      { name: 'Bo Kim', schoolId: '40124', email: 'bo@x.org', section: 'P3' },
    ]);
  });

  it('reads the first columns of a Canvas gradebook, and lists the rows that it leaves out', () => {
    const text =
      'Student\tID\tSIS User ID\tSection\nPoints Possible\t\t\t\nLee, Amy\t881\tS40123\tBio 1\nStudent, Test\t9\t\tBio 1';
    const { students, skipped } = readNames(text);
    expect(students).toEqual([{ name: 'Amy Lee', canvasId: '881', schoolId: 'S40123', section: 'Bio 1' }]);
    expect(skipped).toEqual(['Points Possible', 'Student, Test\t9\t\tBio 1']);
  });

  it('reads the addressees of an e-mail', () => {
    expect(readNames('"Lee, Amy" <amy@x.org>; bo@x.org').students).toEqual([
      { name: 'Amy Lee', email: 'amy@x.org' },
      { name: 'bo@x.org', email: 'bo@x.org' },
    ]);
  });

  it.each([
    '"Lee, Amy" <amy@x.org>, "Kim, Bo" <bo@x.org>',
    'Amy Lee <amy@x.org>, Bo Kim <bo@x.org>,\n',
    'Amy Lee\namy@x.org\nBo Kim\nbo@x.org',
  ])('gives each name its address in %j', (text) => {
    expect(readNames(text).students).toEqual([
      { name: 'Amy Lee', email: 'amy@x.org' },
      { name: 'Bo Kim', email: 'bo@x.org' },
    ]);
  });

  it('follows a list with commas over its lines', () => {
    expect(namesIn('Al Ng, Bo Kim, Cy Orr,\nDi Fox, Ed Ito')).toHaveLength(5);
    expect(namesIn('Al, Bo, Cy,\nDi, Ed')).toEqual(['Al', 'Bo', 'Cy', 'Di', 'Ed']);
  });

  it('keeps what only looks like more than a name', () => {
    expect(namesIn('King, Jr., Martin\nSam Taylor (2)\nStudent 7\n王芳\nde la Cruz, Ana Maria')).toEqual([
      'Martin King Jr.',
      'Sam Taylor (2)',
      'Student 7',
      '王芳',
      'Ana Maria de la Cruz',
    ]);
    expect(namesIn('Mean Sophea\nLee, Amy, 40123')).toEqual(['Mean Sophea', 'Amy Lee']);
    expect(namesIn('Al Ng, Bo Kim, Cy Orr,\nDi Fox, Ed Ito, Jo Park')).toHaveLength(6);
    expect(namesIn('Lee, Amy')).toEqual(['Amy Lee']);
  });

  it('takes repeated small numbers for periods, and marks for nothing', () => {
    const { students } = readNames('Al Ng\t2\t14\nBo Kim\t2\t9\nCy Orr\t5\t17\nDi Fox\t5\t11');
    expect(students.map(({ section, schoolId }) => [section, schoolId])).toEqual(
      ['2', '2', '5', '5'].map((section) => [section, undefined]),
    );
  });

  it('names the limit', () => {
    expect(() => readNames('Amy Lee\n'.repeat(20_001))).toThrow('over the limit of 20,000 students');
  });

  it('gives every student a name and an id of their own, whatever is pasted', () => {
    const piece = fc.constantFrom(
      'Amy',
      'Lee',
      'Name',
      ',',
      ';',
      '\t',
      '\n',
      '\n',
      ' ',
      '"',
      '1.',
      '40123',
      'a@x.org',
      'P2',
      '(',
      ')',
    );
    fc.assert(
      fc.property(fc.array(piece, { maxLength: 40, size: 'max' }), (pieces) => {
        const { added: students } = joinLists([], readNames(pieces.join('')).students);
        if (students.length === 0) return;
        const { gradebook } = paperReading({ students, system: 'sheet', questions: [{ text: '', max: 1 }] });
        expect(new Set(gradebook.students.map(({ id }) => id)).size).toBe(students.length);
      }),
      { seed: 1, numRuns: 1000 },
    );
  });
});

describe('a title above a class list', () => {
  it.each([
    'Period 1 Economics',
    '9B English',
    'Ms Alvarez, Room 12',
    'Drama (Spring 2027)',
    'Biology roster\nMr Okafor',
  ])('‘%s’ is no student, and is reported', (title) => {
    for (const list of [THREE, ['Name', ...THREE], THREE.map((name, at) => `${name}\ts${at}@school.org`)]) {
      expect(namesIn([title, ...list].join('\n'))).toEqual(THREE);
    }
    expect(readNames([title, ...THREE].join('\n')).skipped).toEqual(title.split('\n'));
  });

  it.each([
    ['Ed English', 'Cher', 'Bo Block'],
    ['Table 1', 'Table 2', 'Table 3'],
    ['Sam Taylor 2', 'Amy Lee', 'Sam Taylor'],
  ])('‘%s’ is a student before ‘%s’ and ‘%s’', (...names) => expect(namesIn(names.join('\n'))).toEqual(names));
});

describe('names added to a list', () => {
  const joined = (text: string, listed = ''): ReturnType<typeof joinLists> =>
    joinLists(readNames(listed).students, readNames(text).students);

  it('keeps namesakes, and numbers those whom nothing tells apart', () => {
    const { added, numbered } = joined('Sam Taylor\nTaylor, Sam\nJo Park (P1)\nJo Park (P2)\nAl Ng 1001\nAl Ng 1002');
    expect(added.map(({ name }) => name)).toEqual([
      'Sam Taylor',
      'Sam Taylor (2)',
      'Jo Park',
      'Jo Park',
      'Al Ng',
      'Al Ng',
    ]);
    expect(numbered).toEqual(['Sam Taylor']);
  });

  it('adds nobody twice, and learns their ids', () => {
    const { known, added, repeated } = joined('NUNEZ, Jose 40123\nBo Kim 40124\nBo Kim 40124', 'José Núñez\nAl Ng');
    expect(known[0]).toEqual({ name: 'José Núñez', schoolId: '40123' });
    expect(added.map(({ name }) => name)).toEqual(['Bo Kim']);
    expect(repeated).toHaveLength(2);
  });
});
