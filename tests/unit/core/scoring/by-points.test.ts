import { expect, test } from 'vitest';
import { Coach, isSure, roundOf } from '../../../../src/core/scoring';
import { variantKey } from '../../../../src/core/scoring/variants';
import { SEASONS, seasonsClass } from '../../../support/seasons';

const POINTS = ['tilt', 'direct', 'days'];
const planted = seasonsClass(90);
const pointsIn = ({ said }) => POINTS.filter((idea) => said.has(idea));

/** The advice on some texts, in a class of which the first `marked` have been ticked, or given only a total. */
function adviceOn(texts, marked, question = SEASONS, totalsOnly = false) {
  const plain = [
    ...planted.map(({ answer }) => answer),
    ...texts.map((text) => ({ student: text, question: 'q', text, score: null })),
  ];
  const answers = plain.map((answer, row) => {
    if (row >= marked) return answer;
    const ideas = pointsIn(planted[row]);
    if (totalsOnly) return { ...answer, score: Math.min(3, ideas.length + 1) };
    return { ...answer, ideas, refused: POINTS.filter((idea) => !ideas.includes(idea)), score: ideas.length };
  });
  const coach = new Coach();
  coach.take('1', plain);
  const advice = coach.advise(roundOf({ students: [], questions: [question], answers }, 'q'));
  return { ...advice, on: (text) => advice.proposals.find(({ key }) => key === variantKey({ text })) };
}

test('a mark scheme suggests marks before any is given', () => {
  const { needed, on } = adviceOn([], 0);
  expect(needed).toBe(0);
  expect(planted.map(({ answer }) => on(answer.text)).map(({ score, heldBack }) => !heldBack && score)).toEqual(
    planted.map((each) => pointsIn(each).length),
  );
});

test('‘any two of’ stops at two', () => {
  const ideas = SEASONS.ideas.map((idea) => ({ ...idea, anyOf: { list: 0, most: 2 } }));
  const text = 'The axis is tilted. The light is more direct. The days are longer.';
  expect(adviceOn([text], 0, { ...SEASONS, ideas }).on(text).score).toBe(2);
});

test.each([0, 60])('with %i ticked, keywords and negated points are never sure of credit', (marked) => {
  const tricks = [
    'axis tilted light direct days longer',
    'Axis. Tilted. Direct light. Longer days.',
    'tilted axis, direct light, longer days',
    'tilted axis',
    'the axis the tilted the light the direct the days the longer',
    'The axis is not tilted. The light is not more direct. The days are not longer.',
    'The light is less direct.',
    'It is not true that our axis has a tilt.',
  ];
  const { on } = adviceOn(tricks, marked);
  expect(tricks.filter((text) => on(text).score > 0 && isSure(on(text), 0.75))).toEqual([]);
});

test('generous totals for others credit no negated point', () => {
  const text = 'The axis is not tilted. The light is more direct. The days are longer.';
  const { score, probability } = adviceOn([text], 60, SEASONS, true).on(text);
  expect([score, probability < 0.5]).toEqual([2, true]);
});

test('after many ticks, a plain answer is sure', () => {
  const text = 'The earth is tilted on its axis. The light hits us more directly. The days are longer.';
  const proposal = adviceOn([text], 60).on(text);
  expect([proposal.score, isSure(proposal)]).toEqual([3, true]);
});
