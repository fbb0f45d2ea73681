import { expect, test } from 'vitest';
import {
  applyDecisions,
  IDEAS,
  keyOf,
  NO_DECISIONS,
  SCHEME_IDEAS,
  set,
  tickAnswer,
  withChanges,
} from '../../../../src/core/gradebook';
import { groupAnswers } from '../../../../src/core/groups';
import { holdingsOf, quotesOf } from '../../../../src/core/ideas';
import { gradebookOf } from '../../../support/gradebook';

const TEXTS = {
  a: 'The axis is tilted. So the light is more direct.',
  b: 'The light is more direct. We are closer to the Sun.',
  c: 'The axis is tilted.',
  d: 'Bananas grow then.',
};
const reading = gradebookOf(
  Object.entries(TEXTS).map(([student, text]) => [student, 'q', text, { a: 2, b: 1, c: 1, d: 0 }[student]]),
  { q: { text: 'Why is it warmer in summer?', max: 2 } },
);
const SCHEME = Object.entries({
  tilt: ['The axis is tilted', { wrong: false, marks: 1 }],
  direct: ['The light is more direct', { wrong: false, marks: 1 }],
  closer: ['We are closer to the Sun', { wrong: true }],
}).flatMap(([id, [name, entry]]) => [set(IDEAS, id, { name }), set(SCHEME_IDEAS, keyOf('q', id), entry)]);

function quizWith(...changes) {
  const decisions = withChanges(NO_DECISIONS, [...SCHEME, ...changes]);
  const gradebook = applyDecisions(reading, decisions);
  return { gradebook, decisions, groups: [groupAnswers(gradebook.questions[0], gradebook.answers)] };
}
const cardsIn = (quiz, groups = quiz.groups) => holdingsOf(quiz, groups).get('q').cards;
const summary = (cards) =>
  Object.fromEntries(
    cards.map(({ idea, verdict, students, suggested }) => [
      idea,
      [verdict, students.join(''), suggested.toSorted().join('')],
    ]),
  );

test('an answer is suggested for each idea that it shows, and a point is right whatever the marks', () => {
  const cards = cardsIn(quizWith());
  expect(summary(cards)).toEqual({
    tilt: ['right', '', 'ac'],
    direct: ['right', '', 'ab'],
    closer: ['wrong', '', 'b'],
  });
  const answersOf = (_, students) => reading.answers.filter(({ student }) => students.includes(student));
  expect(
    quotesOf(
      { answersOf },
      cards.find(({ idea }) => idea === 'closer'),
    ),
  ).toEqual(['We are closer to the Sun.']);
});

test('only a refusal says no, before and after regrouping', () => {
  const before = quizWith();
  const { questions, answers } = before.gradebook;
  const [placement] = tickAnswer(questions[0], answers[1], { ticked: ['direct'] });
  const onlyTilt = set(placement.kind, keyOf('q', 'a'), { text: TEXTS.a, ideas: ['tilt'] });
  const after = quizWith(placement, onlyTilt);
  for (const groups of [before.groups, after.groups])
    expect(summary(cardsIn(after, groups))).toEqual({ tilt: ['right', 'a', 'c'], direct: ['right', 'b', 'a'] });
});
