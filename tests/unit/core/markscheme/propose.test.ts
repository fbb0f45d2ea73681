import { expect, test } from 'vitest';
import { proposePoints } from '../../../../src/core/markscheme';
import { gradebookOf } from '../../../support/gradebook';

const TILT = ['The axis is tilted', 'Our axis is tilted towards it', 'the axis tilts'];
const LIGHT = ['The light is more direct', 'We get direct light', 'light hits us in a direct way'];
const FILLER = ['It is warmer in summer', 'I learnt this last year'];

/** Everybody has both fillers. Two in three have each point, and the rest are closer to the Sun. */
function classOf(size) {
  const rows = Array.from({ length: size }, (_, at) => {
    const points = [at % 3 > 0 && TILT[(at % 5) % 3], at % 3 > 0 && at % 4 > 0 && LIGHT[(at % 7) % 3]].filter(Boolean);
    const text = [...FILLER, ...(points.length > 0 ? points : ['We are closer to the Sun'])].join('. ');
    return [`s${at}`, 'q', text, points.length];
  });
  const { questions, answers } = gradebookOf(rows, { q: { text: 'Why is it warmer in summer?', max: 2 } });
  return [questions[0], answers];
}

test('proposes what well-marked answers share, and neither what all say nor the wrong idea', () => {
  const [question, answers] = classOf(30);
  const found = proposePoints(question, answers);
  expect(found.points.map(({ name }) => name)).toEqual([
    expect.stringMatching(/direct/),
    expect.stringMatching(/axis/),
  ]);
  expect([found.well, found.points[0].well, found.points[0].poorly]).toEqual([15, 15, 0]);
  expect(found.points[1].examples.toSorted()).toEqual(TILT.toSorted());
  expect(proposePoints(question, answers.toReversed())).toEqual(found);
});

test('says what would help where there is too little to go on', () => {
  const [question, answers] = classOf(30);
  const why = (scoreOf) =>
    proposePoints(
      question,
      answers.map((answer, at) => ({ ...answer, score: scoreOf(answer, at) })),
    ).why;
  expect(why(({ score }, at) => (at < 5 ? score : null))).toMatch(/too few marks.*Mark 3 more answers/);
  expect(why(() => 0)).toMatch(/Mark 4 more good answers/);
  const alike = answers.map((answer) => ({ ...answer, text: TILT[0] }));
  expect(proposePoints(question, alike)).toMatchObject({ points: [], why: expect.stringMatching(/Nothing recurs/) });
});
