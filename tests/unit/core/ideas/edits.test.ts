import { describe, expect, it } from 'vitest';
import { decided, keyOf, NO_DECISIONS, set, withChanges } from '../../../../src/core/gradebook/decisions';
import { markAnswer } from '../../../../src/core/gradebook/edits';
import { FILE_IDEAS, IDEAS, SCHEME_IDEAS } from '../../../../src/core/gradebook/kinds';
import {
  alsoPlace,
  bringBack,
  comment,
  judge,
  merge,
  move,
  namePattern,
  rename,
  review,
  split,
  takeOut,
} from '../../../../src/core/ideas/edits';
import { listFileIdeas } from '../../../../src/core/ideas/names';
import { gradebookOf } from '../../../support/gradebook';
import { letters, teach } from '../../../support/teacher';

const [HEAVY, AIR, SAME] = ['The heavier one falls faster', 'Wind blows it sideways', 'They land together'];
const under = (question, marked, texts = [HEAVY, HEAVY, HEAVY, HEAVY, AIR, AIR, AIR, SAME, SAME, SAME]) =>
  texts.map((text, place) => ['abcdefghij'[place], question, text, marked ? Number(text === SAME) : null]);
const twoQuestions = (marked = true) => teach([...under('q1', marked), ...under('q2', marked)]);
const joined = () => {
  const quiz = twoQuestions();
  for (const question of ['q1', 'q2']) quiz.edit(rename, [quiz.card(question, 'a')], 'Weight');
  return quiz;
};

describe('renaming', () => {
  it('gives no verdict, so that new marks still decide', () => {
    const quiz = twoQuestions();
    quiz.edit(rename, [quiz.card('q1', 'a')], 'Weight');
    expect(quiz.card('q1', 'a')).toMatchObject({ name: 'Weight', verdict: 'wrong', basis: 'marks' });
    quiz.decide(quiz.answers('q1', 'abcd').map((answer) => markAnswer(answer, 1)));
    expect(quiz.card('q1', 'a').verdict).toBe('right');
    expect(quiz.findings.map(({ name }) => name)).not.toContain('Weight');
  });

  it('joins the class’s idea of that name, whatever its case and spacing', () => {
    const quiz = twoQuestions();
    quiz.edit(rename, [quiz.card('q1', 'a')], 'Mass matters').edit(rename, [quiz.card('q2', 'a')], 'mass  MATTERS');
    expect(quiz.findings[0]).toMatchObject({ name: 'Mass matters', cards: [{}, {}], students: [...'abcd'] });
  });

  it('reaches every question of an idea, or parts one with its verdict and feedback', () => {
    const quiz = joined();
    quiz.edit(rename, [quiz.card('q1', 'a')], 'Mass');
    expect(quiz.card('q2', 'a').name).toBe('Mass');
    quiz.edit(comment, quiz.card('q2', 'a'), 'Try it').edit(judge, quiz.card('q2', 'a'), true);
    quiz.edit(rename, [quiz.card('q2', 'a')], 'Size', true);
    expect(quiz.cards('q2', 'a')).toMatchObject([{ name: 'Size', feedback: 'Try it', basis: 'teacher' }]);
    expect(quiz.card('q1', 'a')).toMatchObject({ name: 'Mass', feedback: undefined, basis: 'marks' });
  });
});

describe('a verdict', () => {
  it('holds under its own question only, and can be taken back', () => {
    const quiz = joined();
    quiz.edit(judge, quiz.card('q2', 'a'), false);
    expect([quiz.card('q1', 'a').verdict, quiz.card('q2', 'a').verdict]).toEqual(['wrong', 'right']);
    expect(quiz.findings.find(({ name }) => name === 'Weight').cards).toHaveLength(1);
    quiz.edit(judge, quiz.card('q2', 'a'), undefined);
    expect(quiz.card('q2', 'a')).toMatchObject({ verdict: 'wrong', basis: 'marks' });
  });

  it('makes one idea of two groups that say the same sentence', () => {
    const quiz = twoQuestions(false);
    for (const question of ['q1', 'q2']) quiz.edit(judge, quiz.card(question, 'a'), true);
    expect(quiz.findings.filter(({ verdict }) => verdict === 'wrong')).toMatchObject([
      { name: HEAVY, cards: [{}, {}] },
    ]);
    expect(twoQuestions().findings.map(({ name }) => name)).toEqual([HEAVY, AIR]);
  });

  it('does not make one idea of two answers of "No"', () => {
    const texts = ['No', 'No', 'No', 'Yes', 'Yes'];
    const quiz = teach([...under('q1', false, texts), ...under('q2', false, texts)]);
    for (const question of ['q1', 'q2']) quiz.edit(judge, quiz.card(question, 'a'), true);
    expect(quiz.card('q1', 'a').idea).not.toBe(quiz.card('q2', 'a').idea);
  });

  it('does not pass to another idea that the same answers hold', () => {
    const quiz = twoQuestions(false);
    quiz.edit(alsoPlace, quiz.answers('q1', 'abcd'), quiz.card('q1', 'e'));
    quiz.edit(
      judge,
      quiz.cards('q1', 'a').find(({ name }) => name === HEAVY),
      true,
    );
    expect(
      quiz
        .cards('q1', 'a')
        .map(({ name, verdict, students }) => [name, verdict, letters(students)])
        .sort(),
    ).toEqual([
      [HEAVY, 'wrong', 'abcd'],
      [AIR, 'unknown', 'abcdefg'],
    ]);
  });
});

describe('feedback', () => {
  it('belongs to one question’s scheme', () => {
    const quiz = joined();
    quiz.edit(comment, quiz.card('q1', 'a'), ' Drop them both. ');
    const entries = ['q1', 'q2'].map((question) => decided(quiz.decisions, SCHEME_IDEAS).get(keyOf(question, 'idea1')));
    expect(entries).toEqual([{ feedback: 'Drop them both.' }, {}]);
  });

  it('survives a merge and a split', () => {
    const quiz = twoQuestions();
    quiz.edit(comment, quiz.card('q1', 'a'), 'One').edit(comment, quiz.card('q1', 'e'), 'Two');
    quiz.edit(merge, quiz.card('q1', 'e'), quiz.card('q1', 'a'));
    expect(quiz.cards('q1', 'e')).toMatchObject([{ name: HEAVY, feedback: 'One\n\nTwo' }]);
    quiz.edit(split, quiz.card('q1', 'a'), { name: 'Wind', students: [...'efg'] });
    expect(quiz.cards('q1', 'e')).toMatchObject([{ name: 'Wind', feedback: 'One\n\nTwo', students: [...'efg'] }]);
  });
});

describe('suggestions', () => {
  const named = () => {
    const quiz = twoQuestions();
    return quiz.edit(namePattern, quiz.answers('q1', 'ab'), 'Weight');
  };
  const weight = (quiz) => quiz.findings.find(({ name }) => name === 'Weight');
  const members = (quiz) =>
    weight(quiz).cards.map(({ question, students, suggested }) => [question, letters(students), letters(suggested)]);

  it('are all that a new idea gains beyond the answers that were named', () => {
    expect(members(named())).toEqual([
      ['q1', 'ab', 'cd'],
      ['q2', '', 'abcd'],
    ]);
  });

  it('do not come back, once refused, through the answers that were accepted', () => {
    const quiz = named();
    quiz.edit(review, 'idea1', quiz.answers('q2', 'ab'), quiz.answers('q2', 'cd'));
    expect(members(quiz)).toContainEqual(['q2', 'ab', '']);
    quiz.edit(rename, [quiz.card('q2', 'c')], 'Weight');
    expect(members(quiz)).toContainEqual(['q2', 'ab', '']);
    expect(members(quiz.edit(bringBack))).toContainEqual(['q2', 'ab', 'cd']);
  });

  it('stay refused when their idea is merged into another', () => {
    const quiz = named();
    quiz.edit(review, 'idea1', [], quiz.answers('q1', 'cd')).edit(merge, quiz.card('q1', 'a'), quiz.card('q1', 'e'));
    expect(quiz.card('q1', 'e')).toMatchObject({ students: { length: 5 }, suggested: [] });
  });

  it('yield to the teacher moving that very answer', () => {
    const quiz = named();
    quiz.edit(review, 'idea1', [], quiz.answers('q1', 'cd')).edit(move, quiz.answers('q1', 'c'), quiz.card('q1', 'a'));
    expect(members(quiz)).toContainEqual(['q1', 'abc', '']);
  });
});

it('a file’s ideas join the class’s by name, and are listed once', () => {
  const file = gradebookOf([
    ['a', 'q', 'x', 0, { ideas: ['weight'] }],
    ['b', 'q', 'y', 0, { ideas: ['Wind'] }],
  ]);
  const known = withChanges(NO_DECISIONS, [set(IDEAS, 'old', { name: 'Weight' })]);
  const changes = listFileIdeas(file, known, () => 'new');
  expect(changes).toEqual([
    set(FILE_IDEAS, 'weight', 'old'),
    set(FILE_IDEAS, 'Wind', 'new'),
    set(IDEAS, 'new', { name: 'Wind' }),
  ]);
  expect(listFileIdeas(file, withChanges(known, changes), () => 'newer')).toEqual([]);
});

describe('a group that is touched', () => {
  it.each([
    ['a comment', (quiz, card) => quiz.edit(comment, card, 'Drop two balls.')],
    ['a verdict', (quiz, card) => quiz.edit(judge, card, true)],
    ['its own title', (quiz, card) => quiz.edit(rename, [card], HEAVY)],
  ])('stays one finding with its twin after %s', (_, touch) => {
    const quiz = twoQuestions();
    touch(quiz, quiz.card('q1', 'a'));
    expect(quiz.findings.filter(({ name }) => name === HEAVY)).toMatchObject([{ cards: [{}, {}], perhaps: [] }]);
    expect(quiz.card('q2', 'a')).toMatchObject({ basis: 'marks', feedback: undefined });
  });

  it('stays open to the ideas that the teacher has named', () => {
    const quiz = twoQuestions();
    quiz.edit(rename, [quiz.card('q1', 'a')], 'Weight').edit(comment, quiz.card('q2', 'a'), 'Drop two balls.');
    const offer = quiz.holdings.get('q2').cards.find(({ name }) => name === 'Weight');
    expect([offer.students, letters(offer.suggested)]).toEqual([[], 'abcd']);
  });

  it('takes no verdict or comment from a card that was emptied', () => {
    const quiz = joined();
    quiz.edit(judge, quiz.card('q2', 'a'), false).edit(comment, quiz.card('q2', 'a'), 'Fine here.');
    quiz.edit(move, quiz.answers('q2', 'abcd'), 'Other').edit(rename, [quiz.card('q2', 'e')], 'Weight');
    expect(quiz.card('q2', 'e')).toMatchObject({
      name: 'Weight',
      verdict: 'wrong',
      basis: 'marks',
      feedback: undefined,
    });
  });

  it('does not rename the rest of its idea when only it was meant', () => {
    const quiz = joined();
    expect(rename(quiz, [quiz.card('q2', 'a')], 'weight', true)).toEqual([]);
  });
});

it('one answer moves without the other who chose its option', () => {
  const quiz = teach(under('q1', false, [...'AAAAADD']), { q1: { kind: 'choice' } });
  quiz.edit(move, quiz.answers('q1', 'f'), quiz.card('q1', 'a'));
  expect([quiz.card('q1', 'a'), quiz.card('q1', 'g')].map(({ students }) => letters(students))).toEqual([
    'abcdef',
    'g',
  ]);
});

it('an answer under two ideas can be taken out of one', () => {
  const quiz = twoQuestions();
  quiz.edit(alsoPlace, quiz.answers('q1', 'a'), quiz.card('q1', 'e'));
  quiz.edit(takeOut, quiz.answers('q1', 'a'), quiz.card('q1', 'e'));
  expect([quiz.cards('q1', 'a').map(({ name }) => name), letters(quiz.card('q1', 'e').students)]).toEqual([
    [HEAVY],
    'efg',
  ]);
});
