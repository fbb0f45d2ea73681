import { range } from 'd3-array';
import { seededRandom, shuffled } from '../../src/core/math/random';
import type { PlainRow } from './classes';

/** Each is a point's wording in the mark scheme, and then students' wordings of it. */
const POINTS = [
  ['The sun heats the sea', 'sunlight warms up the ocean', 'heat from the sun reaches the sea water'],
  ['Water evaporates', 'the liquid evaporates into a gas', 'evaporation turns it to vapour'],
  ['Leaves give off vapour', 'plants lose vapour through their leaves', 'trees transpire from each leaf'],
  ['Warm air rises', 'the warm moist air goes up', 'hot air rises high into the sky'],
  ['The air cools', 'it gets colder higher up', 'the air cools down with height'],
  ['Vapour condenses into clouds', 'it condenses and makes a cloud', 'condensation forms clouds'],
  ['Wind carries the clouds', 'the wind blows them over the land', 'clouds are moved inland by wind'],
  ['Drops fall as rain', 'heavy drops come down as rain or snow', 'it rains when the drops get big'],
  ['Water soaks into the ground', 'some sinks into the soil', 'it soaks down through rock underground'],
  ['Rivers flow back to the sea', 'streams and rivers take it back', 'the rest runs along rivers to the coast'],
];
const WRONG = [
  ['Clouds are made of smoke', 'smoke gathers to make clouds'],
  ['Clouds scoop up the water', 'clouds go down to the sea and scoop it up'],
  ['Rain comes from holes in clouds', 'the cloud gets holes and leaks'],
];
const OPENINGS = ['', 'Then ', 'After that ', 'I think ', 'We learnt that ', 'Next ', 'Also ', 'Mostly '];
const ENDINGS = ['', '', ' during the day', ' quite slowly', ' all over the world', ' again and again', ' in summer'];

export const MARK_SCHEME = [
  ...POINTS.map(([point]) => `• ${point} (1)`),
  ...WRONG.map(([idea]) => `Wrong idea: ${idea}`),
].join('\n');

/** Unmarked paragraphs on one question, each with some of the ten points and now and then a wrong idea. */
export function paragraphRows(students: number, seed = 1): PlainRow[] {
  const random = seededRandom(seed);
  const oneOf = (texts: string[]): string => texts[Math.floor(random() * texts.length)];
  return range(students).map((student) => {
    const shown = [
      ...shuffled(POINTS, random).slice(0, 3 + Math.floor(6 * random())),
      ...WRONG.filter(() => random() < 0.1),
    ];
    return {
      student: `Student ${student + 1}`,
      question: 'Q1',
      question_text: 'Describe how water goes round the water cycle.',
      answer: shown.map((wordings) => `${oneOf(OPENINGS)}${oneOf(wordings)}${oneOf(ENDINGS)}.`).join(' '),
      score: '',
      max: String(POINTS.length),
    };
  });
}
