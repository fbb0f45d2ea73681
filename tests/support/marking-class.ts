/** Answers to "why does ice float?", right and wrong, each in its own words. */
const OPENINGS = ['', 'Because ', 'I think that ', 'It is because ', 'We saw that ', 'The reason is that '];
const RIGHT = [
  'the ice is less dense than the water',
  'ice is less dense than liquid water is',
  'the ice has a lower density than the water',
  'water expands as it freezes so the ice is less dense',
];
const WRONG = [
  'the ice has bubbles of air in it',
  'there is air trapped inside the ice',
  'the ice is cold and cold things go to the top',
];

export const ICE = { text: 'Why does ice float?', reference: 'Ice is less dense than water.' };

export const ICE_ANSWERS = OPENINGS.flatMap((opening) =>
  [0, 4, 1, 5, 2, 6, 3].map((at) => ({ text: opening + [...RIGHT, ...WRONG][at], right: at < RIGHT.length })),
);

/** Rows for `gradebookOf`, with the first `marked` of them marked. */
export const iceRows = (marked) =>
  ICE_ANSWERS.map(({ text, right }, at) => [`s${at}`, 'ice', text, at < marked ? Number(right) : null]);

/** Marked answers to "Why do we have day and night?", none of them negated. */
export const DAY_ANSWERS = [
  ['The sun goes round the earth', 0],
  ['the sun moves around the earth', 0],
  ['The earth spins on its axis', 1],
  ['earth spins', 1],
  ['because the sun goes around the Earth', 0],
  ['the moon blocks the sun', 0],
  ['The moon covers the sun at night', 0],
  ['the earth rotates on its axis', 1],
];
