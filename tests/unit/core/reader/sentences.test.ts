import { mean } from 'd3-array';
import { expect, test } from 'vitest';
import { readSentences, SHOWN } from '../../../../src/core/reader';
import { SEASONS, seasonsClass } from '../../../support/seasons';

const answerOf = (text, more = {}) => ({ student: text, question: 'q', text, score: null, ...more });
const shownIn = (showings) => showings.filter(({ chance }) => chance >= SHOWN).map(({ idea }) => idea);
const planted = seasonsClass(40);
const answers = planted.map(({ answer }) => answer);
const beside = (extra, question = SEASONS) => readSentences(question, [...extra, ...answers]).slice(0, extra.length);

test('the wording of a scheme alone finds each planted idea, in its own sentence', () => {
  readSentences(SEASONS, answers).forEach((showings, row) => {
    const { answer, said } = planted[row];
    const found = showings.filter(({ chance }) => chance >= SHOWN);
    expect(new Map(found.map(({ idea, span }) => [idea, answer.text.slice(span.start, span.end)]))).toEqual(said);
  });
});

test('a run-on sentence shows each point in its own clause', () => {
  const text =
    'well i think the earth is tilted on its axis and then in summer the days are a lot longer than in winter';
  const [[tilt, , days]] = beside([answerOf(text)]);
  expect(text.slice(tilt.span.start, tilt.span.end)).toBe('well i think the earth is tilted on its axis');
  expect(text.slice(days.span.start, days.span.end)).toMatch(/^and then in summer the days/);
});

test('a point that nobody makes is suggested for nobody, even when it is the only one', () => {
  const foreign = { id: 'enzyme', name: 'Enzymes break down starch', wrong: false, marks: 1 };
  for (const ideas of [[...SEASONS.ideas, foreign], [foreign]])
    expect(readSentences({ ...SEASONS, ideas }, answers).flatMap(shownIn)).not.toContain('enzyme');
});

test('a point that everybody makes is suggested for everybody', () => {
  const all = answers.map((answer) => ({ ...answer, text: `${answer.text} The axis is tilted.` }));
  expect(readSentences(SEASONS, all).filter((showings) => shownIn(showings).includes('tilt'))).toHaveLength(40);
});

test.each([
  ['The axis of the Earth is not tilted.', 0],
  ["The earth's axis isnt tilted", 0],
  ['The light is less direct.', 1],
  ['The days are shorter.', 2],
  ['The days are never longer.', 2],
])('‘%s’ does not earn the point that it denies', (text, column) => {
  const [showings] = beside([answerOf(text)]);
  expect(showings[column].doubtful).toBe(true);
  expect(showings[column].chance).toBeLessThan(SHOWN);
});

test('a point that is itself a denial is earned by one', () => {
  const point = { id: 'distance', name: 'The distance does not change', wrong: false, marks: 1 };
  const read = beside([answerOf('The distance doesnt change at all.'), answerOf('The distance does change.')], {
    ...SEASONS,
    ideas: [point, ...SEASONS.ideas],
  });
  expect(read.map(shownIn)).toEqual([['distance'], []]);
});

test('‘accept’ and ‘do not accept’ are followed', () => {
  const texts = ['The planet leans over.', 'The earth spins on its axis.'].map((text) => answerOf(text));
  const [tilt, ...rest] = SEASONS.ideas;
  const ideas = [{ ...tilt, accept: ['the planet leans'], reject: ['the Earth spins on its axis'] }, ...rest];
  expect(beside(texts).map(shownIn)).toEqual([[], ['tilt']]);
  expect(beside(texts, { ...SEASONS, ideas }).map(shownIn)).toEqual([['tilt'], []]);
});

const OTHER_WORDS = { angle: ['Sunshine falls at a steep angle', 'the angle of the sunshine is steep'] };
const angled = seasonsClass(80, OTHER_WORDS).filter(({ said }) => !said.has('direct'));
const pointsIn = ({ said }) =>
  ['tilt', 'direct', 'days'].filter((idea) => said.has(idea === 'direct' ? 'angle' : idea));

/** The mean chance of ‘direct’ in the undecided answers that put it in other words, and in those that lack it. */
function afterTeaching(teach) {
  const read = readSentences(
    SEASONS,
    angled.map((each, row) => ({ ...each.answer, ...(row < 20 && teach(each)) })),
  );
  return [true, false].map((has) =>
    mean(angled, ({ said }, row) => (row >= 20 && said.has('angle') === has ? read[row][1].chance : undefined)),
  );
}

const ticks = (each) => ({
  ideas: pointsIn(each),
  refused: ['tilt', 'direct', 'days'].filter((idea) => !pointsIn(each).includes(idea)),
});

test('ticks teach other words for a point, and ticks accepted in bulk teach nothing', () => {
  const [saying, lacking] = afterTeaching(ticks);
  expect([saying > 0.8, lacking < 0.2]).toEqual([true, true]);
  expect(afterTeaching((each) => ({ ...ticks(each), unread: true }))).toEqual(afterTeaching(() => ({})));
});

test('plain totals teach them too', () => {
  const [before] = afterTeaching(() => ({}));
  const [saying, lacking] = afterTeaching((each) => ({ score: pointsIn(each).length }));
  expect(saying).toBeGreaterThan(1.3 * before);
  expect(saying).toBeGreaterThan(2 * lacking);
});

test('picking out answers for an idea does not suggest it for the rest', () => {
  const [saying, lacking] = afterTeaching(({ said }) => (said.has('angle') ? { ideas: ['direct'] } : {}));
  expect([saying > SHOWN, lacking < 0.25]).toEqual([true, true]);
});

test('an answer’s own total says how many of its points count', () => {
  const text = 'The axis is tilted. The light is direct.';
  const read = beside([0, 1, 3].map((score) => answerOf(`${text} ${score}`, { score })));
  expect(read.map((showings) => shownIn(showings).length)).toEqual([0, 1, 3]);
});

test('the teacher’s word stands, and holds for the same words elsewhere', () => {
  const read = beside([
    answerOf('The days are longer.', { ideas: ['tilt'], refused: ['days'] }),
    answerOf('the days are  longer'),
  ]);
  expect(read[0].map(({ chance }) => chance).filter((_, at) => at % 2 === 0)).toEqual([1, 0]);
  expect(shownIn(read[1])).toEqual(['tilt']);
});

test.each([[['']], [['?', '?']], [['same', 'same', 'same']]])('%j gives chances', (texts) => {
  const chances = readSentences(
    SEASONS,
    texts.map((text) => answerOf(text, { score: 1 })),
  ).flat();
  expect(chances.filter(({ chance }) => chance >= 0 && chance <= 1)).toHaveLength(4 * texts.length);
});
