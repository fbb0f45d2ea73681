import { expect, test } from 'vitest';
import { isBlank } from '../../../../src/core/text/blank';
import { tokenize } from '../../../../src/core/text/tokens';

test.each([
  ['H+ attacks, by SN2.', ['h+', 'attacks', 'by', 'sn2']],
  ['It’s NOT 3/4 but −0.5', ["it's", 'not', '3/4', 'but', '-0.5']],
  ['x = -7', ['x', '=', '-7']],
  ['it doesn´t', ['it', "doesn't"]],
  ['5-3', ['5', '-', '3']],
  ['24x3 is 2x', ['24', 'x', '3', 'is', '2', 'x']],
  ['Énergie du soleil', ['énergie', 'du', 'soleil']],
  ['能量来自太阳', ['能量', '来自', '太阳']],
])('tokenizes %s', (text, tokens) => expect(tokenize(text)).toEqual(tokens));

test.each(['', ' ? ', 'IDK', 'I don’t know.', 'not sure', 'N/A', 'je sais pas'])('‘%s’ is blank', (text) =>
  expect(isBlank(text)).toBe(true),
);

test.each(['0', 'None', 'Na', 'no', '+', 'not sure but I think ATP'])('‘%s’ is an answer', (text) =>
  expect(isBlank(text)).toBe(false),
);
