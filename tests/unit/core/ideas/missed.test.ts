import fc from 'fast-check';
import Papa from 'papaparse';
import { describe, expect, it } from 'vitest';
import { commentAnswer, IDEAS, keyOf, SCHEME_IDEAS, set } from '../../../../src/core/gradebook';
import { holdingsOf, missedPoints, reteachGroups, slipsOf, toReteach, workByStudent } from '../../../../src/core/ideas';
import { studentSheet } from '../../../../src/formats/export/sheets';
import { expectPointsAgree } from '../../../support/agreement';
import { indexOf, markedByPoints, SEASONS } from '../../../support/marked-by-points';
import { letters } from '../../../support/teacher';

/** By point: who surely left it out, and who perhaps did. `suggested` stands in for the reader. */
function missedIn(quiz, suggested = {}) {
  const groups = Object.entries<string>(suggested).map(([idea, students]) => ({
    ...{ key: idea, idea, name: idea, verdict: 'right', students: [...students], spans: new Map() },
    ...{ quotes: [], tellingWords: [], missingWords: [] },
  }));
  const holdings = holdingsOf(quiz, [{ question: 'q', groups, ungrouped: [], blank: [] }]);
  return Object.fromEntries(
    missedPoints(quiz, holdings).map(({ point, students, perhaps }) => [
      point.id,
      `${letters(students)}|${letters(perhaps)}`,
    ]),
  );
}
const rowsOf = (scores) => Object.entries(scores).map(([student, score]) => [student, `Words of ${student}`, score]);
const slipsIn = (quiz, mask = (text) => text) => slipsOf(indexOf(quiz), workByStudent(quiz, quiz.holdings), mask);
const anyTwo = Object.fromEntries(
  ['tilt', 'direct', 'days'].map((id) => [id, { ...SEASONS[id], anyOf: { list: 0, most: 2 } }]),
);

describe('who left out a point', () => {
  it('is sure of an untick and of 0 marks, and only perhaps of what nobody decided or suggested', () => {
    const quiz = markedByPoints(rowsOf({ a: null, b: 0, c: null, d: 2, e: 3 })).tick('a', ['tilt']);
    expect(missedIn(quiz, { tilt: 'bcd', direct: 'd' })).toEqual({ tilt: 'b|', direct: 'ab|c', days: 'ab|cd' });
  });

  it('is perhaps anybody whose total is too low for all that is suggested', () => {
    const quiz = markedByPoints(rowsOf({ a: 2, b: 2 }));
    expect(missedIn(quiz, { tilt: 'ab', direct: 'ab', days: 'a' })).toEqual({ tilt: '|a', direct: '|a', days: '|ab' });
  });

  it('is sure once the ticked points account for a total', () => {
    const quiz = markedByPoints([
      ['a', 'Words', 1, { ideas: ['tilt'] }],
      ['b', 'More words', 2, { ideas: ['tilt'] }],
    ]);
    expect(missedIn(quiz)).toEqual({ tilt: '|', direct: 'a|b', days: 'a|b' });
  });

  it('is nobody whose total was raised to full marks, nor anybody for a ticked point whose total was cut', () => {
    const quiz = markedByPoints(rowsOf({ a: null, b: null }))
      .tick('a', ['tilt'], 3)
      .tick('b', ['tilt'], 0);
    expect(missedIn(quiz)).toEqual({ tilt: '|', direct: 'b|', days: 'b|' });
  });

  it('is nobody who has filled a list, and only perhaps one whose suggestions would fill it', () => {
    const quiz = markedByPoints([...rowsOf({ a: null, b: null }), ['c', 'Words', null, { refused: [] }]], anyTwo);
    quiz.tick('a', ['tilt', 'days']).tick('b', ['tilt']);
    expect(missedIn(quiz, { tilt: 'c', days: 'c' })).toEqual({ tilt: '|', direct: 'b|', days: 'b|' });
    expect(slipsIn(quiz)[1].items[0]).toMatchObject({ anyOf: true, leftOut: [SEASONS.direct.name, SEASONS.days.name] });
  });

  it('is only perhaps for a point that was added after the ticks', () => {
    const quiz = markedByPoints(rowsOf({ a: null }), { tilt: SEASONS.tilt }).tick('a', []);
    quiz.decide([
      set(IDEAS, 'days', { name: 'Days' }),
      set(SCHEME_IDEAS, keyOf('q', 'days'), { wrong: false, marks: 1 }),
    ]);
    expect(missedIn(quiz)).toEqual({ tilt: 'a|', days: '|a' });
  });

  it('counts a paper once it is ticked or marked, and finds the point that nobody made', () => {
    const quiz = markedByPoints(
      [
        ['a', ''],
        ['b', '', 0],
        ['c', '', 2],
        ['d', ''],
      ],
      SEASONS,
      { kind: 'marks', onPaper: true },
    );
    quiz.tick('a', ['tilt', 'days']);
    expect(missedIn(quiz)).toEqual({ tilt: 'b|c', direct: 'ab|c', days: 'b|c' });
    expect(quiz.cardOf('direct')).toBeUndefined();
    expect(toReteach([], missedPoints(quiz, quiz.holdings))[0]).toMatchObject({ name: SEASONS.direct.name, outOf: 3 });
    expect(slipsIn(quiz)[0].items).toMatchObject([
      { words: '', score: 2, leftOut: [SEASONS.direct.name], anyOf: false },
    ]);
  });

  it('is the same on every view, whatever is ticked', () => {
    const marking = fc.record({
      ticked: fc.option(fc.subarray(Object.keys(SEASONS))),
      total: fc.option(fc.integer({ min: 0, max: 3 })),
      text: fc.constantFrom('', 'idk', 'The axis is tilted. We are closer to the Sun.', 'The days are longer.'),
    });
    fc.assert(
      fc.property(fc.array(marking, { minLength: 3, maxLength: 6 }), fc.boolean(), (markings, isList) => {
        const rows = markings.map(({ text, ticked, total }, at) => [`s${at}`, text, ticked ? null : total]);
        const quiz = markedByPoints(rows, { ...SEASONS, ...(isList && anyTwo) });
        markings.forEach(({ ticked, total }, at) => ticked && quiz.tick(`s${at}`, ticked, total ?? undefined));
        expectPointsAgree(quiz);
      }),
      { numRuns: 25 },
    );
  });
});

it('a question’s second and third most missed points give way to a wrong idea that fewer hold', () => {
  const some = (count) => Array.from({ length: count }, String);
  const point = (name, count, perhaps = 0) => ({
    name,
    question: 'q',
    point: {},
    students: some(count),
    perhaps: some(perhaps),
  });
  const wrong = [20, 9, 4].map((count) => ({ name: `wrong ${count}`, students: some(count), perhaps: [] }));
  const missed = [
    point('second', 16),
    point('first', 12, 14),
    point('third', 9),
    point('one student', 1),
    { ...point('the whole answer', 0, 25), worth: 1 },
  ];
  expect(toReteach(wrong, missed).map(({ name }) => name)).toEqual([
    'wrong 20',
    'first',
    'wrong 9',
    'second',
    'wrong 4',
    'third',
  ]);
});

describe('what a student gets back', () => {
  const ticked = (scheme = SEASONS) =>
    markedByPoints(rowsOf({ Ana: null, Ben: null, Cy: null }), scheme)
      .tick('Ana', ['tilt'])
      .tick('Ben', ['tilt', 'days']);

  it('names no point in a classmate’s words, unless the scheme words it too', () => {
    const scheme = {
      ...SEASONS,
      direct: { ...SEASONS.direct, quoted: true },
      days: { ...SEASONS.days, quoted: true, accept: ['More daylight'] },
    };
    expect(slipsIn(ticked(scheme)).map(({ items }) => items[0]?.leftOut)).toEqual([['More daylight'], [], undefined]);
  });

  it('has the comment for that student alone, with only their own name in it', () => {
    const quiz = ticked();
    quiz.decide([commentAnswer(quiz.answer('Cy'), 'Cy, ask Ben about this.')]);
    const mask = (text) => text.replace(/Ben|Cy|direct/g, '[name]');
    const [ana, , cy] = slipsIn(quiz, mask);
    expect(ana.items).toMatchObject([{ personal: '', leftOut: ['The light is more [name]', SEASONS.days.name] }]);
    expect(cy.items).toMatchObject([{ personal: 'Cy, ask [name] about this.', leftOut: [] }]);
    const rows = Papa.parse(studentSheet(quiz, quiz.holdings), { header: true, skipEmptyLines: true }).data;
    expect(rows.map((row) => row.Comment)).toEqual(['', '', 'Cy, ask Ben about this.']);
    expect(rows[1]).toMatchObject({
      Ideas: '',
      'Points earned': 'The axis is tilted\nThe days are longer',
      'Points left out': 'The light is more direct',
    });
  });

  it('is a reteach group for a shared wrong idea, before one for what that answer left out', () => {
    const quiz = ticked().tick('Ben', ['closer']).tick('Cy', ['closer']);
    const groups = reteachGroups(workByStudent(quiz, quiz.holdings), 4);
    expect(groups).toMatchObject([{ finding: { name: SEASONS.closer.name }, students: ['Ben', 'Cy'] }]);
  });

  it('is a reteach group for a point, once the others who share the wrong idea are in another', () => {
    const scheme = { ...SEASONS, big: { name: 'The Sun is bigger', wrong: true } };
    const quiz = markedByPoints(rowsOf({ a: null, b: null, c: null, d: null, e: null }), scheme);
    quiz.tick('a', ['big']).tick('b', ['big']).tick('c', ['big', 'closer']);
    quiz.tick('d', ['closer', 'tilt', 'days']).tick('e', ['tilt', 'days']);
    expect(reteachGroups(workByStudent(quiz, quiz.holdings), 4)).toMatchObject([
      { finding: { name: 'The Sun is bigger' }, students: ['a', 'b', 'c'] },
      { finding: { name: SEASONS.direct.name }, students: ['d', 'e'] },
    ]);
  });

  it('is a reteach group with the others who left out the same point', () => {
    const quiz = ticked();
    const groups = reteachGroups(workByStudent(quiz, quiz.holdings), 4);
    expect(groups).toMatchObject([{ finding: { name: SEASONS.direct.name }, students: ['Ana', 'Ben'] }]);
  });
});
