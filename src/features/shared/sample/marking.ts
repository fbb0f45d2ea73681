// The mark scheme of the sample's "explain" question, and the marking that its invented teacher has done so far.
import {
  applyDecisions,
  checklistOf,
  NO_DECISIONS,
  tickAnswer,
  withChanges,
  type Change,
  type Gradebook,
} from '../../../core/gradebook';
import { editMarkScheme } from '../../../core/markscheme';

const TILT = 'The Earth’s axis is tilted';
const DIRECT = 'The light is more direct';
const DAYS = 'The days are longer';
const CLOSER = 'We are closer to the Sun in July';

const OTHER_WORDINGS = {
  [TILT]: 'we lean towards the Sun',
  [DIRECT]: 'the rays are less spread out',
  [DAYS]: 'more hours of daylight',
};

const TICKS: Record<string, string[] | undefined> = {
  'Naomi Brooks': [TILT, DAYS],
  'Ben Okafor': [CLOSER],
  'Carmen Ruiz': [TILT, DIRECT, DAYS],
  'Daniel Kim': [],
  'Elif Demir': [DAYS],
  'Finn Gallagher': [TILT, CLOSER],
  'Grace Mwangi': [TILT, DIRECT],
  'Hugo Lefèvre': [TILT],
  'Isla Murray': [DAYS, CLOSER],
  'Jamal Carter': [TILT, DAYS],
  'Kira Novak': [TILT, DIRECT, DAYS],
  "Liam O'Shea": [CLOSER],
  'Maya Patel': [TILT],
  'Noah Lindqvist': [DAYS],
  'Olivia Chen': [TILT, DAYS],
  'Pavel Sokolov': [DIRECT],
  'Quinn Avery': [TILT, DAYS],
  'Rosa Bianchi': [TILT],
  'Sami Haddad': [CLOSER],
  'Tess Van Dijk': [TILT, DAYS],
};

export function sampleMarking(file: Gradebook, newId: () => string): Change[] {
  const points = Object.entries(OTHER_WORDINGS).map(([name, other]) => ({
    name,
    marks: 1,
    accept: [other],
    reject: [],
  }));
  const text = points.map(({ name, accept }) => `- ${name} (1) Accept: ${accept[0]}`).join('\n');
  const quiz = { gradebook: file, decisions: NO_DECISIONS };
  const scheme = editMarkScheme(quiz, file.questions[0], { text, points, wrong: [CLOSER] }, newId);
  const { questions, answers } = applyDecisions(file, withChanges(NO_DECISIONS, scheme));
  const [question] = questions;
  const ticks = answers.flatMap((answer) => {
    const names = TICKS[answer.student];
    const ticked = checklistOf(question).flatMap(({ id, name = '' }) => (names?.includes(name) ? id : []));
    return names ? tickAnswer(question, answer, { ticked }) : [];
  });
  return [...scheme, ...ticks];
}
