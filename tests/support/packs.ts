export const SUMMER = 'Why is it warmer in summer?';
export const TILT = {
  name: 'The axis is tilted',
  wrong: false,
  marks: 2,
  examples: ['the earth leans towards the sun'],
};
export const CLOSER = {
  name: 'We are closer to the Sun',
  wrong: true,
  examples: ['we get nearer', 'the earth is closer to the sun', 'we are closer to the sun in summer', 'less distance'],
  feedback: 'It is winter in Australia at the same time.',
};
export const SUMMER_SCHEME = {
  text: SUMMER,
  modelAnswer: 'The axis is tilted, so the light is more direct.',
  max: 2,
  ideas: [TILT, CLOSER],
  others: ['because it is summer'],
};

export const packText = (questions = [SUMMER_SCHEME], more = {}) =>
  JSON.stringify({ format: 'reteach-pack', version: 1, ...more, questions });
