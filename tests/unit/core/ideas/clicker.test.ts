import { describe, expect, test } from 'vitest';
import { CLICKERS, IDEAS, keyOf, SCHEME_IDEAS, set } from '../../../../src/core/gradebook';
import { clickerOf, edits, isComplete } from '../../../../src/core/ideas';
import { claimIn, evened, namesOmission } from '../../../../src/core/ideas/clicker/wording';
import { indexOf } from '../../../support/marked-by-points';
import { teach } from '../../../support/teacher';

/** `given` are `[text, score, students]`. The first to give the nth text is `n.0`. */
const classOf = (question, given) =>
  teach(
    given.flatMap(([text, score, count], at) =>
      Array.from({ length: count }, (_, n) => [`${at}.${n}`, 'q', text, score]),
    ),
    { q: question },
  );

function drafted(quiz, cards = quiz.holdings.get('q').cards) {
  const { shown, spare } = clickerOf({ ...indexOf(quiz), ...quiz }, quiz.gradebook.questions[0], cards, String);
  const textsOf = (side) => shown.options.flatMap(({ text, right }) => (right === side ? text : [])).sort();
  return { right: textsOf(true), wrong: textsOf(false), spare: spare.sort(), isComplete: isComplete(shown) };
}

const listed = (quiz, ...names) =>
  quiz.decide(
    names.flatMap((name) => [
      set(IDEAS, name, { name }),
      set(SCHEME_IDEAS, keyOf('q', name), { wrong: true, source: 'pack' }),
    ]),
  );

const SUMMER = { text: 'Why is it warmer in summer?', reference: 'Our half leans towards the Sun.', max: 2 };

describe('a wrong option is never true', () => {
  test('the right yes or no is none, with or without a reason, and the wrong one is', () => {
    const question = { text: 'Does a plant respire in the dark?', reference: 'Yes, it respires all the time', max: 2 };
    const quiz = classOf(question, [
      ['Yes', 0, 5],
      ['yes because it is alive', 0, 5],
      ['No, it needs light', 0, 3],
    ]);
    expect(drafted(quiz)).toMatchObject({ wrong: ['No, it needs light'], spare: ['Yes because it is alive'] });
    expect(drafted(quiz.edit(edits.judge, quiz.card('q', '0.0'), true)).wrong).toEqual(['No, it needs light']);
  });

  test('nor is a partly right answer, or a piece of the right one that got nothing', () => {
    const quiz = classOf(SUMMER, [
      ['the days are longer', 1, 5],
      ['our half leans', 0, 5],
      ['we get nearer', 0, 5],
    ]);
    expect(drafted(quiz)).toMatchObject({ wrong: ['We get nearer'], spare: [] });
  });

  test('where marks are all or nothing, what merely differs waits for the teacher’s word', () => {
    const quiz = classOf({ ...SUMMER, max: 1 }, [
      ['it is when we have our holidays', 0, 6],
      ['we get nearer to it then', 0, 6],
    ]);
    expect(drafted(quiz)).toMatchObject({
      isComplete: false,
      spare: ['It is when we have our holidays', 'We get nearer to it then'],
    });
    expect(drafted(quiz.edit(edits.rename, [quiz.card('q', '1.0')], 'Distance'))).toMatchObject({
      wrong: ['We get nearer to it then'],
      spare: ['It is when we have our holidays'],
    });
  });

  test.each([1, 2])('out of %s, Wrong alone does not make an answer false', (max) => {
    const quiz = classOf({ ...SUMMER, max }, [['the days last longer', null, 6]]);
    expect(drafted(quiz.edit(edits.judge, quiz.card('q', '0.0'), true))).toMatchObject({
      wrong: [],
      spare: ['The days last longer'],
    });
  });

  test.each([
    ['The pitch is higher', 'it would be a low pitch', true],
    ['The wires are not joined', 'the wires are joined', true],
    ['The wires are joined', 'the wires arent joined', true],
    ['Nitrogen', 'oxygen', true],
    ['210 g', '200 g', true],
    ['The pitch is higher', 'it would be a high pitch', false],
    ['It sticks if it is iron, but it does not stick if it is tin', 'it sticks if it is iron', false],
  ])('beside ‘%s’, whether ‘%s’ is false by its words is %s', (reference, text, isFalse) => {
    expect(drafted(classOf({ text: 'What do you find?', reference }, [[text, 0, 4]])).isComplete).toBe(isFalse);
  });

  test('an idea that is named for what it leaves out is none', () => {
    const quiz = listed(
      classOf(SUMMER, [['idk', 0, 2]]),
      'Only says the days are longer',
      'Thinks the Sun burns hotter',
    );
    expect(drafted(quiz)).toMatchObject({ wrong: ['The Sun burns hotter'], spare: [] });
  });
});

test('two groups that say the same give one option', () => {
  const quiz = classOf(SUMMER, [
    ['we are closer to the sun', 0, 6],
    ['the planet moves closer', 0, 5],
    ['clouds melt away', 0, 4],
  ]);
  const cards = [0, 1, 2].map((at) => {
    const students = quiz.gradebook.answers.flatMap(({ student }) => (student.startsWith(`${at}.`) ? student : []));
    return {
      ...quiz.card('q', `${at}.0`),
      key: `group:${at}`,
      sameAs: undefined,
      verdict: 'wrong',
      students,
      quotes: [],
    };
  });
  expect(drafted(quiz, cards)).toMatchObject({ wrong: ['Clouds melt away', 'We are closer to the sun'], spare: [] });
  expect(drafted(quiz, cards.with(2, { ...cards[2], sameAs: 'group:0' })).wrong).toEqual(['We are closer to the sun']);
});

describe('an option is whole', () => {
  test('an idea with only long answers is left out until the teacher’s words make its claim', () => {
    const quiz = classOf(SUMMER, [[`We get ${'very much '.repeat(20)}nearer`, 0, 4]]);
    const named = (name) => drafted(quiz.edit(edits.rename, [quiz.card('q', '0.0')], name));
    expect(drafted(quiz)).toMatchObject({ wrong: [], spare: [] });
    expect(named('Confuses distance with season').wrong).toEqual([]);
    quiz.edit(edits.writeStarter, quiz.card('q', '0.0'), { error: 'July is our nearest point.' });
    expect(drafted(quiz).wrong).toEqual(['July is our nearest point']);
    expect(named('The orbit brings us closer').wrong).toEqual(['The orbit brings us closer']);
  });

  test('a clause brings its sentence, unless that also holds something right', () => {
    const text = 'It is hot. We get nearer, and the days get longer.';
    const quiz = classOf(SUMMER, [[text, 0, 4]]);
    const card = quiz.card('q', '0.0');
    const on = (words) => ({
      ...card,
      spans: new Map(
        card.students.map((one) => [one, { start: text.indexOf(words), end: text.indexOf(words) + words.length }]),
      ),
    });
    expect(drafted(quiz, [on('We get nearer')]).wrong).toEqual(['We get nearer, and the days get longer']);
    expect(drafted(quiz, [on('We get nearer'), { ...on('the days'), key: 'days', verdict: 'right' }]).wrong).toEqual(
      [],
    );
  });
});

describe('the right option', () => {
  const reference = 'The axis is tilted, so that our half of the planet gets more direct light.';
  const wrong = ['we get nearer to the sun then', 0, 5];

  test('is a student’s where the model answer would stand out, but only one that says as much', () => {
    const keyBeside = (text) => drafted(classOf({ ...SUMMER, reference }, [wrong, [text, 2, 3]])).right;
    expect(keyBeside('a tilted axis gives direct light')).toEqual(['A tilted axis gives direct light']);
    expect(keyBeside('angles')).toEqual([reference.slice(0, -1)]);
  });

  test('is left for the teacher where nothing is known to be right', () => {
    expect(drafted(classOf({ text: SUMMER.text, max: 2 }, [wrong, ['the tilt', 1, 3]]))).toMatchObject({
      right: [''],
      isComplete: false,
    });
  });
});

test('a choice question keeps its options as they were, without "I don’t know"', () => {
  const quiz = classOf({ text: 'Which is a metal?', kind: 'choice' }, [
    ['pH paper', 0, 2],
    ['Glass', 0, 1],
    ['I don’t know', 0, 3],
    ['Iron', 1, 4],
  ]);
  expect(drafted(quiz)).toMatchObject({ right: ['Iron'], wrong: ['Glass', 'pH paper'] });
});

test('an option that the teacher removes can be had back', () => {
  const quiz = classOf(SUMMER, [['we get nearer', 0, 5]]);
  quiz.decide([set(CLICKERS, 'q', { prompt: 'Why?', options: [{ text: 'Tilt', right: true }] })]);
  expect(drafted(quiz)).toEqual({ right: ['Tilt'], wrong: [], spare: ['We get nearer'], isComplete: false });
});

test.each([
  ['i think this is because it melts.', 'It melts'],
  ['BECAUSE THE WIRE IS BROKEN', 'The wire is broken'],
  ['because of the tilt', 'Because of the tilt'],
  ['pH is low', 'pH is low'],
  ['x = 3', 'x = 3'],
  ['ATP', 'ATP'],
  ['Well water is cold', 'Well water is cold'],
])('‘%s’ is put as ‘%s’', (text, option) => expect(evened(text)).toBe(option));

test.each([
  ['Plants get food from soil', 'Plants get food from soil'],
  ['Myth: heavy things fall faster', 'heavy things fall faster'],
  ['Mixes up open and closed', undefined],
  ['Adds the denominators', undefined],
  ['Distance', undefined],
])('the name ‘%s’ claims ‘%s’', (name, claim) => expect(claimIn(name)).toBe(claim));

test.each([
  ['Says no with no real reason', true],
  ['Says there is a gap, but not where', true],
  ['Animals respire but not plants', false],
  ['Only animals respire', false],
])('whether ‘%s’ names an omission is %s', (name, isOmission) => expect(namesOmission(name)).toBe(isOmission));
