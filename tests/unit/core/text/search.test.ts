import { expect, test } from 'vitest';
import { searchFor } from '../../../../src/core/text';

const matched = (query, text) => searchFor(query)(text)?.map(({ start, end }) => text.slice(start, end));

test.each([
  ['sugar', 'Sugars, and more sugar.', ['Sugars', 'sugar']],
  ['transported', 'the transport of it', ['transport']],
  ['energy', 'two energies', ['energies']],
  ['mito', 'In mitochondria', ['mitochondria']],
  ['oil', 'the soil', undefined],
  ['no', 'nothing', undefined],
  ['soil water', 'water in the soil', ['water', 'soil']],
  ['soil, and water', 'the soil', undefined],
  ['soil or ground water', 'ground water', ['ground', 'water']],
  ['soil or ground water', 'soil and ground', undefined],
  ['"root cell"', 'a Root\ncell', ['Root\ncell']],
  ['“root cell”', 'root cells', undefined],
  ['"root cell" root', 'root cell', ['root cell']],
  ['"root ce', 'root ce', ['root ce']],
  ['soil -sugar', 'soil and sugars', undefined],
  ['soil -"no sugar"', 'soil and sugar', ['soil']],
  ['-sugar', 'soil', []],
  ['-sugar', ' ', undefined],
  ['-3', 'it is -3', ['-3']],
  ['1/2', '1/25', undefined],
  ['h+ (a.*', 'H+ (a.*', ['H+', '(a.*']],
  ['energie', 'İ: l’Énergie', ['Énergie']],
  ["don't", 'I don’t know', ['don’t']],
  ['土壤', '根从土壤吸收', ['土壤']],
])('%s in ‘%s’', (query, text, expected) => {
  expect(matched(query, text)).toEqual(expected);
});

test.each(['', '  ', '""', '-'])('‘%s’ is no search', (query) => {
  expect(searchFor(query)).toBeUndefined();
});
