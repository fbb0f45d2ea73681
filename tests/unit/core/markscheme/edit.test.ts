import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  allAnswersOf,
  applyDecisions,
  checklistOf,
  decided,
  decisionOn,
  editQuestion,
  IDEAS,
  keyOf,
  markByPoints,
  MARKS,
  MERGED,
  NO_DECISIONS,
  pointsOf,
  QUESTION_EDITS,
  REMOVED,
  SCHEME_IDEAS,
  set,
  tickAnswer,
  unset,
  withChanges,
  withFollowingMarks,
} from '../../../../src/core/gradebook';
import { addWrongIdea, editMarkScheme, effectsOf, storedPoints, textFor } from '../../../../src/core/markscheme';
import { gradebookOf } from '../../../support/gradebook';
import { SEASONS, typeScheme } from '../../../support/mark-scheme';

const THREE = 'The axis is tilted\nThe light is more direct\nThe days are longer';

/** Ann has ticks 0 and 1, Bo has 0, Cy has 1 and a total of 3, and Ann's other attempt has 1 and 2. */
function marked(text = THREE) {
  const rows = ['Ann', 'Bo', 'Cy', 'Di'].flatMap((student) =>
    ['q', 'r'].map((id) => [student, id, `${student} says it tips`]),
  );
  const file = {
    ...gradebookOf(rows, { q: { max: 4 }, r: { max: 4 } }),
    otherSittings: [{ student: 'Ann', question: 'q', text: 'at first', score: null, sitting: 'early' }],
  };
  let ids = 0;
  const quiz = {
    file,
    decisions: NO_DECISIONS,
    newId: () => `idea${++ids}`,
    decide(changes) {
      quiz.decisions = withChanges(quiz.decisions, withFollowingMarks({ ...quiz, gradebook: file }, changes));
      quiz.gradebook = applyDecisions(file, quiz.decisions);
      [quiz.question] = quiz.gradebook.questions;
      quiz.answers = allAnswersOf(quiz.gradebook).filter(({ question }) => question === 'q');
      quiz.scores = quiz.answers.map(({ score }) => score);
      return quiz;
    },
    type: (typed, more) => quiz.decide(typeScheme(quiz, 'q', typed, more)),
  };
  quiz.decide([]).type(text);
  const tick = (at, places, total) =>
    tickAnswer(quiz.question, quiz.answers[at], {
      ticked: places.map((place) => pointsOf(quiz.question)[place].id),
      total,
    });
  return quiz.decide([...tick(0, [0, 1]), ...tick(1, [0]), ...tick(2, [1], 3), ...tick(4, [1, 2])]);
}
const idsByName = ({ question }) => Object.fromEntries(pointsOf(question).map(({ name, id }) => [name, id]));
const said = (effects) =>
  effects.map(({ answer, from, to, counts }) => `${answer.student}${counts ? '' : '*'} ${from}>${to}`);

describe('marks follow their points', () => {
  test('a new worth is shown beforehand, reaches an attempt that does not count, and spares a total', () => {
    const quiz = marked();
    expect(quiz.scores).toEqual([2, 1, 3, null, 2]);
    const changes = typeScheme(quiz, 'q', THREE.replace('direct', 'direct (2.5)'));
    const { changed, overruled } = effectsOf(quiz.file, quiz.decisions, changes);
    expect([said(changed), said(overruled)]).toEqual([['Ann 2>3.5', 'Ann* 2>3.5'], ['Cy 3>2.5']]);
    expect(quiz.decide(changes).scores).toEqual([3.5, 1, 3, null, 3.5]);
  });

  test('a list, a removal and the maximum each bear on them', () => {
    expect(marked().type(`Any one of:\n${THREE}`).scores).toEqual([1, 1, 3, null, 1]);
    const removed = marked().type('The light is more direct\nThe days are longer');
    expect([removed.scores, removed.answers[1].ideas]).toEqual([[1, 0, 3, null, 2], undefined]);
    const capped = marked(THREE.replaceAll('\n', ' (3)\n'));
    expect(capped.scores).toEqual([4, 3, 3, null, 4]);
    expect(capped.decide([editQuestion(capped.decisions, 'q', { max: 7 })]).scores).toEqual([6, 3, 3, null, 4]);
  });

  test('with no point left they stay, as the teacher’s own', () => {
    const quiz = marked();
    const changes = typeScheme(quiz, 'q', '');
    expect(effectsOf(quiz.file, quiz.decisions, changes)).toEqual({ changed: [], overruled: [], freed: 3 });
    expect(quiz.decide(changes).type('Something else').scores).toEqual([2, 1, 3, null, 2]);
  });

  test('a removed student comes back in step, and a merged question follows the one that was kept', () => {
    const quiz = marked()
      .decide([set(REMOVED.student, 'Bo', true)])
      .type(THREE.replace('tilted', 'tilted (2)'));
    expect(quiz.decide([unset(REMOVED.student, 'Bo')]).scores[1]).toBe(2);
    const [{ id }] = pointsOf(quiz.question);
    quiz.decide([set(MERGED.question, 'q', 'r'), set(SCHEME_IDEAS, keyOf('r', id), { wrong: false, marks: 4 })]);
    expect(quiz.gradebook.answers.find(({ student }) => student === 'Bo').score).toBe(4);
  });

  test('whatever is typed, a mark by points is what its ticks come to', () => {
    const line = fc.tuple(
      fc.constantFrom(...THREE.split('\n'), 'Any one of:', 'It is dry'),
      fc.constantFrom('', ' (2)', ' (½)'),
    );
    const text = fc.array(line, { maxLength: 5 }).map((lines) => lines.map((parts) => parts.join('')).join('\n'));
    fc.assert(
      fc.property(fc.array(text, { maxLength: 4 }), (texts) => {
        const quiz = texts.reduce((each, typed) => each.type(typed), marked());
        const following = quiz.answers.filter((answer) => decisionOn(answer, decided(quiz.decisions, MARKS))?.byPoints);
        return (
          quiz.scores[2] === 3 && following.every(({ score, ideas }) => score === markByPoints(quiz.question, ideas))
        );
      }),
      { seed: 1 },
    );
  });
});

describe('editing the text again', () => {
  test('keeps the points that are reworded, reordered or re-priced', () => {
    const quiz = marked();
    const [tilt, light, days] = Object.values(idsByName(quiz));
    quiz.type('1. Longer days (2)\n2. It is dry\n3. The Earth’s axis tilts\n4. the light is more direct');
    expect(Object.values(idsByName(quiz))).toEqual([days, 'idea4', tilt, light]);
    expect(quiz.scores).toEqual([2, 1, 3, null, 3]);
    expect(quiz.question.examples.map(({ text }) => text)).not.toContain('The days are longer');
  });

  test('keeps a line that was typed over, but not a whole other scheme', () => {
    expect(marked().type(THREE.replace('The axis is tilted', 'Our planet leans')).scores).toEqual([2, 1, 3, null, 2]);
    expect(marked().type('Roots\nStems\nLeaves').scores).toEqual([0, 0, 3, null, 0]);
  });

  test('changes nothing where it is the same, and only the text where it is not understood', () => {
    const quiz = marked(SEASONS);
    expect(typeScheme(quiz, 'q', SEASONS)).toEqual([]);
    expect(typeScheme(quiz, 'q', 'Level 2: good\nLevel 1: fair').map(({ kind }) => kind)).toEqual([QUESTION_EDITS]);
  });

  test('starts from what was typed, until the points say otherwise', () => {
    const quiz = marked(SEASONS);
    const shown = () => textFor(storedPoints(quiz.question, quiz.decisions), SEASONS);
    expect(shown()).toBe(SEASONS);
    quiz.decide([set(IDEAS, 'idea1', { name: 'Tilt' })]);
    expect(shown()).toMatch(/^• Tilt \(1\)\n +Accept: it leans\n\nAny 1 of:/);
  });

  test('makes a point of the question’s own idea of that name', () => {
    const quiz = marked().decide([set(IDEAS, 'dry', { name: 'It is dry' }), set(SCHEME_IDEAS, keyOf('q', 'dry'), {})]);
    expect(idsByName(quiz.type(`${THREE}\nit is dry`))['it is dry']).toBe('dry');
  });

  test('never renames a point of another question, even one that is the same idea', () => {
    const quiz = marked();
    quiz.decide(typeScheme(quiz, 'r', 'The light is more direct'));
    quiz.decide([set(SCHEME_IDEAS, keyOf('r', 'idea1'), { wrong: false, marks: 1, place: 1 })]);
    quiz.type(THREE.replace('tilted', 'very tilted').replace('direct', 'direct and strong'));
    const names = pointsOf(quiz.gradebook.questions[1]).map(({ name }) => name);
    expect([names, quiz.scores]).toEqual([
      ['The light is more direct', 'The axis is tilted'],
      [2, 1, 3, null, 2],
    ]);
    expect(quiz.answers[1].ideas).toEqual([idsByName(quiz)['The axis is very tilted']]);
  });
});

test('a proposed point is a student’s words, out of the text, until it is reworded', () => {
  const quiz = marked();
  const quote = 'Bo says it tips';
  const points = [{ name: quote, quote, examples: [quote], marks: 1, accept: [], reject: [] }];
  const save = (text, edited) =>
    quiz.decide(editMarkScheme(quiz, quiz.gradebook.questions[1], { text, points: edited }, quiz.newId));
  const edit = () => decided(quiz.decisions, QUESTION_EDITS).get('r');
  save(`• ${quote} (1)`, points);
  expect(quiz.gradebook.questions[1]).toMatchObject({ ideas: [{ name: undefined }], examples: [{ text: quote }] });
  const stored = storedPoints(quiz.gradebook.questions[1], quiz.decisions);
  save(`• ${quote} (1)\nAny five of:`, stored);
  expect(JSON.stringify(edit())).not.toContain(quote);

  save('Tilt', [{ ...stored[0], name: 'Tilt' }]);
  expect(quiz.gradebook.questions[1]).toMatchObject({
    ideas: [{ name: 'Tilt' }],
    examples: [{ text: quote }, { text: 'Tilt' }],
  });
  expect(edit()).toEqual({ markScheme: 'Tilt', invented: ['Tilt'] });
});

test('a wrong idea joins the class’s idea of its name, but never a point', () => {
  const quiz = marked(`${THREE}\nWrong idea: We are closer`);
  const add = (question, name) => addWrongIdea(quiz.decisions, question, name, quiz.newId);
  expect(checklistOf(quiz.question).at(-1)).toMatchObject({ id: 'idea4', name: 'We are closer', wrong: true });
  expect([add('r', 'we are  closer').idea, add('r', 'The axis is tilted').idea]).toEqual(['idea4', 'idea5']);
  expect(checklistOf(quiz.type(THREE, { dropped: ['idea4'] }).question)).toHaveLength(3);
});

test('a new wrong idea is listed last, so that the others keep their keys', () => {
  const quiz = marked(`${THREE}\nWrong idea: We are closer`);
  for (const name of ['Clouds go away', 'A hotter sun', 'Clouds go away'])
    quiz.decide(addWrongIdea(quiz.decisions, quiz.question.id, name, quiz.newId).changes);
  const wrong = checklistOf(quiz.question).slice(3);
  expect(wrong.map(({ name }) => name)).toEqual(['We are closer', 'Clouds go away', 'A hotter sun']);
});
