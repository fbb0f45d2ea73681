import { expect, test } from 'vitest';
import {
  applyDecisions,
  arrangingStamp,
  editQuestion,
  markAnswer,
  MERGED,
  movedValue,
  NO_DECISIONS,
  REMOVED,
  set,
  tally,
  withChanges,
} from '../../../../src/core/gradebook';
import { reasonAskedIn } from '../../../../src/core/text';
import { gradebookOf } from '../../../support/gradebook';

const PROSE = ['It is nearer the Sun', 'The axis is tilted', 'Days are longer', 'Less cloud'];
const OPTIONS = ['A', 'B', 'B', 'C'];

/** A quiz from `[wording, four answers, kind]`, whose ids are a, b, c… */
function quizOf(...columns) {
  const idOf = (at) => 'abcdef'[at];
  return gradebookOf(
    columns.flatMap(([, texts], at) => texts.map((text, student) => [`s${student}`, idOf(at), text])),
    Object.fromEntries(columns.map(([text, , kind = 'written'], at) => [idOf(at), { text, kind }])),
  );
}
const decide = (...changes) => withChanges(NO_DECISIONS, changes);
const pairsIn = (file, decisions = NO_DECISIONS) =>
  applyDecisions(file, decisions).questions.flatMap(({ id, explains }) => (explains ? id + explains : []));
const choicesUnder = ({ answers }, id) => answers.filter(({ question }) => question === id).map(({ choice }) => choice);
const WHICH = ['Which is heavier?', OPTIONS, 'choice'];

test.each([
  'Explain your answer',
  'Explain your answer (2)',
  'Explain your answer2',
  'Explain your answer.1',
  '3b) Why?',
  'Q2: How do you know?',
  'Why or why not? [2 marks]',
  'Justify your choice in 2-3 sentences.',
  'Show your working',
  'Give a reason for your answer.',
  'How did you work it out?',
  'Reason',
  'Expliquez votre réponse',
  '¿Por qué?',
  'Begründe deine Antwort.',
  'Perché?',
  'Leg je antwoord uit',
  '为什么？',
])('‘%s’ only asks for a reason', (wording) => expect(reasonAskedIn(wording)).toEqual({}));

test.each([
  'Why is it warmer in summer?',
  'Which lands first, and why?',
  'Explain photosynthesis',
  'What is work?',
  'How does it work?',
  'Explain why 3/4 > 2/3',
  'How do you find 15% of 80?',
  'Your answer',
  'Q2',
])('‘%s’ is a question of its own', (wording) => expect(reasonAskedIn(wording)).toBeUndefined());

test('a reason goes with the option, yes or no, or number before it, and not with prose', () => {
  const why = ['Why?', PROSE];
  expect(pairsIn(quizOf(WHICH, why, ['Does it float?', ['yes', 'No.', 'Yes', 'n']], why))).toEqual(['ba', 'dc']);
  expect(pairsIn(quizOf(['Half of 1?', ['0.5', '2', '1/3', '7']], why, ['Show your working', PROSE]))).toEqual([
    'ba',
    'ca',
  ]);
  expect(pairsIn(quizOf(why, WHICH, ['What makes summer?', PROSE], why))).toEqual([]);
});

test('a reason may name its question, by its number or its place', () => {
  expect(pairsIn(quizOf(WHICH, WHICH, ['Explain your answer to question 1', PROSE]))).toEqual(['ca']);
  const numbered = [7, 8].map((number) => [`${number}. Which?`, OPTIONS, 'choice']);
  const asking = ['Explain Q7', 'Q7 reason', 'Explain your answer to question 2'].map((text) => [text, PROSE]);
  expect(pairsIn(quizOf(...numbered, ...asking))).toEqual(['ca', 'da']);
});

test('a reason carries one spelling of the choice, and a blank stays a blank', () => {
  const file = quizOf(['Half of 1?', ['0.5', '1/2', '0.5', '2']], ['Why?', [...PROSE.slice(0, 3), 'idk']]);
  const paired = applyDecisions(file, NO_DECISIONS);
  expect(choicesUnder(paired, 'b')).toEqual(['0.5', '0.5', '0.5', undefined]);
  expect(tally(paired.answers.slice(4), paired.questions[1])).toMatchObject({ unmarked: 3, blank: 1 });
  expect(paired.answers.map((answer) => ({ ...answer, choice: undefined }))).toEqual(file.answers);
});

test('each sitting’s reason has that sitting’s choice', () => {
  const retake = (question, text) => ({ student: 's0', question, text, score: null, sitting: '2' });
  const file = { ...quizOf(WHICH, ['Why?', PROSE]), otherSittings: [retake('a', 'C'), retake('b', 'It sinks')] };
  const { answers, otherSittings } = applyDecisions(file, NO_DECISIONS);
  expect([answers[4].choice, otherSittings[1].choice]).toEqual(['A', 'C']);
});

test('the teacher can unpair and pair, and a removed or merged choice leaves no false pair', () => {
  const file = quizOf(WHICH, WHICH, ['Why?', PROSE], ['What did you notice?', PROSE]);
  const pair = (id, explains) => editQuestion(NO_DECISIONS, id, { explains });
  expect(pairsIn(file, decide(pair('c', ''), pair('d', 'a')))).toEqual(['da']);
  expect(pairsIn(file, decide(set(REMOVED.question, 'b', true), pair('d', 'b')))).toEqual([]);
  expect(pairsIn(file, decide(set(MERGED.question, 'b', 'a')))).toEqual(['ca']);
  const moved = { question: new Map([['a', 'z']]), student: new Map() };
  expect(movedValue({ kind: 'question', value: { explains: 'a' } }, moved)).toEqual({ explains: 'z' });
});

test('the answers are arranged again for a pairing, and not for a mark or a model answer', () => {
  const [answer] = quizOf(WHICH).answers;
  const stampOf = (edit) => arrangingStamp(decide(markAnswer(answer, 1), editQuestion(NO_DECISIONS, 'a', edit)));
  expect(stampOf({ reference: 'B' })).toBe(arrangingStamp(NO_DECISIONS));
  expect(stampOf({ explains: '' })).not.toBe(arrangingStamp(NO_DECISIONS));
});
