import { editMarkScheme, identified, parseScheme, storedPoints } from '../../src/core/markscheme';

export const SEASONS = `The axis is tilted (1)
  Accept: it leans
Any one of:
- The light is more direct (1)
  Do not accept: it is hotter
- The days are longer (1)`;

/** The changes of typing a question's mark scheme and saving it, as the dialog makes them. */
export function typeScheme(quiz, id, text, more = {}) {
  const question = quiz.gradebook.questions.find((each) => each.id === id);
  const [stored, { scheme }] = [storedPoints(question, quiz.decisions), parseScheme(text)];
  const points = scheme ? identified(scheme.points, stored) : stored;
  return editMarkScheme(quiz, question, { text, points, wrong: scheme?.wrong, ...more }, quiz.newId);
}
