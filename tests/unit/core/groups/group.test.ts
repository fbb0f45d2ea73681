import { range } from 'd3-array';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { groupAnswers } from '../../../../src/core/groups/group';
import { seededRandom, shuffled } from '../../../../src/core/math/random';
import { classOf, ENERGY, groupOf, groupsOf, membersOf, studentsIn } from '../../../support/ideas-class';

const planted = (lists, names = Object.keys(lists)) => names.map((name) => studentsIn(lists, name)).sort();

describe('with nothing marked', () => {
  test('misspelt and reworded answers of the sun and ATP fall into two groups', () => {
    const lists = { sun: ENERGY.sun, atp: ENERGY.atp };
    expect(membersOf(groupsOf(lists))).toEqual(planted(lists));
  });

  test('blanks are counted apart, and an answer like no other stays ungrouped', () => {
    const found = groupsOf({ ...ENERGY, blank: ['', 'idk', '???', 'I just guessed'] });
    expect(membersOf(found)).toEqual(planted(ENERGY, ['sun', 'atp', 'oxygen']));
    expect(found.ungrouped.toSorted()).toEqual(['odd0', 'odd1']);
    expect(found.blank).toEqual(['blank0', 'blank1', 'blank2', 'blank3']);
    expect(found.groups.map(({ verdict }) => verdict)).toEqual(['unknown', 'unknown', 'unknown']);
  });

  test('unrelated answers that share a word by chance make no group', () => {
    const odd = [
      'The river carries sand down to the sea',
      'Water boils sooner high on a mountain',
      'Plants need water and light to grow tall',
      'A verb does not name a thing',
      'The king did not want a parliament',
      'Multiply the base by the height',
      'Magnets pull on iron nails',
      'Paris lies on the Seine',
    ];
    expect(groupsOf({ odd }).groups).toEqual([]);
  });

  test.each([
    ['a negation', 'the wire is connected to the battery', 'the wire isn’t connected to the battery'],
    ['a negating prefix', 'the wire is connected to the battery', 'the wire is disconnected from the battery'],
    ['a number', 'the current in the second bulb is 2 amps', 'the current in the second bulb is three amps'],
    ['a fraction', '3/4', '3/8'],
    ['a sign', 'x = 7', 'x = -7'],
    ['a charge', 'H+', 'H-'],
    ['a formula', 'by SN1', 'by SN2'],
  ])('answers that differ only in %s do not share a card', (_, first, second) => {
    const lists = { first: Array(5).fill(first), second: Array(2).fill(second), sun: ENERGY.sun, atp: ENERGY.atp };
    expect(membersOf(groupsOf(lists))).toEqual(planted(lists));
    expect(groupsOf({ ...lists, second: [second] }).ungrouped).toEqual(['second0']);
  });

  test('a list’s numbers are no part of its answer', () => {
    const lists = { list: ['1. heat 2. light', 'heat and light', '1) light, 2) heat'], sun: ENERGY.sun.slice(0, 3) };
    expect(membersOf(groupsOf(lists))).toEqual(planted(lists));
  });

  test('one number is one answer, however it is written', () => {
    const lists = {
      fraction: ['3/4', '3 / 4', 'three out of four'],
      decimal: ['0.5', '0,50'],
      whole: ['12', 'twelve'],
    };
    expect(membersOf(groupsOf(lists))).toEqual(planted(lists));
  });

  test.each([
    [
      ['du soleil', 'L’énergie vient du soleil', 'le solei', 'grâce au soleil'],
      ['de la terre', 'les racines dans la terre', 'la terre humide'],
    ],
    [
      ['от солнца', 'солнце', 'энергия идёт от солнца'],
      ['из почвы', 'почва', 'корни берут из почвы'],
    ],
    [
      ['能量来自太阳', '太阳', '是太阳的光'],
      ['来自土壤', '土壤', '土壤里的养分'],
    ],
  ])('works in other languages: %s', (sun, soil) => {
    expect(membersOf(groupsOf({ sun, soil }))).toEqual(planted({ sun, soil }));
  });

  test('a lecture too large to compare pair by pair has the same ideas', () => {
    const many = (texts) => range(400).map((at) => `${texts[at % texts.length]} ${['', 'mostly', 'maybe'][at % 3]}`);
    const lists = { sun: many(ENERGY.sun.slice(0, 2)), atp: many(ENERGY.atp.slice(0, 1)), oxygen: many(ENERGY.oxygen) };
    expect(membersOf(groupsOf(lists))).toEqual(planted(lists));
  });
});

describe('with options', () => {
  test('each option is a group, judged by the key', () => {
    const lists = { a: ['Mass', 'Mass'], b: ['Mass and volume'], c: ['Not sure'], none: [''] };
    const { groups, blank } = groupsOf(lists, undefined, { kind: 'choice', reference: 'mass' });
    expect(groups.map(({ name, verdict }) => [name, verdict])).toEqual([
      ['Mass and volume', 'wrong'],
      ['Not sure', 'wrong'],
      ['Mass', 'right'],
    ]);
    expect(blank).toEqual(['none0']);
  });

  test('an explanation goes with the option that it explains', () => {
    const lists = { A: ['it is heavier', 'more mass', 'idk'], B: ['it is heavier', 'less drag'] };
    const found = groupsOf(lists, (student) => ({ choice: student[0] }));
    expect(membersOf(found)).toEqual(planted(lists));
    expect(groupOf(found, 'B0').name).toMatch(/^B: /);
  });

  test('two wholly different reasons for one option are two groups', () => {
    const lists = { heavy: Array(12).fill('it is heavier'), smooth: Array(6).fill('smooth so less drag') };
    expect(membersOf(groupsOf(lists, () => ({ choice: 'A' })))).toEqual(planted(lists));
  });
});

test('no answers make no groups, one stays alone, and all alike make one', () => {
  const [question] = classOf(ENERGY);
  expect(groupAnswers(question, [])).toEqual({ question: 'q', groups: [], ungrouped: [], blank: [] });
  expect(groupsOf({ only: ['the sun'] }).ungrouped).toEqual(['only0']);
  expect(membersOf(groupsOf({ same: ['on', 'On.', 'on'] }))).toEqual([['same0', 'same1', 'same2']]);
});

test('every student is in one place, the teacher’s word holds, and the order of the rows changes nothing', () => {
  const word = fc.constantFrom(
    ...'sun ATP not 3 3/4 x the a one - / 太阳 😀 so constructor unlit lit idk , …'.split(' '),
  );
  const fields = {
    text: fc.array(word, { maxLength: 6 }).map((words) => words.join(' ')),
    score: fc.constantFrom(null, 0, 1),
    choice: fc.constantFrom(undefined, undefined, undefined, 'A'),
    placed: fc.constantFrom({}, {}, {}, {}, { ideas: ['first'] }, { ideas: ['second'] }, { apart: true }),
  };
  const check = (rows, kind) => {
    const answers = rows.map(({ placed, ...row }, at) => ({ ...row, ...placed, student: `s${at}`, question: 'q' }));
    const question = { id: 'q', text: 'Why?', kind, max: 1 };
    const found = groupAnswers(question, answers);
    // An answer that repeats the examples of two ideas is under both.
    const held = new Set(found.groups.flatMap(({ idea, students }) => (idea ? students : [])));
    const everyone = [
      ...held,
      ...found.groups.flatMap(({ idea, students }) => (idea ? [] : students)),
      ...found.ungrouped,
      ...found.blank,
    ];
    expect(everyone.toSorted()).toEqual(answers.map(({ student }) => student).sort());
    for (const { student, ideas, apart } of answers)
      if (ideas || apart) expect(groupOf(found, student)?.key).toBe(ideas?.[0]);
    expect(new Set(found.groups.map(({ key }) => key)).size).toBe(found.groups.length);
    for (const { students, quotes } of found.groups) expect(students).toEqual(expect.arrayContaining(quotes));
    expect(groupAnswers(question, shuffled(answers, seededRandom(2)))).toEqual(found);
  };
  fc.assert(
    fc.property(
      fc.array(fc.record(fields), { maxLength: 30, size: 'max' }),
      fc.constantFrom('written', 'written', 'choice'),
      check,
    ),
    { seed: 1, numRuns: 120 },
  );
});
