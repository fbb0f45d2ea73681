// What earns credit is never called a wrong idea, and an edit to one idea leaves an answer's ticks alone.
import { describe, expect, it } from 'vitest';
import { judgeByMarks, withFollowingMarks } from '../../../../src/core/gradebook';
import {
  starterOf,
  cardsToSort,
  clickerOf,
  edits,
  holdingsOf,
  leaningOf,
  leftOvers,
  marksThatFollow,
  questionsToKey,
  turnedDown,
} from '../../../../src/core/ideas';
import { indexOf, markedByPoints, SEASONS } from '../../../support/marked-by-points';
import { teach } from '../../../support/teacher';

const TEXTS = {
  a: 'The axis is tilted. We are closer to the Sun.',
  b: 'The axis is tilted, so the days are longer.',
  c: 'We are closer to the Sun.',
  d: 'The days are longer.',
  e: 'The axis is tilted.',
};
const ticked = (scheme = SEASONS) =>
  markedByPoints(Object.entries(TEXTS), scheme)
    .tick('a', ['tilt', 'closer'])
    .tick('b', ['tilt', 'days'])
    .tick('c', [])
    .tick('e', ['tilt']);
const edited = (quiz, edit, ...given) => quiz.decide(withFollowingMarks(quiz, edit(quiz, ...given)));
const ticksOf = (quiz, student) => `${quiz.answer(student).ideas?.toSorted() ?? ''} ${quiz.answer(student).score}`;

describe('with no mark scheme', () => {
  it.each([
    [[1, 1, 2, 1], 'partly right'],
    [[1, 0, 2, 0], 'partly right'],
    [[0, 0.5], 'wrong'],
    [[0, 0.5, 0, 2], 'wrong'],
    [[1, 0.5, 0], 'wrong'],
    [[0, 0, 0, 0, 1], 'wrong'],
    [[3, 3, 3, 3], 'right'],
  ])('a group with marks %j of 3 is %s, before and after it is named', (scores, leaning) => {
    const others = ['a magnet', 'magnets'].map((text) => [text, 'q', text, 0]);
    const quiz = teach([...scores.map((score, at) => [`s${at}`, 'q', 'how much vinegar to use', score]), ...others], {
      q: { max: 3 },
    });
    expect(leaningOf(quiz.card('q', 's0'))).toBe(leaning);
    quiz.edit(edits.rename, [quiz.card('q', 's0')], 'The amount of vinegar');
    expect(leaningOf(quiz.card('q', 's0'))).toBe(leaning);
  });
});

it.each([
  [[0, 0, 0, 1, 1], 3, undefined],
  [[0.5, 0.5, 0.5], 3, undefined],
  [[0.5, 0.5, 0.5], 1, true],
  [[1, 1, 1], 6, true],
])('marks of %j out of %i leave the verdict open (partly right: %s)', (scores, max, partlyRight) => {
  const answers = scores.map((score) => ({ score }));
  expect(judgeByMarks(answers, { max })).toEqual({ verdict: 'unknown', partlyRight });
});

it('a verdict on one sentence of a paragraph offers no mark for the whole', () => {
  const paragraph = 'The root takes in water. '.repeat(8);
  const quiz = teach(Array.from({ length: 12 }, (_, at) => [`s${at}`, 'q', paragraph]));
  const card = { question: 'q', verdict: 'right', students: ['s0', 's1'] };
  expect(marksThatFollow(indexOf(quiz), card)).toBeUndefined();
});

describe('a point', () => {
  it.each([false, undefined])('is right whatever its holders’ marks, and takes no verdict (wrong: %s)', (wrong) => {
    const quiz = ticked({ ...SEASONS, tilt: { ...SEASONS.tilt, wrong } })
      .tick('a', ['tilt'], 0)
      .tick('b', ['tilt'], 0)
      .tick('e', ['tilt'], 0);
    const card = quiz.cardOf('tilt');
    expect([leaningOf(card), card.fallsShort, marksThatFollow(indexOf(quiz), card)]).toEqual([
      'right',
      undefined,
      undefined,
    ]);
    expect(quiz.findings.map(({ idea }) => idea)).not.toContain('tilt');
    expect(edits.judge(quiz, card, true)).toEqual([]);
  });

  it('is not merged, renamed or split out of its scheme', () => {
    const quiz = ticked();
    const card = quiz.cardOf('tilt');
    expect(edits.merge(quiz, card, quiz.cardOf('closer'))).toEqual([]);
    expect(edits.rename(quiz, [card], SEASONS.closer.name)).toEqual([]);
    expect(edits.split(quiz, card, { name: 'Leans', students: ['e'] })).toEqual([]);
  });

  it('does not make its answer right until the points come to full marks', () => {
    const quiz = ticked();
    expect(['a', 'e'].map((student) => quiz.answer(student).misconception)).toEqual([true, undefined]);
    expect(quiz.tick('e', ['tilt', 'direct', 'days']).answer('e').misconception).toBe(false);
  });

  it('is not the clicker’s right option on its own', () => {
    const quiz = ticked();
    const { shown } = clickerOf(
      { ...indexOf(quiz), ...quiz },
      quiz.gradebook.questions[0],
      quiz.holdings.get('q').cards,
      String,
    );
    expect(shown.options.find(({ right }) => right).text).toBe(
      'The axis is tilted; The light is more direct; The days are longer',
    );
  });

  it('is not quoted on the board with the wrong idea that stood beside it', () => {
    const quiz = ticked();
    const { error, quotes } = starterOf(
      { ...indexOf(quiz), ...quiz },
      quiz.cardOf('closer'),
      quiz.holdings.get('q').cards,
      String,
    );
    expect([error, quotes]).toEqual(['We are closer to the Sun', []]);
  });

  it('is set against the wrong idea’s name in a clicker question on paper', () => {
    const quiz = markedByPoints([['a', '']], SEASONS, { kind: 'marks', onPaper: true }).tick('a', ['tilt', 'closer']);
    const { clicker } = starterOf(
      { ...indexOf(quiz), ...quiz },
      quiz.cardOf('closer'),
      quiz.holdings.get('q').cards,
      String,
    );
    expect(clicker.options.filter(({ right }) => !right)).toEqual([{ text: SEASONS.closer.name, right: false }]);
  });

  it('is left to Marking by Sort, “Accept all” and “Bring back”', () => {
    const quiz = ticked();
    expect(quiz.cardOf('days').suggested).toEqual(['d']);
    expect(cardsToSort(quiz.holdings).filter(({ worth }) => worth)).toEqual([]);
    expect([questionsToKey(indexOf(quiz), quiz.holdings), leftOvers(quiz.holdings), turnedDown(quiz)]).toEqual([
      [],
      [],
      [],
    ]);
    expect(quiz.edit(edits.acceptAll).answer('d').ideas ?? []).not.toContain('days');
  });
});

describe('an edit to one idea', () => {
  it('leaves the ticks when it moves, takes out or sets apart', () => {
    const quiz = ticked();
    edited(quiz, edits.move, [quiz.answer('b')], 'Summer is long');
    expect(ticksOf(quiz, 'b')).toBe('days,idea1,tilt 2');
    edited(quiz, edits.setApart, [quiz.answer('a'), quiz.answer('b')]);
    expect([ticksOf(quiz, 'a'), ticksOf(quiz, 'b')]).toEqual(['tilt 1', 'days,tilt 2']);
    expect(quiz.cardOf('closer')?.suggested ?? []).not.toContain('a');
  });

  it('accepts no other suggestion, and takes none away', () => {
    const quiz = ticked();
    edited(quiz, edits.alsoPlace, [quiz.answer('d')], quiz.cardOf('closer'));
    expect(quiz.answer('d').ideas).toEqual(['closer']);
    edited(quiz, edits.setApart, [quiz.answer('d')]);
    expect(quiz.cardOf('days').suggested).toEqual(['d']);
  });

  it('changes the mark with the point that it ticks or unticks, but not an overruled total', () => {
    const quiz = ticked().tick('e', ['tilt'], 2);
    edited(quiz, edits.takeOut, [quiz.answer('b'), quiz.answer('e')], quiz.cardOf('tilt'));
    edited(quiz, edits.move, [quiz.answer('c')], quiz.cardOf('days'));
    expect(['b', 'c', 'e'].map((student) => ticksOf(quiz, student))).toEqual(['days 1', 'days 1', ' 2']);
  });

  it('keeps a tick when its wrong idea is merged into one that was unticked', () => {
    const quiz = ticked({ ...SEASONS, nearer: { name: 'The Sun comes nearer', wrong: true } }).tick('c', ['nearer']);
    edited(quiz, edits.merge, quiz.cardOf('closer'), quiz.cardOf('nearer'));
    expect(['a', 'c'].map((student) => ticksOf(quiz, student))).toEqual(['nearer,tilt 1', 'nearer 0']);
  });

  it('takes a sentence out of its unnamed card, and leaves the answer on its others', () => {
    const quiz = markedByPoints(Object.entries(TEXTS));
    const sentences = (key, start) => ({
      ...{ key, name: key, verdict: 'unknown', students: ['a', 'b'], quotes: [], tellingWords: [], missingWords: [] },
      spans: new Map(['a', 'b'].map((student) => [student, { start, end: start + 10 }])),
    });
    const groups = [
      { question: 'q', groups: [sentences('first', 0), sentences('second', 20)], ungrouped: [], blank: [] },
    ];
    const unnamed = () =>
      holdingsOf(quiz, groups)
        .get('q')
        .cards.filter(({ idea }) => !idea);
    edited(quiz, edits.settle, unnamed()[0], { strays: ['a', 'b'] });
    expect(unnamed()).toMatchObject([{ key: 'second', students: ['a', 'b'] }]);
    edited(quiz, edits.takeOut, [quiz.answer('a')], unnamed()[0]);
    quiz.tick('a', []);
    expect(unnamed()).toMatchObject([{ key: 'second', students: ['b'] }]);
  });

  it('does not untick a stray when its card joins a point', () => {
    const quiz = ticked();
    const card = {
      ...quiz.cardOf('closer'),
      key: 'group',
      idea: undefined,
      verdict: 'unknown',
      students: ['c', 'e'],
      suggested: [],
    };
    edited(quiz, edits.settle, card, { sameAs: quiz.cardOf('tilt'), strays: ['e'] });
    expect([ticksOf(quiz, 'c'), ticksOf(quiz, 'e')]).toEqual(['tilt 1', 'tilt 1']);
  });
});
