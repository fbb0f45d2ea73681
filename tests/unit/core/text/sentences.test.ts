import { expect, test } from 'vitest';
import { clausesOf, sentencesOf } from '../../../../src/core/text';

test.each([
  ['it is hot. the sun is near', ['it is hot.', 'the sun is near']],
  ['It is 3.5 m long, e.g. a car.Then it stops!', ['It is 3.5 m long, e.g. a car.', 'Then it stops!']],
  ['1. heat\n2) light\n- wind; rain', ['heat', 'light', 'wind;', 'rain']],
  ['Bulb A. is lit', ['Bulb A. is lit']],
  ['42', ['42']],
])('the sentences of %j', (text, sentences) => expect(sentencesOf(text)).toEqual(sentences));

test('only a long sentence is cut into clauses, and into no scraps', () => {
  expect(clausesOf('It is hot and the sun is near')).toHaveLength(1);
  expect(clausesOf('Well, the water is heated by the sun and it rises into the air, so it cools, and falls')).toEqual([
    'Well, the water is heated by the sun',
    'and it rises into the air,',
    'so it cools, and falls',
  ]);
});
