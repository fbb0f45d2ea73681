import { randomInt, randomLcg } from 'd3-random';

/** A question out of 3 with its mark scheme, as a teacher would type it. */
export const SEASONS = {
  id: 'q',
  text: 'Explain why it is warmer in summer.',
  kind: 'written',
  max: 3,
  ideas: [
    { id: 'tilt', name: 'The axis of the Earth is tilted', wrong: false, marks: 1 },
    { id: 'direct', name: 'The light is more direct', wrong: false, marks: 1 },
    { id: 'days', name: 'The days are longer', wrong: false, marks: 1 },
    { id: 'closer', name: 'We are closer to the Sun', wrong: true },
  ],
};

const WAYS = {
  tilt: ['The earth is tilted on its axis', 'our axis has a tilt', 'It is because the axis is tilted'],
  direct: ['The light hits us more directly', 'we get direct light', 'The rays of light are more direct'],
  days: ['The days are longer', 'we have longer days', 'Each day is longer than the night'],
  closer: ['We are closer to the sun', 'the sun is closer to us'],
};
const FILLERS = [
  'It is hot in summer',
  'I learnt this in year 7',
  'That is why people go swimming',
  'This is my answer',
];

/** Paragraphs with planted ideas. `more` gives further ways of saying things, by a name of the caller's. */
export function seasonsClass(size, more = {}) {
  const pick = (() => {
    const draw = randomInt.source(randomLcg(0.17));
    return (list) => list[draw(list.length)()];
  })();
  return Array.from({ length: size }, (_, at) => {
    const said = Object.entries({ ...WAYS, ...more }).flatMap(([idea, ways]) =>
      pick([true, false, false]) ? [[idea, `${pick(ways)}.`]] : [],
    );
    const text = [`${pick(FILLERS)}.`, ...said.map(([, sentence]) => sentence), `Student number ${at}.`].join(' ');
    return { answer: { student: `s${at}`, question: 'q', text, score: null }, said: new Map(said) };
  });
}
