import { expect, test } from 'vitest';
import { ENERGY, groupOf, groupsOf, membersOf, studentsIn } from '../../../support/ideas-class';

test('one example draws the answers like it, and the others still form groups', () => {
  const found = groupsOf(ENERGY, (student) => student === 'sun1' && { ideas: ['solar'] });
  expect(groupOf(found, 'sun0')).toMatchObject({ key: 'solar', idea: 'solar' });
  expect(membersOf(found)).toEqual(membersOf(groupsOf(ENERGY)));
});

test('naming a whole group, or marking it, leaves every group as it was', () => {
  for (const edit of [{ ideas: ['named'] }, { score: 0 }]) {
    expect(membersOf(groupsOf(ENERGY, (student) => student.startsWith('atp') && edit))).toEqual(
      membersOf(groupsOf(ENERGY)),
    );
  }
});

test('examples from two groups bring both under one idea', () => {
  const found = groupsOf(
    ENERGY,
    (student) => ['sun0', 'sun1', 'oxygen0', 'oxygen1'].includes(student) && { ideas: ['outside'] },
  );
  expect(groupOf(found, 'sun0').students.toSorted()).toEqual([
    ...studentsIn(ENERGY, 'oxygen'),
    ...studentsIn(ENERGY, 'sun'),
  ]);
});

test('a refusal keeps out the answer’s likes too', () => {
  const placed = { sun0: { ideas: ['solar'] }, sun1: { ideas: ['solar'] } };
  const refusals = { cream0: { refused: ['solar'] }, cream1: { refused: ['solar'] } };
  const lists = { ...ENERGY, cream: ['sun cream', 'from the sun cream', 'the sun cream we use'] };
  const drawn = (decided) =>
    groupOf(
      groupsOf(lists, (student) => decided[student]),
      'sun0',
    ).students;
  expect(drawn(placed)).toContain('cream2');
  expect(drawn({ ...placed, ...refusals }).toSorted()).toEqual(studentsIn(ENERGY, 'sun'));
});

test('nothing is learnt from answers that were accepted unread', () => {
  const found = groupsOf(ENERGY, (student) => student === 'sun1' && { ideas: ['solar'], unread: true });
  expect(groupOf(found, 'sun1').students).toEqual(['sun1']);
});

test('an idea draws no answer with the opposite mark, and none that negates its example', () => {
  const lists = { lit: ['the bulb is lit', 'The bulb is lit.', 'bulb is lit', 'the bulb is not lit'], sun: ENERGY.sun };
  const found = groupsOf(lists, (student) => ({ lit0: { ideas: ['lit'], score: 0 }, lit2: { score: 1 } })[student]);
  expect(groupOf(found, 'lit0').students.toSorted()).toEqual(['lit0', 'lit1']);
});
