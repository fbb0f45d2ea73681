import { describe, expect, test } from 'vitest';
import { ENERGY, groupOf, groupsOf } from '../../../support/ideas-class';

const marked = (student) => ({ score: student.startsWith('atp') ? 1 : 0 });

describe('verdicts', () => {
  test('wrong ideas come first, the largest at the top', () => {
    expect(
      groupsOf(ENERGY, marked).groups.map(({ verdict, basis, students }) => [verdict, basis, students.length]),
    ).toEqual([
      ['wrong', 'marks', 7],
      ['wrong', 'marks', 4],
      ['right', 'marks', 6],
    ]);
  });

  test('partial credit is not right, and never shares a card with full marks', () => {
    const found = groupsOf(ENERGY, (student) => ({ score: student === 'atp1' ? 1 : 2 }), { max: 2 });
    expect(found.ungrouped).toContain('atp1');
  });

  test('one mark does not speak for a group, but three do', () => {
    const verdictWith = (students) =>
      groupOf(
        groupsOf(ENERGY, (student) => students.includes(student) && { score: 0 }),
        'sun6',
      ).verdict;
    expect(verdictWith(['sun0'])).toBe('unknown');
    expect(verdictWith(['sun0', 'sun1', 'sun2'])).toBe('wrong');
  });

  test('a model answer judges only what it can compare exactly', () => {
    const lists = {
      same: ['0.5', '0.50'],
      other: ['2', 'two'],
      equal: ['1/2', 'half'],
      prose: ['it halves', 'It halves.'],
    };
    const found = groupsOf(lists, undefined, { reference: '0.5' });
    expect(Object.keys(lists).map((list) => groupOf(found, `${list}0`).verdict)).toEqual([
      'right',
      'wrong',
      'right',
      'unknown',
    ]);
    expect(groupOf(found, 'other0').basis).toBe('reference');
  });
});

describe('cards', () => {
  test('mark every spelling of the telling words, and say what right answers have instead', () => {
    const card = groupOf(groupsOf(ENERGY, marked), 'oxygen0');
    expect(card.tellingWords).toEqual(expect.arrayContaining(['oxygen', 'oxegen']));
    expect(card.tellingWords).not.toContain('the');
    expect(card.missingWords).toEqual(['atp']);
    expect(card.name).toMatch(/oxygen/i);
  });

  test('quote answers that differ', () => {
    const card = groupOf(groupsOf({ ...ENERGY, sun: ['the sun', 'The sun.', 'THE SUN', 'heat of the sun'] }), 'sun0');
    expect(card.quotes).toHaveLength(2);
    expect(card.quotes).toContain('sun3');
  });

  test.each([
    [
      'Plants do not respire',
      ['I think this because plants do not respire.', 'because plants do not respire, my cousin told me'],
    ],
    ['pH goes down', ['pH goes down', 'I think the pH goes down quite a lot']],
    ['x = 7', ['x = 7', 'x = 7']],
  ])('are named in a student’s words: %s', (name, texts) => {
    expect(groupOf(groupsOf({ ...ENERGY, named: texts }), 'named0').name).toBe(name);
  });

  test('have short names, however long the answers', () => {
    const essay =
      'the roots of the tree soak up minerals and water from deep soil all through the year and turn them into wood';
    const { name } = groupOf(groupsOf({ ...ENERGY, long: [essay, essay] }), 'long0');
    expect(name.length).toBeLessThan(94);
    expect(essay).toContain(name.toLowerCase().replaceAll('…', ''));
  });
});
