import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formAskedIn } from '../../../../src/core/text/forms';
import { readableMaths } from '../../../../src/core/text/maths';
import { readQuantity } from '../../../../src/core/text/quantity';

const { raw } = String;

test.each([
  ['1/2', '', ['0.5', '1/2', '.50', '0,5', '½', '2/4', raw`\( \frac{1}{2} \)`, raw`$\dfrac12$`, '50%', '50 per cent']],
  ['1/2', '', ['half', 'a half', 'One half.', '1 out of 2', '5e-1', '0,500', 'It is 1 / 2']],
  ['17/3', '', ['5 2/3', '17/3', '5⅔', raw`\( 5 \frac{2}{3} \)`, raw`\(5\frac{2}{3}\)`, 'five and two thirds']],
  ['1000/1', '', ['1000', '1,000', '1 000', '1e3', '1 × 10³', '1x10^3', raw`\( 1 \times 10^{3} \)`, '1,000.00']],
  ['-3/1', '', ['-3', '−3', '– 3', '-6/2', 'minus three', 'x = -3']],
  ['-5/2', '', ['-2 1/2', '-2½', '-2.5']],
  ['0/1', '', ['0', '-0', '0.0', 'zero', '0/5']],
  ['27/1', '', ['27', 'twenty-seven', 'Twenty seven', 'there are 27', '+27', '= 27']],
  ['100/1', '', ['a hundred', 'one hundred']],
  ['33/100', '', ['0.33', '33%']],
  ['9007199254740993/1', '', ['9007199254740993']],
  ['4/1', 'cm', ['4 cm', '4cm', '4.0 CM', 'four centimetres', raw`\( 4 \mathrm{~cm} \)`]],
  ['4/1', 'cm2', ['4 cm²', '4cm^2', '4 cm2']],
  ['4/1', 'm', ['4 m', '4 meters']],
  ['4/1', 'M', ['4 M']],
  ['9/2', '£', ['£4.50', '£4.5', '4,50 £']],
  ['20/1', '°C', ['20°C', '20 ℃', '20 degrees Celsius', raw`\( 20^{\circ} C \)`]],
])('%s %s is read from every way of writing it', (value, unit, texts) => {
  for (const text of texts) expect(readQuantity(text), text).toMatchObject({ value, unit });
});

test('anything more than one number is none', () => {
  const texts = `| - |a|1/0|2 + 2|1, 2|1,2,3|1/2/2020|3:30|0101|2³|5!|x < 4|4 or 5|3 million|two hundred|one way|third|1.2.3|--3`;
  for (const text of texts.split('|')) expect(readQuantity(text), text).toBeUndefined();
});

test('what the question counts is no unit', () => {
  expect(readQuantity('10 Sides', 'sides')).toMatchObject({ value: '10/1', unit: '' });
  expect(readQuantity('10 corners', 'sides')).toBeUndefined();
});

test('two fractions have one value exactly where their cross products are equal', () => {
  const term = fc.integer({ min: 1, max: 12 });
  fc.assert(
    fc.property(term, term, term, term, (a, b, c, d) => {
      expect(readQuantity(`${a}/${b}`).value === readQuantity(`${c}/${d}`).value).toBe(a * d === b * c);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test.each([
  [raw`Calculate \( \frac{2}{3} \times 5 \)`, 'Calculate 2/3 × 5'],
  [raw`\( \frac{x+1}{\sqrt{2}} \)`, '(x+1)/(√2)'],
  [raw`\( \int_0^1 x \)`, raw`\( \int_0^1 x \)`],
  ['$5 or $6', '$5 or $6'],
  [raw`print("a\n")`, raw`print("a\n")`],
])('%s reads as %s', (text, readable) => expect(readableMaths(text)).toBe(readable));

test.each([
  ['Give your answer in its simplest form.', 'numeral'],
  ['Simplify 6/8', 'numeral'],
  ['Give g to 3 s.f.', 'numeral'],
  ['Kürze den Bruch', 'numeral'],
  ['Write 1/2 as a decimal', 'notation'],
  ['What is 50% of 9?', undefined],
  ['What fraction is shaded?', undefined],
])('‘%s’ asks for the form %s', (wording, form) => expect(formAskedIn(wording)).toBe(form));
