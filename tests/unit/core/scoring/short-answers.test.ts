import { expect, test } from 'vitest';
import { adviseOn } from '../../../../src/core/scoring/advice/advice';
import { isSure } from '../../../../src/core/scoring/advice/sure';
import { variantKey } from '../../../../src/core/scoring/variants';
import { gradebookOf } from '../../../support/gradebook';

/** The proposal for `text`, where the accepted answer is the model answer, or only what marked students wrote. */
function proposals(accepted, text) {
  const marked = ['a', 'b', 'c'].map((student) => [student, 'q', accepted, 1]);
  return [
    gradebookOf([['new', 'q', text]], { q: { reference: accepted } }),
    gradebookOf([['new', 'q', text], ...marked]),
    gradebookOf([['new', 'q', text], marked[0]]),
  ].map((gradebook) => adviseOn(gradebook, 'q').proposals[0]);
}

test.each([
  ['mitosis', 'Mitosis.'],
  ['mitosis', 'it is mitosis'],
  ['mitochondria', 'mitocondria'],
  ['mitochondria', 'the mitochnodria'],
  ['photosynthesis', 'photosinthesis'],
  ['cell membrane', 'cell membranne'],
  ['ribosome', 'ribosomes'],
  ['énergie cinétique', 'energie cinetique'],
  ['7', 'seven'],
  ['-7', '−7'],
  ['0.5', '1/2'],
  ['17/3', '5 2/3'],
  ['1/2', String.raw`\( \frac{2}{4} \)`],
  ['4', 'x = 4'],
  ['4 cm', '4.0cm'],
  ['a covalent bond', 'covalent bond'],
])('‘%s’ accepts ‘%s’', (accepted, text) => {
  for (const proposal of proposals(accepted, text)) expect(proposal).toMatchObject({ score: 1, heldBack: false });
});

test.each([
  ['mitosis', 'meiosis'],
  ['mitosis', 'osmosis'],
  ['mitosis', 'not mitosis'],
  ['alkane', 'alkene'],
  ['pentanol', 'pentenol'],
  ['nitrate', 'nitrite'],
  ['sulphate', 'sulphite'],
  ['ethane', 'methane'],
  ['proton', 'photon'],
  ['silicon', 'silicone'],
  ['absorption', 'adsorption'],
  ['osteoblast', 'osteoclast'],
  ['hypotonic', 'hypertonic'],
  ['organism', 'organic'],
  ['ATP', 'ADP'],
  ['ionic bond', 'covalent bond'],
  ['7', '-7'],
  ['1200', '12000'],
  ['3/4', '4/3'],
  ['5', '.5'],
  ['51/2', '5½'],
  ['12', '21'],
  ['1/3', '0.33'],
  ['12 cm', '13 cm'],
  ['12 cm', '12 mm'],
  ['x = 7', 'x = -7'],
  ['x < 7', 'x > 7'],
  ['x ≤ 7', 'x ≥ 7'],
  ['3 m/s', '4 m/s'],
  ['Na+', 'Na-'],
  ['SN1', 'SN2'],
  ['Aa', 'aa'],
  ['CO', 'Co'],
])('‘%s’ does not accept ‘%s’', (accepted, text) => {
  for (const proposal of proposals(accepted, text)) expect(proposal.score).toBe(0);
});

test.each([
  ['to the left', 'from the left'],
  ['mitosis', 'mitosis or meiosis'],
  ['A and B', 'A or B'],
])('‘%s’ does not make ‘%s’ sure to be right', (accepted, text) => {
  for (const proposal of proposals(accepted, text)) expect(proposal.score === 1 && isSure(proposal, 0.8)).toBe(false);
});

test('a word beside an accepted term is no look-alike, unless it is like that term', () => {
  const marked = ['ATP', 'It uses ATP', 'stored ATP', 'the sun', 'oxygen'].map((text, at) => [
    at,
    'q',
    text,
    +(at < 3),
  ]);
  const proposalFor = (text) => adviseOn(gradebookOf([['new', 'q', text], ...marked]), 'q').proposals[0];
  expect(proposalFor('ATP is used')).toMatchObject({ score: 1 });
  for (const text of ['ADP is used', 'ATP or ADP'])
    expect(proposalFor(text)).toMatchObject({ score: 0, basis: 'look-alike' });
});

test('any of the model answer’s alternatives will do', () => {
  const [proposal] = proposals('capitalism | market economy', 'a market economy');
  expect([proposal.score, isSure(proposal)]).toEqual([1, true]);
});

test('an equal number does not get the mark where a form is asked for, or has been marked down', () => {
  const scoreOf = (question, ...marked) =>
    adviseOn(gradebookOf([['new', 'q', '3/6'], ...marked], { q: { reference: '1/2', ...question } }), 'q').proposals[0]
      .score;
  expect([scoreOf({}), scoreOf({ text: 'Simplify 4/8' }), scoreOf({}, ['a', 'q', '2/4', 0])]).toEqual([1, 0, 0]);
});

test('a spelling that the teacher rejected stays rejected', () => {
  const gradebook = gradebookOf(
    [
      ['a', 'q', 'necesary', 0],
      ['b', 'q', 'it is necesary'],
    ],
    { q: { reference: 'necessary' } },
  );
  expect(adviseOn(gradebook, 'q').proposals[0].score).toBe(0);
});

test('equal answers differ in nothing that can matter', () => {
  const same = (a, b) => variantKey({ text: a }) === variantKey({ text: b });
  expect(same('The  sun, mostly.', 'the SUN mostly')).toBe(true);
  for (const pair of ['AABB|aabb', 'CO|Co', '1.5|15', '(a+b)*c|a+b*c', '5!|5', '5 mW|5 MW']) {
    expect(same(...pair.split('|')), pair).toBe(false);
  }
});
