import { expect, test } from 'vitest';
import { IDEAS, pointsOf, set } from '../../../../src/core/gradebook';
import { typedScheme } from '../../../../src/core/markscheme';
import { giveMaxima } from '../../../../src/formats/export/guesses';
import { withPack } from '../../../../src/formats/pack/apply';
import { readPack, writePack } from '../../../../src/formats/pack/file';
import { importingOf } from '../../../../src/formats/pack/identity';
import { makePack } from '../../../../src/formats/pack/make';
import { planQuestion } from '../../../../src/formats/pack/plan';
import { draftRequest } from '../../../../src/formats/pack/request';
import { targetsIn } from '../../../../src/formats/pack/target';
import { SEASONS, typeScheme } from '../../../support/mark-scheme';
import { packText, SUMMER } from '../../../support/packs';
import { teach } from '../../../support/teacher';

const plain = (text) => text;
function summer(text) {
  const quiz = teach([['s', 'q', 'it tips']], { q: { text: SUMMER, max: 2 } });
  return text ? quiz.decide(typeScheme(quiz, 'q', text)) : quiz;
}
const pointsIn = ({ gradebook }) => pointsOf(gradebook.questions[0]).map(({ id, ...point }) => point);
const exported = (quiz, mask = plain) => writePack(makePack(quiz, mask).pack);

async function take(quiz, text, source = 'pack') {
  const pack = readPack(text);
  const importing = { ...(await importingOf({ pack, source }, async () => new Map())), decisions: quiz.decisions };
  const plan = planQuestion(pack.questions[0], targetsIn(quiz.gradebook).get('q'), importing);
  quiz.decide(plan.changes);
  return plan;
}

test('a colleague and the command line get the text, order, lists and wordings', async () => {
  const [ours, theirs] = [summer(SEASONS), summer()];
  await take(theirs, exported(ours));
  expect([pointsIn(theirs), typedScheme({ id: 'q' }, theirs.decisions)]).toEqual([pointsIn(ours), SEASONS]);
  expect((await take(theirs, exported(ours))).changes).toEqual([]);
  expect(pointsIn(withPack(summer().gradebook, readPack(exported(ours))))).toEqual(pointsIn(ours));
});

test.each([
  ['tilt; direct light; long days', 3],
  ['tilt (2); direct light (1); long days (1); max 3', 3],
])('with no maximum in the file or the pack, %j is out of %i', (markScheme, max) => {
  const { gradebook } = teach([['s', 'q', 'it tips']], { q: { text: SUMMER, max: 1, maxIsGuess: true } });
  const pack = readPack(packText([{ text: SUMMER, markScheme }]));
  expect(withPack(gradebook, pack).gradebook.questions[0].max).toBe(max);
});

test('points that were fitted to a guess follow it to the real maximum', async () => {
  const quiz = teach([['s', 'q', 'it tips', 1]], { q: { text: SUMMER, max: 1, maxIsGuess: true } });
  const reading = { gradebook: quiz.gradebook };
  await take(quiz, packText([{ text: SUMMER, markScheme: 'tilt; direct light', max: 2 }]));
  const worths = () => pointsIn(quiz).map(({ marks }) => marks);
  expect(worths()).toEqual([0.5, 0.5]);
  quiz.decide(giveMaxima({ reading, decisions: quiz.decisions }, new Map([['q', 2]]), []));
  expect(worths()).toEqual([1, 1]);
});

test('a pack may give the text alone', () => {
  const pack = readPack(packText([{ text: SUMMER, markScheme: SEASONS }]));
  expect(pointsIn(withPack(summer().gradebook, pack))).toEqual(pointsIn(summer(SEASONS)));
});

test('a list of none is refused', () => {
  const ideas = [{ name: 'Tilt', wrong: false, marks: 1, anyOf: { list: 0, most: 0 } }];
  expect(() => readPack(packText([{ text: SUMMER, ideas }]))).toThrow('question 1, idea 1, ‘most’ is below 1');
});

test('another scheme’s points do not add to the teacher’s unless they are ticked', async () => {
  const quiz = summer('Tilt\nAngle');
  const { ideas, changes } = await take(quiz, exported(summer(SEASONS)).replaceAll('reteach:', 'other:'));
  expect([ideas.map(({ rival }) => rival), changes]).toEqual([[true, true, true], []]);
});

test('the request lists the points, and the draft’s examples join them', async () => {
  const quiz = summer(SEASONS);
  expect(draftRequest(quiz.gradebook, plain).text).toContain(
    'Point: The axis is tilted\n  Accept: it leans\nPoint: The light',
  );
  const before = pointsIn(quiz);
  await take(
    quiz,
    packText([{ text: SUMMER, ideas: [{ name: 'The axis is tilted', wrong: false, examples: ['we slant'] }] }]),
    'draft',
  );
  expect(pointsIn(quiz)).toEqual(before);
  expect(quiz.gradebook.questions[0].examples).toContainEqual({ text: 'we slant', ideas: ['idea1'] });
});

test('no name and no student’s words leave with a mark scheme', () => {
  const quiz = summer('Priya’s axis (accept Priya leans) (not Priya spins)\nit tips over\nNote: ask Priya');
  quiz.decide([set(IDEAS, 'idea2', { name: 'it tips over', quoted: true })]);
  const mask = (text) => text.replaceAll('Priya', '[name]');
  for (const text of [exported(quiz, mask), draftRequest(quiz.gradebook, mask).text]) {
    expect(text).toContain('[name] spins');
    expect(text).not.toMatch(/Priya|tips over/);
  }
});
