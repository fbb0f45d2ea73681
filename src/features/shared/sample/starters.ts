// The ideas that the sample's invented teacher has named in its first quiz and retaught, and what they have checked since.
import {
  IDEAS,
  keyOf,
  SCHEME_IDEAS,
  set,
  tickIdeas,
  type Change,
  type Gradebook,
  type WrittenStarter,
} from '../../../core/gradebook';
import { isBlank } from '../../../core/text';

interface Retaught {
  name: string;
  question: string;
  /** Tells the wrong answers that show it. */
  shown: RegExp;
  starter: WrittenStarter;
  /** The question of the later quiz whose answers have been checked for it. */
  checkedIn?: string;
}

const RETAUGHT: Retaught[] = [
  {
    name: 'A plant’s mass comes from the soil',
    question: 'Q1',
    shown: /soil|ground/,
    checkedIn: 'Q1',
    starter: {
      error: 'A tree gets heavier because its roots take food out of the soil.',
      why: 'The soil in a pot weighs almost the same after a plant has grown in it. The plant builds itself from carbon dioxide and water.',
      question: 'A pumpkin gains 5 kg in a month. Where does most of its dry mass come from?',
      answer: 'From carbon dioxide in the air, turned into glucose by photosynthesis.',
    },
  },
  {
    name: 'Heating makes each particle bigger',
    question: 'Q5',
    shown: /expand|bigger/,
    starter: {
      error: 'A hot rod is longer because each of its particles swells up.',
      why: 'Particles never change size. They move more when they are heated, so the gaps between them grow.',
      question: 'A sealed balloon grows when it is left by a radiator. What happens to the air particles inside?',
      answer: 'They move faster and spread further apart. They stay the same size.',
    },
  },
  {
    name: 'A moving thing keeps the force that started it',
    question: 'Q8',
    shown: /stick|hit|engine|launch|rocket|take off/,
    checkedIn: 'Q4',
    starter: {
      error: 'The puck keeps going because the force from the stick is still in it.',
      why: 'A force acts only while the stick touches the puck. After that the puck keeps its speed, because no force changes it.',
      question:
        'A space probe coasts at a steady speed with its engine off, far from any planet. What keeps it moving?',
      answer: 'Nothing has to. With no resultant force, a moving object keeps its speed.',
    },
  },
];

/** The decisions on the first quiz, and those on the one a week later. */
export function sampleReteaching(first: Gradebook, later: Gradebook, newId: () => string): [Change[], Change[]] {
  const made = RETAUGHT.map(({ name, question, shown, starter, checkedIn }, colour) => {
    const id = newId();
    const ticks = ({ answers }: Gradebook, asked: string | undefined): Change[] =>
      answers
        .filter((answer) => answer.question === asked && !answer.score && !isBlank(answer.text))
        .filter(({ text, score }) => score === 0 || shown.test(text))
        .map((answer) => tickIdeas(answer, new Map([[id, shown.test(answer.text)]]), { beforeFullMarks: true }));
    const named = [set(IDEAS, id, { name, colour }), set(SCHEME_IDEAS, keyOf(question, id), { wrong: true, starter })];
    return { before: [...named, ...ticks(first, question)], after: ticks(later, checkedIn) };
  });
  return [made.flatMap(({ before }) => before), made.flatMap(({ after }) => after)];
}
