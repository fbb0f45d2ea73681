import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { applyDecisions, markAnswer, MERGED, set, withChanges } from '../../../../src/core/gradebook';
import { distinctNames } from '../../../../src/features/shared/arrange/names';
import { countBy, holdsForAll, RULES, sittingBy } from '../../../../src/features/shared/arrange/rules';
import { severalSittings } from '../../../../src/features/shared/arrange/sittings';
import { read } from '../../../support/files';
import { gradebookOf } from '../../../support/gradebook';

function quizOf({ gradebook: filed, source }, changes = []) {
  const decisions = withChanges(new Map(), changes);
  const gradebook = applyDecisions(filed, decisions);
  return { filed, decisions, gradebook, several: severalSittings(gradebook, source.roster) };
}

/** Ann's sittings, each a list of scores out of 1. Undefined is a blank, and the last sitting counts. */
function annWith(scores, totals = []) {
  const rows = scores.flatMap((own, at) =>
    own.map((score, question) => ['ann', `q${question}`, score === undefined ? '' : 'x', score, { sitting: `${at}` }]),
  );
  const { answers, ...rest } = gradebookOf(rows);
  const counts = ({ sitting }) => sitting === `${scores.length - 1}`;
  return {
    gradebook: { ...rest, answers: answers.filter(counts), otherSittings: answers.filter((each) => !counts(each)) },
    source: { roster: [{ student: 'ann', sittings: scores.map((_, at) => ({ id: `${at}`, total: totals[at] })) }] },
  };
}

test('a file’s sittings are listed in order, with their times, stated totals and marks', async () => {
  // The sample states 0 for everyone, which is read as no total.
  const text = readFileSync('tests/fixtures/faults/retake-google.2.csv', 'utf8')
    .replace(/(?<=10\/12.*bo\.chen@school\.example,)0/, '2')
    .replace(/(?<=10\/19.*bo\.chen@school\.example,)0/, '5');
  const { several } = quizOf(await read(text));
  expect(several.size).toBe(4);
  expect(several.get('bo.chen@school.example')).toMatchObject([
    { stamp: '2026/10/12 9:11:07 AM GMT+1', total: 2, outOf: 5, points: 2, possible: 5, counts: false },
    { stamp: '2026/10/19 9:11:07 AM GMT+1', total: 5, outOf: 5, points: 5, possible: 5, counts: true },
  ]);
  expect(RULES.map((rule) => holdsForAll(rule, several))).toEqual([true, false, true]);
});

test('merged students’ sittings are ordered by time, whoever is kept', () => {
  const gradebook = gradebookOf([
    ['late', 'q', 'tilt'],
    ['early', 'q', 'sun'],
  ]);
  const roster = Object.entries({ late: '2026-10-19 09:00', early: '2026-10-12 09:00' }).map(([student, stamp]) => ({
    student,
    sittings: [{ id: '', stamp }],
  }));
  const { several } = quizOf({ gradebook, source: { roster } }, [set(MERGED.student, 'early', 'late')]);
  expect(several.get('late')).toMatchObject([
    { owner: 'early', counts: false },
    { owner: 'late', counts: true },
  ]);
});

// prettier-ignore
test.each([
  ['all marked', [[0, 1], [1, 1], [0, 0]], [], ['2', '0', '1']],
  ['a tie goes to the later', [[1, 0], [0, 1]], [], ['1', '0', '1']],
  ['an empty one is passed over', [[undefined], [0], [undefined]], [], ['1', '1', '1']],
  ['an unmarked answer could change the best', [[1, 0], [0.5, null]], [], ['1', '0', undefined]],
  ['an unmarked answer could not', [[1, 1], [0, null]], [], ['1', '0', '0']],
  ['totals alone', [[null], [null]], [7, 4], ['1', '0', '0']],
  ['totals of 0 for unmarked work', [[null], [null]], [0, 0], ['1', '0', undefined]],
])('latest, first and best: %s', (_, scores, totals, expected) => {
  const sittings = quizOf(annWith(scores, totals)).several.get('ann');
  expect(RULES.map((rule) => sittingBy(rule, sittings)?.id)).toEqual(expected);
});

test('the best goes by the teacher’s marks, on a sitting that does not count too', () => {
  const reading = annWith([[0], [0.5]]);
  const marks = [markAnswer(reading.gradebook.otherSittings[0], 1)];
  const { gradebook } = quizOf(reading, [...marks, ...countBy('best', quizOf(reading, marks))]);
  expect(gradebook.answers).toMatchObject([{ sitting: '0', score: 1 }]);
});

test('a later retake counts after “latest”, and does not after “first”', () => {
  const first = countBy('first', quizOf(annWith([[0]])));
  const latest = [...first, ...countBy('latest', quizOf(annWith([[0], [1]]), first))];
  const counted = (changes) => quizOf(annWith([[0], [1], [1]]), changes).gradebook.answers[0].sitting;
  expect([counted(first), counted(latest)]).toEqual(['0', '2']);
});

test('namesakes are told apart by the first detail that differs', () => {
  const students = ['Ann Lee', 'ann lee', 'Bo', 'Bo', 'Cy', 'Cy', 'Di'].map((name, at) => ({ id: `s${at}`, name }));
  const roster = [
    { student: 's0', section: 'P1', email: 'a@school.example' },
    { student: 's1', section: 'P1', email: 'b@school.example' },
    { student: 's2', section: 'P1' },
    { student: 's3', section: 'P2' },
  ];
  expect([...distinctNames(students, roster).values()]).toEqual([
    'Ann Lee (a@school.example)',
    'ann lee (b@school.example)',
    'Bo (P1)',
    'Bo (P2)',
    'Cy (s4)',
    'Cy (s5)',
    'Di',
  ]);
});

test('namesakes whose ids are only their name are numbered', () => {
  const students = ['Jo Park', 'Jo Park (2)'].map((id) => ({ id, name: 'Jo Park' }));
  expect([...distinctNames(students, []).values()]).toEqual(['Jo Park (no. 1)', 'Jo Park (no. 2)']);
});
