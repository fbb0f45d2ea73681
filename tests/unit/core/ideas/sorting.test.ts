import { describe, expect, it } from 'vitest';
import { tickIdeas } from '../../../../src/core/gradebook';
import { applyDecisions } from '../../../../src/core/gradebook/apply';
import { decided, keyOf, NO_DECISIONS, set, withChanges } from '../../../../src/core/gradebook/decisions';
import { editQuestion, markAnswer } from '../../../../src/core/gradebook/edits';
import { IDEAS, QUESTION_EDITS, SCHEME_IDEAS } from '../../../../src/core/gradebook/kinds';
import * as edits from '../../../../src/core/ideas/edits';
import { findingsByLeaning, findingsOf } from '../../../../src/core/ideas/findings';
import { cardsOf, holdingsOf } from '../../../../src/core/ideas/holdings';
import { marksThatFollow, surelyJudged } from '../../../../src/core/ideas/marks';
import { proposedMerge } from '../../../../src/core/ideas/members';
import { titleWithout } from '../../../../src/core/ideas/names';
import {
  answersToPick,
  cardsToSort,
  isPressing,
  leftOvers,
  mergeTargets,
  questionsToKey,
  sortingKeys,
} from '../../../../src/core/ideas/sorting';
import { gradebookOf } from '../../../support/gradebook';
import { letters } from '../../../support/teacher';

const STUDENTS = [...'abcdefghijkl'];

/** Twelve students answer `q` and `r`. What the reader finds under `q` is planted, so these tests do not rest on it. */
function planted(groups, { changes = [], borrowed = [] } = {}) {
  const file = gradebookOf(['q', 'r'].flatMap((id) => STUDENTS.map((student) => [student, id, `${student} said so`])));
  const found = groups.map(([students, more]) => ({
    key: more?.idea ?? students,
    name: `Title of ${students}`,
    verdict: 'unknown',
    students: [...students],
    quotes: [],
    tellingWords: [],
    missingWords: [],
    ...more,
  }));
  let ids = 0;
  const quiz = {
    newId: () => `idea${++ids}`,
    decide(made) {
      const decisions = withChanges(quiz.decisions ?? NO_DECISIONS, made);
      const gradebook = applyDecisions(file, decisions);
      const suggestions = borrowed.map(([student, idea]) => ({ student, question: 'q', idea, words: [] }));
      return Object.assign(quiz, {
        decisions,
        gradebook,
        questions: new Map(gradebook.questions.map((question) => [question.id, question])),
        holdings: holdingsOf(
          { gradebook, decisions },
          [{ question: 'q', groups: found, ungrouped: [], blank: [] }],
          suggestions,
        ),
        ideas: decided(decisions, IDEAS),
      });
    },
    edit: (edit, ...given) => quiz.decide(edit(quiz, ...given)),
    card: (key) => cardsOf(quiz.holdings).find((card) => card.key === key),
    answersTo: (id) => quiz.gradebook.answers.filter(({ question }) => question === id),
    answersOf: (id, students) => [...students].map((who) => quiz.answersTo(id).find(({ student }) => student === who)),
    answers: (students) => quiz.answersOf('q', students),
    entry: (idea) => decided(quiz.decisions, SCHEME_IDEAS).get(keyOf('q', idea)),
  };
  return quiz.decide(changes);
}

const fromPack = (id, name, entry = {}) => [
  set(IDEAS, id, { name }),
  set(SCHEME_IDEAS, keyOf('q', id), { wrong: true, examples: [`like ${id}`], source: 'pack', ...entry }),
];
/** A pack's wrong idea is suggested for abcd, and, by another question, for l. */
const packed = (name = 'Weight') =>
  planted([['abcd', { idea: 'weight' }], ['efg']], { changes: fromPack('weight', name), borrowed: [['l', 'weight']] });
const keys = (cards) => cards.map(({ key }) => key);

describe('the order of the cards', () => {
  const GROUPS = [
    ['abcd', { likely: 'right' }],
    ['ef', { likely: 'wrong' }],
    ['ghi', { likely: 'wrong' }],
    ['jk'],
    ['l'],
  ];

  it('is likely wrong, no leaning, likely right, each the largest first, and has no card of one', () => {
    expect(keys(cardsToSort(planted(GROUPS).holdings))).toEqual(['ghi', 'ef', 'jk', 'abcd']);
  });

  it('has assorted answers after the ideas that are likely wrong, there and on the Overview', () => {
    const { holdings } = planted([
      ['abcde', { likely: 'wrong', assorted: true }],
      ['fg', { likely: 'wrong' }],
      ['hij'],
    ]);
    expect(keys(cardsToSort(holdings))).toEqual(['fg', 'abcde', 'hij']);
    expect(
      findingsByLeaning(findingsOf(holdings))
        .get('likely wrong')
        .map(({ cards }) => cards[0].key),
    ).toEqual(['fg', 'abcde']);
  });

  it('knows a skipped card again when it has another key and one more member', () => {
    const skipped = new Set(sortingKeys(planted(GROUPS).card('ghi')));
    expect(keys(cardsToSort(planted([['ghil'], ['efg']]).holdings, skipped))).toEqual(['efg']);
  });

  it('leaves out a judged card until it has suggestions', () => {
    const quiz = packed();
    expect(keys(cardsToSort(quiz.holdings))).toEqual(['weight', 'efg']);
    expect(keys(cardsToSort(quiz.edit(edits.settle, quiz.card('weight'), {}).holdings))).toEqual(['efg']);
  });

  it('is the Overview’s too', () => {
    const sections = findingsByLeaning(findingsOf(planted(GROUPS).holdings));
    expect(
      Object.fromEntries([...sections].map(([name, own]) => [name, own.map((one) => letters(one.students))])),
    ).toEqual({
      'likely wrong': ['ghi', 'ef'],
      'likely right': ['abcd'],
      unknown: ['jk'],
    });
  });
});

describe('a group that only marks call wrong', () => {
  const marked = () => {
    const byMarks = { verdict: 'wrong', basis: 'marks' };
    const quiz = planted([['abcd', byMarks], ['ef', { likely: 'wrong' }], ['gh', { ...byMarks, exact: true }], ['ij']]);
    return quiz.decide(quiz.answers('abcdghij').map((answer, at) => markAnswer(answer, Number(at === 7))));
  };

  it('is checked after the likely wrong, and like any marked card does not press', () => {
    const quiz = marked();
    const cards = cardsToSort(quiz.holdings);
    expect([keys(cards), keys(cards.filter((card) => isPressing(quiz, card)))]).toEqual([['ef', 'abcd', 'ij'], ['ef']]);
  });

  it('loses its stray, keeps its marks, and is not asked about again', () => {
    const quiz = marked();
    quiz.edit(edits.settle, quiz.card('abcd'), { strays: ['d'], verdict: 'wrong' });
    expect([quiz.card('idea1').students, keys(cardsToSort(quiz.holdings))]).toEqual([[...'abc'], ['ef', 'ij']]);
    expect(quiz.answers('abcd').map(({ score }) => score)).toEqual([0, 0, 0, 0]);
  });
});

it.each([
  ['A: The coat is warm', 'the coat is warm', 'A: it is dark'],
  ['A: The coat is wa…', 'the coat is warm', 'A: it is dark'],
  ['A: It is dark', 'the coat is warm', 'A: It is dark'],
])('the title ‘%s’, without ‘%s’, is ‘%s’', (title, stray, expected) => {
  const [out, kept] = [stray, 'it is dark'].map((text) => ({ text, choice: 'A' }));
  expect(titleWithout(title, [out], [kept])).toBe(expected);
});

describe('settling a card', () => {
  it('titles the few that are kept by their own words, whatever the title was made of', () => {
    const quiz = planted([['abcde']]);
    quiz.edit(edits.settle, quiz.card('abcde'), { strays: [...'abc'], verdict: 'wrong' });
    expect(quiz.card('idea1')).toMatchObject({ name: 'd said so', students: [...'de'] });
  });

  it('places the rest, and leaves a stray free for any other idea', () => {
    const quiz = planted([['abcd']]);
    quiz.edit(edits.settle, quiz.card('abcd'), { strays: ['d'], verdict: 'wrong' });
    expect(quiz.card('idea1')).toMatchObject({ students: [...'abc'], verdict: 'wrong', name: 'Title of abcd' });
    expect(quiz.answers('d')).toMatchObject([{ ideas: undefined, apart: undefined, refused: ['idea1'] }]);
    expect(leftOvers(quiz.holdings)).toContainEqual({ student: 'd', question: 'q' });
  });

  it('does not keep a title that was a stray’s words', () => {
    const quiz = planted([['cbad', { name: 'D said so' }]]);
    quiz.edit(edits.settle, quiz.card('cbad'), { strays: ['d'], verdict: 'wrong' });
    expect(quiz.card('idea1')).toMatchObject({ name: 'c said so', quoted: true });
  });

  it('merges without the strays, which are refused for the card that is joined', () => {
    const quiz = planted([['abc'], ['def', { sameAs: 'abc' }], ['ghij']]);
    expect(keys(mergeTargets(cardsOf(quiz.holdings), quiz.card('def')))).toEqual(['abc', 'ghij']);
    quiz.edit(edits.settle, quiz.card('def'), { strays: ['f'], sameAs: quiz.card('abc') });
    expect(letters(quiz.card('idea1').students)).toBe('abcde');
    expect(quiz.answers('f')[0].refused).toEqual(['idea1']);
  });

  it('empties an unjudged idea that is the same as another', () => {
    const quiz = planted([['abc'], ['def']]);
    quiz.edit(edits.comment, quiz.card('def'), 'Try it');
    quiz.edit(edits.settle, quiz.card('idea1'), { strays: ['f'], sameAs: quiz.card('abc') });
    expect(quiz.card('idea1')).toBeUndefined();
    expect(quiz.card('idea2')).toMatchObject({ students: [...'abcde'], feedback: 'Try it' });
  });

  it('sends a judged idea’s suggestions to another card, and keeps the idea', () => {
    const quiz = packed();
    quiz.edit(edits.settle, quiz.card('weight'), { strays: ['a', 'l'], sameAs: quiz.card('efg') });
    expect(letters(quiz.card('idea1').students)).toBe('bcdefg');
    expect(quiz.card('weight')).toMatchObject({ verdict: 'wrong', suggested: ['a', 'l'] });
  });

  it('makes no idea where all are strays', () => {
    const quiz = packed();
    quiz.edit(edits.settle, quiz.card('efg'), { strays: [...'efg'] });
    quiz.edit(edits.settle, quiz.card('weight'), { strays: [...'abcdl'] });
    expect([cardsOf(quiz.holdings), [...quiz.ideas.keys()]]).toEqual([[], ['weight']]);
  });

  it('offers marks for answers that were judged one by one, and not for the rest of their group', () => {
    const quiz = planted([['abcd', { verdict: 'right', basis: 'marks' }], ['efg']]);
    quiz.decide(quiz.answers('abce').map((answer) => tickIdeas(answer, new Map(), { wrong: false })));
    const offers = surelyJudged(quiz, cardsOf(quiz.holdings)).flatMap((card) => marksThatFollow(quiz, card) ?? []);
    expect(offers).toMatchObject([{ score: 1, answers: [...'abc'].map((student) => ({ student })) }]);
  });

  it('offers marks for the unmarked only, and gives none', () => {
    const quiz = planted([['abc']]);
    quiz.decide([markAnswer(quiz.answers('a')[0], 0.5)]).edit(edits.settle, quiz.card('abc'), { verdict: 'right' });
    expect(marksThatFollow(quiz, quiz.card('idea1'))).toMatchObject({
      score: 1,
      answers: [...'bc'].map((student) => ({ student, score: null })),
    });
    quiz.decide(fromPack('point', 'A point', { wrong: false, marks: 0.5 }));
    expect(marksThatFollow(quiz, quiz.card('idea1'))).toBeUndefined();
  });
});

it('a merge is not proposed between a wrong idea and a right one', () => {
  const [one, other] = [
    { key: 'x', sameAs: 'y', verdict: 'wrong' },
    { key: 'y', verdict: 'right' },
  ];
  expect(proposedMerge(one, [one, other])).toBeUndefined();
  expect(proposedMerge({ ...one, verdict: 'unknown' }, [one, other])).toBe(other);
});

it('a group is offered the idea from another question that most of it resembles', () => {
  const borrowed = [...'abd'].map((student) => [student, 'weight']);
  const quiz = planted([['abc'], ['def']], { changes: [set(IDEAS, 'weight', { name: 'Weight' })], borrowed });
  const offered = (key) => keys(mergeTargets(cardsOf(quiz.holdings), quiz.card(key)));
  expect([offered('abc'), offered('def')]).toEqual([['weight', 'def'], ['abc']]);
});

describe('a card that is only suggested', () => {
  it('is a finding, unless only another question suggests it', () => {
    const wrong = (quiz) => findingsByLeaning(findingsOf(quiz.holdings)).get('wrong');
    expect(wrong(packed())).toMatchObject([{ name: 'Weight', students: [], cards: [{ source: 'pack' }] }]);
    const borrowed = [...'ab'].map((student) => [student, 'weight']);
    expect(wrong(planted([], { changes: fromPack('weight', 'Weight'), borrowed }))).toBeUndefined();
  });

  it('stands before a smaller idea that is held', () => {
    const quiz = packed();
    quiz.edit(edits.judge, quiz.card('efg'), true);
    expect(keys(findingsByLeaning(findingsOf(quiz.holdings)).get('wrong'))).toEqual(['weight', 'idea1']);
  });

  it('is accepted in bulk as unread, without what other questions suggest, until an answer is looked at', () => {
    const quiz = packed().edit(edits.acceptAll);
    expect(quiz.card('weight')).toMatchObject({ students: [...'abcd'], suggested: ['l'] });
    quiz.edit(edits.review, 'weight', quiz.answers('a'), []).edit(edits.move, quiz.answers('b'), quiz.card('efg'));
    quiz.edit(edits.merge, quiz.card('weight'), quiz.card('idea1'));
    expect(quiz.answers('abcd').map(({ unread }) => unread)).toEqual([undefined, undefined, true, true]);
  });

  it.each([
    ['in bulk', (quiz) => quiz.edit(edits.acceptAll)],
    ['by sorting', (quiz) => quiz.edit(edits.settle, quiz.card('weight'), {})],
    ['by a review', (quiz) => quiz.edit(edits.review, 'weight', quiz.answers('a'), [])],
  ])('gives a nameless idea its title when first placed %s', (_, place) => {
    expect(place(packed('')).ideas.get('weight')).toEqual({ name: 'Title of abcd', quoted: true });
  });

  it('takes a verdict, a name and a comment, and places nobody', () => {
    const quiz = packed();
    quiz.edit(edits.judge, quiz.card('weight'), false).edit(edits.rename, [quiz.card('weight')], 'Mass');
    quiz.edit(edits.comment, quiz.card('weight'), 'Yes');
    expect(quiz.card('weight')).toMatchObject({ name: 'Mass', verdict: 'right', feedback: 'Yes', students: [] });
  });

  it('hands its members and examples to the card that it is merged into', () => {
    const quiz = packed();
    quiz.edit(edits.merge, quiz.card('weight'), quiz.card('efg'));
    expect(letters(quiz.card('idea1').students)).toBe('abcdefgl');
    expect([quiz.entry('weight'), quiz.entry('idea1')]).toEqual([
      { joined: 'idea1' },
      { wrong: true, examples: ['like weight'] },
    ]);
  });

  it('keeps its verdict when a group takes its name', () => {
    const quiz = packed();
    quiz.edit(edits.rename, [quiz.card('efg')], 'Weight');
    expect(quiz.card('weight')).toMatchObject({ students: [...'efg'], verdict: 'wrong' });
  });

  it('keeps its examples to itself in a split', () => {
    const quiz = packed();
    quiz.edit(edits.split, quiz.card('weight'), { name: 'Size', students: [...'cd'] });
    expect([quiz.card('weight').suggested, quiz.entry('idea1')]).toEqual([[...'abl'], { wrong: true }]);
  });
});

describe('the model answer', () => {
  const asked = (quiz) => questionsToKey(quiz, quiz.holdings).map(({ id }) => id);

  it.each([
    ['a model answer', (quiz) => [editQuestion(quiz.decisions, 'q', { reference: 'So' })]],
    ['a right idea', () => fromPack('good', 'Good', { wrong: false })],
    ['three marks', (quiz) => quiz.answers('jkl').map((answer) => markAnswer(answer, 1))],
  ])('is not asked for once a question has %s', (_, changes) => {
    const quiz = planted([['abc']]);
    expect(asked(quiz)).toEqual(['q', 'r']);
    expect(asked(quiz.decide(changes(quiz)))).toEqual(['r']);
  });

  it('is picked from one answer of each card, before a second of any', () => {
    const quiz = planted([['abcd'], ['ef', { likely: 'right' }], ['ghijkl', { likely: 'wrong' }]]);
    const offered = answersToPick(quiz, quiz.holdings.get('q')).map(({ student }) => student);
    expect([offered.slice(0, 6).join(''), offered.length]).toEqual(['eagfbh', 12]);
  });

  it('stays a student’s words until it is edited', () => {
    const quiz = planted([]);
    const edit = (change) =>
      decided(quiz.decide([editQuestion(quiz.decisions, 'q', change)]).decisions, QUESTION_EDITS).get('q');
    edit({ reference: 'So', referenceQuoted: true });
    expect(edit({ reference: 'So', max: 2 }).referenceQuoted).toBe(true);
    expect(edit({ reference: 'Just so' })).toEqual({ reference: 'Just so', max: 2 });
  });
});
