import { IDEAS, keyOf, questionsById, SCHEME_IDEAS, set, tickAnswer } from '../../src/core/gradebook';
import { teach } from './teacher';

export const indexOf = ({ gradebook }) => {
  const answersTo = (question) => gradebook.answers.filter((answer) => answer.question === question);
  return {
    questions: questionsById(gradebook),
    answersTo,
    answersOf: (question, students) =>
      [...students].flatMap((student) => answersTo(question).filter((answer) => answer.student === student)),
  };
};

export const SEASONS = {
  tilt: { name: 'The axis is tilted', wrong: false, marks: 1 },
  direct: { name: 'The light is more direct', wrong: false, marks: 1 },
  days: { name: 'The days are longer', wrong: false, marks: 1 },
  closer: { name: 'We are closer to the Sun', wrong: true },
};

/** `teach` for one question, `q`, with a mark scheme. `rows` are `[student, text, score]`. */
export function markedByPoints(rows, scheme = SEASONS, question = {}) {
  const quiz = teach(
    rows.map(([student, ...rest]) => [student, 'q', ...rest]),
    { q: { max: 3, ...question } },
  );
  quiz.decide(
    Object.entries<Record<string, unknown>>(scheme).flatMap(([id, { name, quoted, ...entry }], place) => [
      set(IDEAS, id, { name, quoted }),
      set(SCHEME_IDEAS, keyOf('q', id), { ...entry, place }),
    ]),
  );
  const answer = (student) => quiz.answers('q', [student])[0];
  return Object.assign(quiz, {
    answer,
    cardOf: (idea) => quiz.holdings.get('q').cards.find((card) => card.idea === idea),
    tick: (student, ticked, total) =>
      quiz.decide(tickAnswer(quiz.gradebook.questions[0], answer(student), { ticked, total })),
  });
}
