import { seededRandom } from '../../src/core/math/random';
import { gradebookOf } from './gradebook';

const RIGHT = [
  'mass is conserved',
  'the atoms are only rearranged',
  'matter is not destroyed',
  'gas carries mass away',
];
const WRONG = ['mass is not conserved', 'the atoms are used up', 'matter is destroyed', 'it turns into energy'];
const OPENINGS = ['I think', 'Because', 'Well', 'We learnt that', 'Obviously'];
const ENDINGS = ['in the end', 'as it reacts', 'every time', 'in the lab', ''];

/**
 * Rows for `gradebookOf`: every student explains conservation of mass for each subject, rightly (1) or wrongly (0).
 * `noise` is the share of marks that are flipped.
 */
export function conceptRows(subjects, { students = 40, noise = 0, seed = 1 } = {}) {
  const random = seededRandom(seed);
  const pick = (items) => items[Math.floor(random() * items.length)];
  return subjects.flatMap((subject) =>
    Array.from({ length: students }, (_, student) => {
      const right = random() < 0.5;
      const text = `${pick(OPENINGS)} for the ${subject} ${pick(right ? RIGHT : WRONG)} ${pick(ENDINGS)}`.trim();
      return [`s${student}`, subject, text, Number(right !== random() < noise)];
    }),
  );
}

export const unmarked = (rows) => rows.map(([student, question, text]) => [student, question, text, null]);

/** The share of `rows` whose mark is the one predicted. */
export function accuracyOn(rows, predictions) {
  const scores = new Map(predictions.map(({ student, question, score }) => [`${student} ${question}`, score]));
  return (
    rows.filter(([student, question, , score]) => scores.get(`${student} ${question}`) === score).length / rows.length
  );
}

/** What a scorer makes of each text, as answers to one unmarked question. */
export function predictTexts(scorer, texts, question = {}) {
  return scorer(
    gradebookOf(
      texts.map((text, at) => [`s${at}`, 'q', text]),
      { q: question },
    ),
    1,
  );
}
