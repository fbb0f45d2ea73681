/**
 * A gradebook from rows of `[student, question, text, score, more]`. Questions are written and out of 1, unless
 * `questions` says otherwise, by id.
 */
export function gradebookOf(rows, questions = {}) {
  const distinct = (column) => [...new Set(rows.map((row) => row[column]))];
  return {
    students: distinct(0).map((id) => ({ id, name: id })),
    questions: distinct(1).map((id) => ({ id, text: id, kind: 'written', max: 1, ...questions[id] })),
    answers: rows.map(([student, question, text, score = null, more]) => ({ student, question, text, score, ...more })),
  };
}
