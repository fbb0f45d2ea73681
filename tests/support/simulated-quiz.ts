import { range } from 'd3-array';
import { seededRandom } from '../../src/core/math/random';

const RIGHT = ['sunlight powers photosynthesis', 'chlorophyll absorbs light', 'leaves make glucose from light'];
const WRONG = ['roots eat the soil', 'minerals in the soil are food', 'water is the food'];
const FILLERS = ['plants', 'cells', 'growth', 'trees', 'energy', 'daily', 'green', 'living'];

/** Rows of `[student, question, text, score]`. Some students and questions go wrong more often; the words mostly tell. */
export function simulatedQuiz(students, questions, seed = 1) {
  const random = seededRandom(seed);
  const pick = (items) => items[Math.floor(random() * items.length)];
  return range(students).flatMap((student) =>
    range(questions).map((question) => {
      const wrong = random() < 0.05 + 0.4 * (student % 2) + 0.3 * (question % 2);
      const soundsWrong = random() < (wrong ? 0.9 : 0.1);
      const text = `${pick(FILLERS)} ${pick(FILLERS)} ${pick(soundsWrong ? WRONG : RIGHT)}`;
      return [`s${student}`, `q${question}`, text, Number(!wrong)];
    }),
  );
}

export function quizCsv(rows) {
  return ['student,question,answer,score', ...rows.map((row) => row.join(','))].join('\n');
}
