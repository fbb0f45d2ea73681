const NAMES = 'Ada Bram Cleo Dev Esme Farid Gita Hal Ines Jun Kofi Lena Milo Nia Omar Pia Rui Sol'.split(' ');

/** Rows for one question, with the answers dealt to the same 18 students in order. */
export const quizRows = (question, text, answers) =>
  answers.map(([answer, score], n) => ({ student: NAMES[n], question, question_text: text, answer, score, max: 1 }));

const scored = (score, answers) => answers.split('|').map((answer) => [answer, score]);

/** Six students say the sun, four oxygen, six ATP, and two nothing. */
export const energyQuiz = ({ marked = true } = {}) =>
  quizRows('Q1', 'What does a muscle cell use to contract?', [
    ...scored(0, 'The sun|It comes from the sun|energy from the sun|the sun gives it|Mostly the sun|the sun, I think'),
    ...scored(0, 'Oxygen|oxygen from breathing|oxygen in the blood|It uses oxygen'),
    ...scored(1, 'ATP|It uses ATP|ATP from respiration|stored ATP|ATP molecules|the ATP it makes'),
    ...scored(0, 'idk|'),
  ]).map((row) => (marked ? row : { ...row, score: '' }));

/** A week on, only Ada and Bram still say the sun. */
export const laterQuiz = () =>
  quizRows('Q1', 'What does a nerve cell use to send a signal?', [
    ...scored(0, 'energy from the sun|It comes from the sun'),
    ...scored(1, 'ATP|It uses ATP|ATP from respiration|stored ATP|ATP molecules|the ATP it makes|ATP again|just ATP'),
    ...scored(1, 'ATP from glucose|its ATP|ATP I think|ATP of course|lots of ATP|some ATP'),
    ...scored(0, 'Electricity|a battery'),
  ]);
