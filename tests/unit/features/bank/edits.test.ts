import { expect, test } from 'vitest';
import { differences } from '../../../../src/features/bank/edits';

const [near, tilt] = [
  { id: 'near', name: 'Closer', wrong: true, marks: 0 },
  { id: 'tilt', name: '', feedback: 'Good.' },
];
const before = { reference: 'The tilt', max: 2, ideas: [near, tilt] };

test('an edit writes only what differs', () => {
  expect(differences(before, { ...before, reference: 'The tilt ', ideas: [{ ...near, feedback: '' }, tilt] })).toEqual({
    parts: [],
    names: [],
  });
  expect(
    differences(before, {
      reference: '',
      ideas: [
        { ...near, wrong: false },
        { id: 'new', name: ' Hotter Sun ' },
      ],
    }),
  ).toEqual({
    parts: [
      { is: 'reference', text: '' },
      { is: 'max' },
      { is: 'idea', id: 'near', entry: { wrong: false, marks: 0 } },
      { is: 'idea', id: 'new', entry: {} },
      { is: 'idea', id: 'tilt' },
    ],
    names: [{ id: 'new', name: 'Hotter Sun' }],
  });
});

test('a starter is written apart from its idea, and an emptied one is removed', () => {
  const withStarter = (starter) => ({ ...before, ideas: [{ ...near, starter }, tilt] });
  const partsOf = (from, to) => differences(withStarter(from), withStarter(to)).parts;
  expect(partsOf(undefined, { error: ' ' })).toEqual([]);
  expect(partsOf(undefined, { why: ' No. ' })).toEqual([{ is: 'starter', id: 'near', starter: { why: 'No.' } }]);
  expect(partsOf({ why: 'No.' }, { why: '' })).toEqual([{ is: 'starter', id: 'near' }]);
});
