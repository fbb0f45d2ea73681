import { expect, test } from 'vitest';
import { keyOf, NO_DECISIONS, set, withChanges } from '../../../../src/core/gradebook/decisions';
import { IDEAS, SCHEME_IDEAS } from '../../../../src/core/gradebook/kinds';
import { RIGHT_COLOUR } from '../../../../src/core/ideas/colours';
import { findingsOf, sharedFindings } from '../../../../src/core/ideas/findings';
import { holdingsOf } from '../../../../src/core/ideas/holdings';
import { reteachGroups, workByStudent } from '../../../../src/core/ideas/students';
import { gradebookOf } from '../../../support/gradebook';
import { letters } from '../../../support/teacher';

const group = (key, verdict, students, idea) => ({
  key,
  idea,
  name: key,
  verdict,
  students: [...students],
  quotes: [students[0]],
  tellingWords: [],
  missingWords: [],
});
const found = (question, ...groups) => ({ question, groups, ungrouped: [], blank: [] });
const rowsOf = (question, more = {}, score = 0) =>
  [...'abcdef'].map((student) => [student, question, 'text', score, more[student]]);
const NAMED = set(IDEAS, 'i', { name: 'Named', colour: 1 });
const I = { ideas: ['i'] };

function underQ1(groups, more, { changes = [], suggestions = [], kind = 'written' } = {}) {
  const quiz = {
    gradebook: gradebookOf(rowsOf('q1', more), { q1: { kind } }),
    decisions: withChanges(NO_DECISIONS, [NAMED, ...changes]),
  };
  return holdingsOf(quiz, [found('q1', ...groups)], suggestions).get('q1');
}
const unnamed = [group('sun', 'wrong', 'abc'), group('air', 'wrong', 'de'), group('atp', 'right', 'f')];
const summary = ({ cards }) => cards.map(({ name, students, colour }) => [name, students.join(''), colour]);
const suggestion = (student) => ({ student, question: 'q1', idea: 'i', likeness: 1, words: [] });

test('right answers share one colour, and the others differ', () => {
  expect(summary(underQ1(unnamed))).toEqual([
    ['sun', 'abc', 0],
    ['air', 'de', 1],
    ['atp', 'f', RIGHT_COLOUR],
  ]);
});

test('a group that was just named keeps its place and colour before any regrouping', () => {
  expect(summary(underQ1(unnamed, { d: I, e: I }))).toEqual([
    ['sun', 'abc', 0],
    ['Named', 'de', 1],
    ['atp', 'f', RIGHT_COLOUR],
  ]);
});

test('an answer set apart leaves its card and its quotes', () => {
  const { cards, ungrouped } = underQ1(unnamed, { a: { apart: true } });
  expect([cards[0].students, cards[0].quotes, ungrouped]).toEqual([['b', 'c'], ['b'], ['a']]);
});

test('the teacher’s word outranks the marks', () => {
  const changes = [set(SCHEME_IDEAS, keyOf('q1', 'i'), { wrong: false })];
  const [card] = underQ1([group('i', 'wrong', 'ab', 'i')], { a: I, b: I }, { changes }).cards;
  expect(card).toMatchObject({ verdict: 'right', basis: 'teacher', fallsShort: true });
});

test('answers that the examples draw are suggested, never quoted, and not there at all once refused', () => {
  const { cards, ungrouped } = underQ1([group('i', 'wrong', 'cabd', 'i')], { a: I, b: I, d: { refused: ['i'] } });
  expect(cards).toMatchObject([{ students: ['a', 'b'], suggested: ['c'], quotes: ['a'] }]);
  expect(ungrouped).toEqual(['d', 'e', 'f']);
});

test('whoever chose a placed option holds its idea, unless refused', () => {
  const { cards } = underQ1([group('i', 'wrong', 'abc', 'i')], { a: I, c: { refused: ['i'] } }, { kind: 'choice' });
  expect(cards).toMatchObject([{ students: ['a', 'b'], suggested: [] }]);
});

test('a suggestion from another question leaves the answer in its group, and yields to every decision', () => {
  const more = { b: { refused: ['i'] }, c: { apart: true }, d: { ideas: ['other'] } };
  const { cards } = underQ1(unnamed, more, { suggestions: [...'abcd'].map(suggestion) });
  expect(cards[0]).toMatchObject({ name: 'sun', students: ['a', 'b'] });
  expect(cards.at(-1)).toMatchObject({ name: 'Named', students: [], suggested: ['a'], verdict: 'unknown' });
});

test('an answer can hold several ideas', () => {
  const { cards } = underQ1([], { a: { ideas: ['i', 'j'] }, b: I });
  expect(Object.fromEntries(cards.map(({ key, students }) => [key, letters(students)]))).toEqual({ i: 'ab', j: 'a' });
});

const gradebook = gradebookOf([...rowsOf('q1', { a: I, b: I }, 0), ...rowsOf('q2', { b: I, c: I, f: I }, null)], {
  q1: { max: 2 },
});
const holdings = holdingsOf({ gradebook, decisions: withChanges(NO_DECISIONS, [NAMED]) }, [
  found('q1', group('i', 'wrong', 'ab', 'i'), group('air', 'wrong', 'cde'), group('odd', 'wrong', 'f')),
  found('q2', group('i', 'wrong', 'abcfe', 'i'), group('fine', 'right', 'd')),
]);

test('a named idea counts each student once over all questions, and one student is no finding', () => {
  const ranked = sharedFindings(findingsOf(holdings), 'wrong').map(({ name, students, perhaps }) => [
    name,
    letters(students),
    letters(perhaps),
  ]);
  expect(ranked).toEqual([
    ['Named', 'abcf', 'e'],
    ['air', 'cde', ''],
  ]);
});

test('reteach groups hold each student once, and points leave out what is unmarked', () => {
  const work = workByStudent({ gradebook, decisions: new Map() }, holdings);
  expect(work[1]).toMatchObject({ points: 0, outOf: 2, wrongIdeas: [{ name: 'Named' }] });
  const groups = reteachGroups(work, 5).map(({ finding, students }) => [finding.name, letters(students)]);
  expect(groups).toEqual([
    ['Named', 'abcf'],
    ['air', 'de'],
  ]);
});
