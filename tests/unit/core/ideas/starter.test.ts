import { describe, expect, test } from 'vitest';
import { decided, IDEAS, keyOf, QUOTES_SHOWN, SCHEME_IDEAS, set } from '../../../../src/core/gradebook';
import {
  cardsOf,
  draftComment,
  edits,
  missedPoints,
  otherQuestionsFor,
  sharedStarter,
  slidesOf,
  starterOf,
  writtenStarterOf,
} from '../../../../src/core/ideas';
import { editMarkScheme, storedPoints } from '../../../../src/core/markscheme';
import { indexOf, markedByPoints, SEASONS } from '../../../support/marked-by-points';
import { teach } from '../../../support/teacher';

const ASKED = 'Why is it warmer in summer?';
const NEARER = 'we are closer to the sun in the summer months';
const CLOUDS = 'the clouds all go away';
const TILT = 'The axis is tilted';
const PERU = { question: 'Why is July cold in Peru?', answer: 'The south leans away.' };

const rowsOf = (question) => [
  ...['a', 'b', 'c'].map((id) => [id, question, NEARER, 0]),
  ['d', question, `${NEARER} I think`, 0],
  ...['e', 'f'].map((id) => [id, question, CLOUDS, 0]),
  ...['g', 'h'].map((id) => [id, question, 'our planet leans over', 1]),
];
const seasons = (question = {}) => teach(rowsOf('q'), { q: { text: ASKED, reference: TILT, ...question } });
const withDecisions = (quiz) => ({ ...indexOf(quiz), decisions: quiz.decisions });
const starter = (quiz, subject = quiz.card('q', 'a')) =>
  starterOf(withDecisions(quiz), subject, quiz.holdings.get('q').cards, String);
const write = (quiz, edit, student = 'a') => quiz.edit(edits.writeStarter, quiz.card('q', student), edit);
const textsOf = ({ title, lines }) => [title, ...lines.map(({ lead, text }) => (lead ? `${lead} ${text}` : text))];

describe('with nothing written', () => {
  test('the error is a whole typical answer, which no quote repeats, and the question is asked again', () => {
    const slides = slidesOf(starter(seasons()));
    expect(textsOf(slides[0])).toEqual(['Spot the error', ASKED, `4 of us thought: ${NEARER}`, `“${NEARER} I think”`]);
    expect(slides.slice(-2).map(textsOf)).toEqual([
      ['Why is it wrong?', ASKED, NEARER, TILT],
      ['Try it again', ASKED],
    ]);
    expect(slides[0].notes).toMatch(/^Held by 4 students: .* A right answer: The axis is tilted\.$/);
  });

  test('a named idea gives its name and its feedback, unless that is the stock comment', () => {
    const quiz = seasons();
    quiz.edit(edits.rename, [quiz.card('q', 'a')], 'Distance makes the seasons');
    quiz.edit(edits.comment, quiz.card('q', 'a'), draftComment(quiz.card('q', 'a'), quiz.gradebook.questions[0]));
    expect(starter(quiz)).toMatchObject({ error: 'Distance makes the seasons', why: '', question: '' });
    quiz.edit(edits.comment, quiz.card('q', 'a'), 'We are nearest in January.');
    expect(starter(quiz).why).toBe('We are nearest in January.');
    expect(starter(write(quiz, { why: '' })).why).toBe('');
  });

  test.each([
    ['Confuses distance with season', NEARER],
    ['Only says where we are', NEARER],
    ['Distance decides', 'Distance decides'],
    ['Thinks that summer means nearness', 'summer means nearness'],
  ])('an idea named ‘%s’ leaves the class the error ‘%s’', (name, error) => {
    const quiz = seasons();
    quiz.edit(edits.rename, [quiz.card('q', 'a')], name);
    expect(textsOf(slidesOf(starter(quiz))[0])[2]).toBe(`4 of us thought: ${error}`);
  });

  test('with no words to quote, a name that describes the mistake is not what they thought', () => {
    const quiz = seasons({ kind: 'choice' });
    quiz.edit(edits.rename, [quiz.card('q', 'e')], 'Blames the weather');
    const slides = slidesOf(starter(quiz, quiz.card('q', 'e')));
    expect(textsOf(slides[0])[2]).toBe(`2 of us made this mistake: Blames the weather (${CLOUDS})`);
    // A choice is not asked again without its options.
    expect(slides.at(-1).title).toBe('Why is it wrong?');
  });

  test('a quote that the teacher hid is not the error', () => {
    const quiz = seasons().decide([set(QUOTES_SHOWN, keyOf('q', NEARER), false)]);
    expect(starter(quiz)).toMatchObject({ error: `${NEARER} I think`, quotes: [{ text: NEARER, shown: false }] });
  });

  test('an idea that is only suggested has no count and no quote on its slide', () => {
    const quiz = seasons();
    const card = { ...quiz.card('q', 'a'), name: 'Distance', quoted: false, students: [], suggested: ['a', 'b'] };
    const [slide] = slidesOf(starter(quiz, card));
    expect(textsOf(slide)).toEqual(['Spot the error', ASKED, 'Distance']);
    expect(slide.notes).toContain('Held by perhaps 2 students');
  });
});

describe('a missed point', () => {
  const missed = (quiz, id) => missedPoints(quiz, quiz.holdings).find(({ point }) => point.id === id);
  const blanks = [
    ['a', ''],
    ['b', ''],
  ];
  const onPaper = (scheme, max = 3) =>
    markedByPoints(blanks, scheme, { kind: 'marks', onPaper: true, max }).tick('a', ['tilt']).tick('b', ['tilt']);

  test('is spotted in an answer that lacks only it, and has no error in it', () => {
    const quiz = markedByPoints([
      ['a', 'tilt'],
      ['b', 'tilt, long days, nearer'],
      ['c', 'We lean to the Sun and so the days are longer'],
    ]);
    quiz.tick('a', ['tilt']).tick('b', ['tilt', 'days', 'closer']).tick('c', ['tilt', 'days']);
    const slides = slidesOf(starter(quiz, missed(quiz, 'direct'))).map(textsOf);
    expect(slides[0].at(-1)).toBe('This answer leaves something out: We lean to the Sun and so the days are longer');
    expect(slides.at(-2).slice(0, 2)).toEqual(['What was missing', '3 of us left out: The light is more direct']);
  });

  test('or else in the other points, as far as they leave it wanted', () => {
    const all = onPaper(SEASONS);
    expect(starter(all, missed(all, 'direct')).error).toBe('The axis is tilted; The days are longer');
    const anyOf = { list: 0, most: 2 };
    const anyTwo = onPaper(
      Object.fromEntries(['tilt', 'direct', 'days'].map((id) => [id, { ...SEASONS[id], anyOf }])),
      2,
    );
    expect(starter(anyTwo, missed(anyTwo, 'direct')).error).toBe('The axis is tilted');
  });

  test('keeps its starter when the mark scheme is edited', () => {
    const quiz = onPaper(SEASONS);
    quiz.edit(edits.writeStarter, missed(quiz, 'direct'), PERU);
    const [question] = quiz.gradebook.questions;
    const points = storedPoints(question, quiz.decisions).map((point) => ({ ...point, name: `${point.name} then` }));
    quiz.decide(editMarkScheme(quiz, question, { text: '', points: points.toReversed() }, quiz.newId));
    expect(starter(quiz, missed(quiz, 'direct'))).toMatchObject({ name: 'The light is more direct then', ...PERU });
  });
});

describe('writing a starter', () => {
  test('adopts a group, gives no verdict, and stores only what was written', () => {
    const quiz = write(seasons(), PERU);
    expect([...decided(quiz.decisions, SCHEME_IDEAS).values()]).toEqual([{ starter: PERU }]);
    expect(quiz.card('q', 'a')).toMatchObject({ idea: 'idea1', verdict: 'wrong', quoted: true });
    expect(slidesOf(starter(quiz)).slice(-2).map(textsOf)).toEqual([
      ['Now try this', PERU.question],
      ['The answer', PERU.question, PERU.answer],
    ]);
    write(quiz, { question: undefined, answer: undefined });
    expect([...decided(quiz.decisions, SCHEME_IDEAS).values()]).toEqual([{}]);
  });

  test.each([
    [0, 'wrong'],
    [1, 'unknown'],
    [null, 'unknown'],
  ])('in the next class, where its suggestions are marked %s, the idea is %s', (score, verdict) => {
    const rows = ['x', 'y', 'z'].map((id) => [id, 'q', NEARER, score]);
    const quiz = teach(rows, { q: { text: ASKED } }).decide([
      set(IDEAS, 'near', { name: 'Summer brings the Sun nearer' }),
      set(SCHEME_IDEAS, keyOf('q', 'near'), { source: 'bank', examples: [NEARER], starter: PERU }),
    ]);
    expect(quiz.holdings.get('q').cards).toMatchObject([{ idea: 'near', students: [], verdict }]);
    const { options } = starter(quiz, quiz.holdings.get('q').cards[0]).clicker;
    expect(options.some(({ text }) => text === 'Summer brings the Sun nearer')).toBe(verdict === 'wrong');
  });

  test('a quote that was written over is not shown unasked', () => {
    const { quotes } = starter(write(seasons(), { error: 'July is hot since we are near' }));
    expect(quotes.map(({ shown }) => shown)).toEqual([false, true]);
  });

  test.each([
    ['We are closer to the Sun in the summer.', false],
    ['closer to the sun', false],
    [CLOUDS, false],
    [`Look: ${NEARER}, and so of course it gets very much hotter for everybody there`, false],
    ['July is hot because the Earth has moved near the Sun', true],
    ['Closer', true],
  ])('whether the error ‘%s’ may leave the class is %s', (error, mayLeave) => {
    const quiz = write(write(seasons(), { error }), PERU);
    const shared = sharedStarter(writtenStarterOf(quiz, quiz.card('q', 'a')), String);
    expect(shared).toEqual({ ...PERU, ...(mayLeave && { error }) });
  });

  test('merging two ideas loses nothing that was written', () => {
    const other = { question: 'Why are deserts cold at night?', answer: 'No cloud.' };
    const quiz = write(write(seasons(), { why: 'One.', ...PERU }), { error: 'No clouds', why: 'Two.', ...other }, 'e');
    quiz.edit(edits.merge, quiz.card('q', 'e'), quiz.card('q', 'a'));
    expect(starter(quiz)).toMatchObject({ error: 'No clouds', why: 'One.\nTwo.', ...PERU });
    expect(otherQuestionsFor(withDecisions(quiz), quiz.card('q', 'a'), [])).toContainEqual(other);
  });
});

test('another question under which the idea is wrong is offered, without a student’s model answer', () => {
  const others = {
    r: { text: PERU.question, reference: PERU.answer },
    s: { text: 'And Mars?', reference: 'x', referenceQuoted: true },
  };
  const quiz = teach(['q', 'r', 's'].flatMap(rowsOf), others);
  quiz.edit(edits.rename, [quiz.card('q', 'a')], 'Distance');
  for (const id of ['r', 's']) quiz.edit(edits.rename, [quiz.card(id, 'a')], 'Distance');
  expect(otherQuestionsFor(withDecisions(quiz), quiz.card('q', 'a'), cardsOf(quiz.holdings))).toEqual([
    PERU,
    { question: 'And Mars?' },
  ]);
});

test('in one deck, a question is voted on once, before its answer is given away', () => {
  const quiz = seasons({ max: 2 });
  const titles = slidesOf(starter(quiz), starter(quiz, quiz.card('q', 'e'))).map(({ title }) => title);
  expect(titles.slice(0, 2)).toEqual(['Spot the error', 'Which is the best answer?']);
  expect(titles.filter((title) => /^(Spot|Which)/.test(title))).toHaveLength(3);
});
