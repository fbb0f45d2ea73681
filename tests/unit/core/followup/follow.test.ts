import { describe, expect, test } from 'vitest';
import {
  countsOf,
  followIdeas,
  followUpIn,
  fromStarters,
  linkOffers,
  linkQuestion,
  presentOf,
  ruleAnswers,
  rulingsFor,
} from '../../../../src/core/followup';
import { IDEAS, keyOf, markAnswer, RETAUGHT, SCHEME_IDEAS, set, tickAnswer } from '../../../../src/core/gradebook';
import { edits, isLikelyHeld, workByStudent } from '../../../../src/core/ideas';
import { letters, teach } from '../../../support/teacher';

const TREE = 'Where does the mass of a tree come from?';
const PUMPKIN = 'A pumpkin gains five kilograms. From what?';
const AIR = 'carbon dioxide in the air';
const SOIL = { ideas: ['soil'] };

/** Answers to one question, as `{student: [text, score, more]}`. */
function quiz(id, question, answers, changes = []) {
  const rows = Object.entries(answers).map(([student, rest]) => [student, 'q', ...rest]);
  const taught = teach(rows, { q: typeof question === 'string' ? { text: question } : question });
  return Object.assign(taught.decide([set(IDEAS, 'soil', { name: 'Mass comes from soil' }), ...changes]), {
    assessment: { id, title: id },
  });
}

const FIRST = {
  a: ['from the soil', 0, SOIL],
  b: ['nutrients in the soil', 0, SOIL],
  c: ['the soil and its nutrients', 0, SOIL],
  d: ['it eats the soil', 0, SOIL],
  e: ['roots take soil', 0, SOIL],
  f: [AIR, 1],
  g: ['carbon dioxide gas', 1],
};
const first = (starter = { question: `3. ${PUMPKIN.toUpperCase()}` }) =>
  quiz('first', TREE, FIRST, [set(SCHEME_IDEAS, keyOf('q', 'soil'), { wrong: true, starter })]);

// The functions keep what they know of a quiz, and `teach` changes one in place.
const trendsOf = (...term) => followIdeas(term.map((each) => ({ ...each })));
const followUpOf = (...term) =>
  trendsOf(...term)
    .find(({ followUps }) => followUps.length > 0)
    ?.followUps.at(-1);
function outcomes({ students }) {
  const found = {};
  for (const { outcome, student } of students) found[outcome] = letters([...(found[outcome] ?? ''), student.id]);
  return found;
}
const guessOf = ({ students }, id) => students.find(({ student }) => student.id === id)?.guess;
function rule(later, followUp, rulings) {
  const [question] = later.gradebook.questions;
  const ruled = Object.entries(rulings).map(([id, ruling]) => ({
    answer: later.answers('q', [id])[0],
    question,
    ruling,
  }));
  later.decide(ruleAnswers(later.decisions, followUp, ruled));
}

describe('a marked retest', () => {
  const marked = () =>
    quiz('later', PUMPKIN, {
      a: [AIR, 1],
      b: ['soil nutrients', 0],
      c: ['sunshine', 0],
      d: ['idk', 0],
      f: ['nutrients from the soil', 0],
      g: ['magic', 0],
      h: ['the soil', 0],
    });

  test('calls only a right answer fixed, and leaves a likeness to the teacher', () => {
    const followUp = followUpOf(first(), marked());
    expect(followUp.questions).toEqual([{ id: 'q', basis: 'starter' }]);
    expect(outcomes(followUp)).toEqual({ fixed: 'a', absent: 'de', open: 'bcfh' });
    expect([guessOf(followUp, 'b'), guessOf(followUp, 'c')]).toEqual([
      { is: 'holds', sure: true },
      { is: 'other', sure: false },
    ]);
    expect(countsOf(followUp)).toMatchObject({ before: 5, after: 0, perhaps: 3, open: 4 });
  });

  test('follows what the teacher says, and says who was not there before', () => {
    const later = marked();
    rule(later, followUpOf(first(), later), { b: 'holds', c: 'other', f: 'holds', h: 'holds' });
    const followUp = followUpOf(first(), later);
    expect(outcomes(followUp)).toEqual({ fixed: 'a', still: 'b', other: 'c', absent: 'de', new: 'fh' });
    expect(followUp.students.filter(({ outcome }) => outcome === 'new')).toMatchObject([
      { before: 'clear', then: { words: AIR }, now: { words: 'nutrients from the soil' } },
      { before: 'absent' },
    ]);
    expect(letters(later.card('q', 'b').students)).toBe('bfh');
    const period = { name: 'P1', sections: ['1'], students: new Set('abf') };
    expect(countsOf(followUpIn(followUp, period))).toMatchObject({ before: 2, after: 2, fixed: 1, still: 1, new: 1 });
  });

  test('shows none after, where a quiz on something else shows nothing', () => {
    const right = Object.fromEntries([...'abcdefg'].map((id) => [id, [AIR, 1]]));
    const [trend] = trendsOf(first(), quiz('other', 'Why does ice float?', right), quiz('last', PUMPKIN, right));
    expect(trend.sightings.map(({ assessment, held }) => [assessment.id, held.length])).toEqual([
      ['first', 5],
      ['last', 0],
    ]);
    expect(trend.followUps.map(countsOf)).toMatchObject([{ before: 5, after: 0, fixed: 5, open: 0 }]);
  });

  test('compares with every earlier quiz, or with those up to the one after which it was retaught', () => {
    const second = quiz('second', TREE, { a: [AIR, 1], f: ['soil', 0, SOIL] });
    const third = (...changes) => quiz('third', TREE, { a: [AIR, 1], f: ['soil', 0, SOIL] }, changes);
    expect(outcomes(followUpOf(first(), second, third()))).toMatchObject({ fixed: 'a', still: 'f' });
    expect(outcomes(followUpOf(first(), second, third(set(RETAUGHT, 'soil', 'first'))))).toMatchObject({ new: 'f' });
  });
});

describe('an unmarked retest', () => {
  const unmarked = (reference) =>
    quiz(
      'later',
      { text: PUMPKIN, reference },
      { a: ['it takes in carbon dioxide from the air'], b: ['soil nutrients'], c: ['sunshine'] },
    );

  test('fixes nobody and ticks nothing, until something says what is right', () => {
    const followUp = followUpOf(first(), unmarked());
    expect(outcomes(followUp)).toEqual({ open: 'abc', absent: 'de' });
    expect(guessOf(followUp, 'b')).toEqual({ is: 'holds', sure: false });
    expect(guessOf(followUpOf(first(), unmarked(AIR)), 'a').is).toBe('right');
  });

  test('takes the teacher’s word without giving a mark, and a mark overrules it', () => {
    const later = unmarked();
    rule(later, followUpOf(first(), later), { a: 'right', b: 'holds', c: 'other' });
    expect(outcomes(followUpOf(first(), later))).toMatchObject({ fixed: 'a', still: 'b', other: 'c' });
    expect(later.gradebook.answers.map(({ score }) => score)).toEqual([null, null, null]);
    later.decide(later.gradebook.answers.map((answer) => markAnswer(answer, answer.student === 'a' ? 0 : 1)));
    expect(outcomes(followUpOf(first(), later))).toMatchObject({ fixed: 'bc', open: 'a' });
    expect(workByStudent(later, later.holdings).flatMap(({ wrongIdeas }) => wrongIdeas)).toEqual([]);
  });

  test('does not tick words that were wrong before and are right now', () => {
    const gap = { ideas: ['soil'] };
    const zero = quiz('first', 'What does a reading of 0 V tell you?', {
      a: ['there is a gap', 0, gap],
      b: ['there is a gap between them', 0, gap],
      c: ['a gap', 0, gap],
      d: ['they are connected', 1],
    });
    for (const reference of [undefined, 'There is a gap between the terminals']) {
      const question = { id: 'q', text: 'What does a reading of 1.5 V tell you?', reference };
      const later = quiz('later', question, {
        a: ['it shows there is a gap'],
        b: ['there must be a gap'],
        c: ['they are connected'],
      });
      later.decide(linkQuestion(later.decisions, question, trendsOf(zero)[0], true));
      const { students } = followUpOf(zero, later);
      expect(
        students.filter(({ student, guess }) => student.id !== 'c' && guess?.is === 'holds' && guess.sure),
      ).toEqual([]);
    }
  });
});

describe('full marks for taking part', () => {
  const ticket = (id, question, wrong) =>
    quiz(
      id,
      question,
      Object.fromEntries([...'abcdefgh'].map((one) => [one, [wrong.includes(one) ? 'from the soil' : AIR]])),
    );
  const give = (one, students, score = 1) =>
    one.decide(one.answers('q', [...students]).map((each) => markAnswer(each, score)));
  const holders = (one) =>
    letters(one.findings.flatMap(({ verdict, students }) => (verdict === 'wrong' ? students : [])));
  function sortedTicket() {
    const one = ticket('first', TREE, 'abcd');
    return one.edit(edits.judge, one.card('q', 'a'), true);
  }

  test('leave what was sorted, for everybody or for a part of the class', () => {
    expect(holders(give(sortedTicket(), 'abcdefgh'))).toBe('abcd');
    expect(holders(give(sortedTicket(), 'abcefg'))).toBe('abcd');
  });

  test('are not those for a few wrong answers, or for them alone', () => {
    expect(holders(give(give(sortedTicket(), 'aefgh'), 'bcd', 0))).toBe('bcd');
    expect(holders(give(sortedTicket(), 'aefgh'))).toBe('bcd');
    expect(holders(give(sortedTicket(), 'abc'))).toBe('d');
  });

  test('fix nobody in a retest, where the earlier quiz had them too', () => {
    const [before, later] = [sortedTicket(), ticket('later', TREE, 'ae')].map((one) => give(one, 'abcdefgh'));
    expect(outcomes(followUpOf(before, later))).toEqual({ open: 'abcde' });
    rule(later, followUpOf(before, later), { a: 'holds', b: 'right', c: 'right', d: 'right', e: 'holds' });
    expect(outcomes(followUpOf(before, later))).toEqual({ still: 'a', fixed: 'bcd', new: 'e' });
  });

  test('leave a retest as it was checked', () => {
    const [before, later] = [sortedTicket(), ticket('later', TREE, 'a')];
    rule(later, followUpOf(before, later), { a: 'holds', b: 'other', c: 'right' });
    expect(outcomes(followUpOf(before, give(later, 'abcdefgh')))).toEqual({
      still: 'a',
      other: 'b',
      fixed: 'c',
      open: 'd',
    });
  });

  test('can be overruled where nothing else shows what they are', () => {
    const later = give(ticket('later', TREE, 'a'), 'abcdefgh');
    const followUp = followUpOf(sortedTicket(), later);
    expect(outcomes(followUp)).toEqual({ fixed: 'abcd' });
    expect(rulingsFor(later.answers('q', ['a'])[0], later.gradebook.questions[0], followUp)).toContain('holds');
  });
});

describe('a retest that not everybody sat', () => {
  const PERIODS = { a: 'P1', b: 'P1', f: 'P1', c: 'P2', d: 'P2', e: 'P3', g: 'P3', x: 'P4' };
  function inSections(one, sections) {
    const students = one.gradebook.students.map((student) => ({ ...student, section: sections[student.id] }));
    return { ...one, gradebook: { ...one.gradebook, students } };
  }
  const inPeriods = (one) => inSections(one, PERIODS);
  const sat = (id, right, wrong = '') =>
    quiz(
      id,
      TREE,
      Object.fromEntries([...right, ...wrong].map((one) => [one, right.includes(one) ? [AIR, 1] : ['soil', 0, SOIL]])),
    );

  test('leaves out a period of which nobody answered', () => {
    const followUp = followUpOf(...[first(), sat('later', 'af', 'c')].map(inPeriods));
    expect(outcomes(followUp)).toEqual({ fixed: 'a', still: 'c', absent: 'bd' });
    expect(followUpOf(...[first(), sat('later', '', 'x')].map(inPeriods))).toBeUndefined();
  });

  test('does not take a student who has moved for their old period, and knows a period under another name', () => {
    const later = (sections) => outcomes(followUpOf(inPeriods(first()), inSections(sat('later', 'ac'), sections)));
    expect(later({ a: 'P2', c: 'P2' })).toEqual({ fixed: 'ac', absent: 'd' });
    expect(later({ a: 'Red', c: 'Blue' })).toEqual({ fixed: 'ac', absent: 'bd' });
    expect(later({})).toEqual({ fixed: 'ac', absent: 'bd' });
  });

  test('adds a retake by a few to the quiz before it, where a whole new quiz replaces that', () => {
    const now = (...later) => presentOf(trendsOf(first(), sat('second', 'afg', 'bcd'), ...later)[0].followUps);
    expect(outcomes(now(sat('retake', 'be')))).toEqual({ fixed: 'abe', still: 'cd' });
    expect(outcomes(now(sat('third', 'abcefg')))).toEqual({ fixed: 'abce', absent: 'd' });
  });

  test('keeps the last word on a period that did not sit the latest quiz, however small it is', () => {
    const term = [first(), sat('second', 'afeg', 'bcd'), sat('third', 'abfcd')].map(inPeriods);
    const present = presentOf(trendsOf(...term)[0].followUps);
    expect(outcomes(present)).toEqual({ fixed: 'abcde' });
    expect(present.assessments.map(({ id }) => id)).toEqual(['second', 'third']);
    expect(letters(present.answered.map(({ id }) => id))).toBe('abcdefg');
  });
});

describe('links', () => {
  const right = { a: [AIR, 1], b: [AIR, 1] };

  test('a question asked again is linked, unless it points at a picture or has another model answer', () => {
    const asked = (text, reference) =>
      followUpOf(quiz('first', { text, reference: AIR }, FIRST), quiz('later', { text, reference }, right));
    expect(asked(TREE).questions).toEqual([{ id: 'q', basis: 'again' }]);
    expect(asked('What feeds the plant in the picture?')).toBeUndefined();
    expect(asked(TREE, 'From the wood yard')).toBeUndefined();
  });

  test('a likely retest is only offered, and either reply is kept', () => {
    const later = quiz('later', 'Where does the mass of a rose come from?', right);
    expect([followUpOf(first(), later), linkOffers([first(), later])]).toEqual([
      undefined,
      [{ question: 'q', key: 'soil' }],
    ]);
    expect(linkOffers([first(), quiz('later', 'Why does ice float?', { a: ['less dense', 1] })])).toEqual([]);
    for (const linked of [true, false]) {
      later.decide(linkQuestion(later.decisions, later.gradebook.questions[0], trendsOf(first())[0], linked));
      expect([followUpOf(first(), later) !== undefined, linkOffers([first(), later])]).toEqual([linked, []]);
    }
  });

  test('the starter’s question can be unlinked', () => {
    const later = quiz('later', PUMPKIN, right);
    later.decide(linkQuestion(later.decisions, later.gradebook.questions[0], followUpOf(first(), later), false));
    expect(followUpOf(first(), later)).toBeUndefined();
  });

  test('what was checked, and a point’s link, outlast the starter’s wording', () => {
    const later = quiz('later', PUMPKIN, { a: [AIR], b: [AIR] });
    rule(later, followUpOf(first(), later), { a: 'right', b: 'right' });
    expect(outcomes(followUpOf(first({ question: 'Why?' }), later))).toMatchObject({ fixed: 'ab' });
    const point = ['air', { wrong: false, marks: 1, starter: { question: PUMPKIN } }];
    expect(fromStarters(later.gradebook, later.decisions, [point])).toMatchObject([{ value: { linked: true } }]);
  });

  test('a wrong group that nobody named is followed, also once it has been named', () => {
    const soil = ['from the soil', 0];
    const before = quiz('first', TREE, { a: soil, b: soil, c: soil, f: [AIR, 1], g: [AIR, 1] });
    const later = quiz('later', TREE, { a: [AIR, 1], b: ['it is from the soil', 0], f: soil });
    rule(later, followUpOf(before, later), { b: 'holds', f: 'holds' });
    const expected = { fixed: 'a', still: 'b', new: 'f', absent: 'c' };
    expect(outcomes(followUpOf(before, later))).toEqual(expected);
    later.edit(edits.rename, [later.card('q', 'b')], 'Soil is food');
    expect(followUpOf(before, later)).toMatchObject({ name: 'Soil is food', quoted: false });
    before.edit(edits.rename, [before.card('q', 'a')], 'Plants eat soil');
    expect(trendsOf(before, later).map(({ name }) => name)).toEqual(['Plants eat soil']);
    expect(outcomes(followUpOf(before, later))).toEqual(expected);

    rule(later, followUpOf(before, later), { b: 'other' });
    expect(trendsOf(before, later).map(({ name }) => name)).toEqual(['Plants eat soil']);
    expect(outcomes(followUpOf(before, later))).toEqual({ fixed: 'a', other: 'b', new: 'f', absent: 'c' });
    // A follow-up and a trend may go by different ids of it.
    const link = (target, linked) =>
      later.decide(linkQuestion(later.decisions, later.gradebook.questions[0], target, linked));
    link(trendsOf(before, later)[0], true);
    link(followUpOf(before, later), false);
    expect(trendsOf(before, later).map(({ followUps }) => followUps)).toEqual([[]]);
  });

  test('what was checked follows an idea that is then merged into another in the earlier quiz', () => {
    const water = ['it drinks water', 0, { ideas: ['water'] }];
    const asked = (id) =>
      quiz(id, TREE, { ...FIRST, x: water, y: water }, [
        set(IDEAS, 'water', { name: 'Mass comes from below' }),
        set(SCHEME_IDEAS, keyOf('q', 'soil'), { wrong: true, starter: { question: PUMPKIN } }),
      ]);
    const before = asked('first');
    const later = quiz('later', PUMPKIN, { a: [AIR, 1], b: ['soil', 0], c: ['sun', 0], f: ['soil', 0], x: [AIR, 1] });
    rule(later, followUpOf(before, later), { b: 'holds', c: 'other', f: 'holds' });
    before.edit(edits.merge, before.card('q', 'a'), before.card('q', 'x'));
    expect(trendsOf(before, later).map(({ name }) => name)).toEqual(['Mass comes from below']);
    const merged = { fixed: 'ax', still: 'b', other: 'c', new: 'f', absent: 'dey' };
    expect(outcomes(followUpOf(before, later))).toEqual(merged);
    rule(later, followUpOf(before, later), { b: 'other', c: 'holds' });
    expect(outcomes(followUpOf(before, later))).toEqual({ ...merged, still: 'c', other: 'b' });
    // An idea that an earlier quiz still has stays one of its own.
    expect(trendsOf(asked('zero'), before, later).map(({ key }) => key)).toEqual(['soil', 'water']);
  });

  test('two ideas that were both checked, and then merged, are held by whoever held either', () => {
    const [water, named] = [{ ideas: ['water'] }, [set(IDEAS, 'water', { name: 'Water' })]];
    const before = quiz('first', TREE, { ...FIRST, x: ['water', 0, water], y: ['rain', 0, water] }, named);
    const later = quiz('later', TREE, { a: ['dirt', 0], x: ['wet', 0] }, named);
    const of = (id) => trendsOf(before, later).find(({ key }) => key === id).followUps[0];
    rule(later, of('soil'), { a: 'holds', x: 'other' });
    rule(later, of('water'), { a: 'other', x: 'holds' });
    before.edit(edits.merge, before.card('q', 'a'), before.card('q', 'x'));
    expect(outcomes(of('water'))).toMatchObject({ still: 'ax' });
    rule(later, of('water'), { a: 'other', x: 'other' });
    expect(outcomes(of('water'))).toMatchObject({ other: 'ax' });
  });

  test('the same option to the same question needs no checking', () => {
    const choice = { text: TREE, kind: 'choice' };
    const before = quiz('first', choice, {
      a: ['Soil', 0],
      b: ['Soil', 0],
      c: ['Soil', 0],
      f: ['Air', 1],
      g: ['Air', 1],
    });
    const later = quiz('later', choice, {
      a: ['Air', 1],
      b: ['Soil', 0],
      c: ['Rain', 0],
      f: ['Soil', 0],
      g: ['Air', 1],
    });
    expect(outcomes(followUpOf(before, later))).toEqual({ fixed: 'a', still: 'b', other: 'c', new: 'f' });
  });
});

test('a missed point is followed by its ticks, and under a fresh question by the marks', () => {
  const scheme = (starter) =>
    ['tilt', 'days'].flatMap((id) => [
      set(IDEAS, id, { name: id }),
      set(SCHEME_IDEAS, keyOf('q', id), { wrong: false, marks: 1, starter: id === 'tilt' ? starter : undefined }),
    ]);
  function ticked(id, ticks) {
    const answers = Object.fromEntries(Object.keys(ticks).map((student) => [student, [`words of ${student}`]]));
    const one = quiz(id, { text: 'Why is July warm?', max: 2 }, answers, scheme({ question: PUMPKIN }));
    const [question] = one.gradebook.questions;
    return one.decide(
      one.gradebook.answers.flatMap((answer) => tickAnswer(question, answer, { ticked: ticks[answer.student] })),
    );
  }
  const before = ticked('first', { a: ['days'], b: ['days'], c: ['days'], d: ['tilt', 'days'] });
  const again = ticked('later', { a: ['tilt', 'days'], b: ['days'], d: ['days'] });
  expect(outcomes(followUpOf(before, again))).toEqual({ fixed: 'a', still: 'b', absent: 'c', new: 'd' });
  const fresh = quiz(
    'later',
    { text: PUMPKIN, max: 2 },
    { a: ['tilt', 2], b: ['clouds', 0], c: ['it leans', 1], d: ['tilt', 2] },
  );
  expect(outcomes(followUpOf(before, fresh))).toEqual({ fixed: 'a', still: 'b', open: 'c' });
  rule(fresh, followUpOf(before, fresh), { c: 'right' });
  expect(outcomes(followUpOf(before, fresh))).toEqual({ fixed: 'ac', still: 'b' });
});

describe('a right answer holds no wrong idea', () => {
  const holders = (one) =>
    letters(workByStudent(one, one.holdings).flatMap((each) => (each.wrongIdeas.length > 0 ? each.student.id : [])));
  const soil = (score) => Object.fromEntries([...'abcdef'].map((id) => [id, ['from the soil', score]]));

  test('once it is marked right, until the mark is taken back', () => {
    const one = quiz('first', TREE, soil(null));
    one.edit(edits.judge, one.card('q', 'a'), true);
    expect(holders(one.decide([markAnswer(one.answers('q', ['a'])[0], 1)]))).toBe('bcdef');
    expect(holders(one.decide([markAnswer(one.answers('q', ['a'])[0], 0)]))).toBe('abcdef');
  });

  test('where only the marks call the idea wrong', () => {
    const one = quiz('first', TREE, soil(0));
    one.edit(edits.rename, [one.card('q', 'a')], 'Plants eat soil');
    expect(holders(one.decide([markAnswer(one.answers('q', ['a'])[0], 1)]))).toBe('bcdef');
    expect(one.holdings.get('q').ungrouped).toEqual(['a']);
  });

  test('unless the teacher says so with the marks in view, as when they are for taking part', () => {
    const one = quiz('first', TREE, soil(null));
    one.edit(edits.comment, one.card('q', 'a'), 'Think again');
    one.decide(one.gradebook.answers.map((answer) => markAnswer(answer, 1)));
    expect(holders(one.edit(edits.judge, one.card('q', 'a'), true))).toBe('abcdef');
  });

  test('and an unmarked one is not ticked on the strength of another question', () => {
    const cards = [{ question: 'q', borrowed: ['a'] }];
    const ticks = [null, 0].map((score) => isLikelyHeld(cards, { student: 'a', question: 'q', score }, { max: 1 }));
    expect(ticks).toEqual([false, true]);
  });
});

describe('a point and a wrong idea that one question retests', () => {
  const JULY = { text: 'Why is July warm?', max: 2 };
  const starter = { question: PUMPKIN };
  const scheme = [
    ...['tilt', 'days'].map((id) => set(IDEAS, id, { name: id })),
    set(SCHEME_IDEAS, keyOf('q', 'tilt'), { wrong: false, marks: 1, starter }),
    set(SCHEME_IDEAS, keyOf('q', 'days'), { wrong: false, marks: 1 }),
    set(SCHEME_IDEAS, keyOf('q', 'soil'), { wrong: true, starter }),
  ];
  const words = (score) => Object.fromEntries([...'abc'].map((id) => [id, [`words of ${id}`, score]]));
  function retest(later) {
    const before = quiz('first', JULY, words(), scheme);
    const { questions, answers } = before.gradebook;
    before.decide(answers.flatMap((answer) => tickAnswer(questions[0], answer, { ticked: ['days', 'soil'] })));
    const of = (idea) => trendsOf(before, later).find((trend) => trend.idea === idea).followUps[0];
    return { later, of, say: (idea, rulings) => rule(later, of(idea), rulings) };
  }
  const fresh = (score) => retest(quiz('later', { text: PUMPKIN, max: 2 }, words(score)));
  const again = () => retest(quiz('later', JULY, words(), scheme));

  test('making the point does not make an answer right', () => {
    for (const score of [null, 1]) {
      const { later, of, say } = fresh(score);
      say('soil', { b: 'other' });
      say('tilt', { a: 'right', b: 'right', c: 'holds' });
      expect(outcomes(of('tilt'))).toEqual({ fixed: 'ab', still: 'c' });
      expect(outcomes(of('soil'))).toEqual({ open: 'ac', other: 'b' });
      expect(later.holdings.get('q').cards.filter(({ verdict }) => verdict === 'right')).toEqual([]);
    }
  });

  test('one who made the point before is to check, unticked, where the answer may be wrong', () => {
    const before = quiz('first', JULY, { ...words(), d: ['the tilt'], e: ['it leans'] }, scheme);
    const [{ questions, answers }, made] = [before.gradebook, new Set('de')];
    const ticksOf = ({ student }) => ({ ticked: [made.has(student) ? 'tilt' : 'days'] });
    before.decide(answers.flatMap((answer) => tickAnswer(questions[0], answer, ticksOf(answer))));
    const later = quiz('later', { text: PUMPKIN, max: 2 }, { ...words(2), d: ['no reason', 1], e: [AIR, 2] });
    const followUp = trendsOf(before, later).find(({ idea }) => idea === 'tilt').followUps[0];
    expect(outcomes(followUp)).toEqual({ fixed: 'abc', open: 'd' });
    expect(guessOf(followUp, 'd')).toEqual({ is: 'holds', sure: false });
  });

  test('the teacher’s word on the point can be changed, and a mark overrules it', () => {
    const { later, of, say } = fresh();
    say('soil', { a: 'right' });
    say('tilt', { b: 'holds', c: 'holds' });
    say('tilt', { a: 'holds', b: 'right' });
    expect(outcomes(of('tilt'))).toEqual({ fixed: 'b', still: 'ac' });
    later.decide(later.answers('q', ['a', 'b']).map((answer) => markAnswer(answer, answer.student === 'a' ? 2 : 0)));
    expect(outcomes(of('tilt'))).toEqual({ fixed: 'a', still: 'bc' });
  });

  test('full marks for everybody can be overruled for the point too', () => {
    const { later, of, say } = fresh(2);
    expect(rulingsFor(later.answers('q', ['a'])[0], later.gradebook.questions[0], of('tilt'))).toContain('holds');
    say('tilt', { a: 'holds' });
    expect(outcomes(of('tilt'))).toEqual({ fixed: 'bc', still: 'a' });
  });

  test('under the mark scheme, being rid of the idea ticks no point, and a tick keeps what was said of the idea', () => {
    const { of, say } = again();
    say('soil', { a: 'right', b: 'other', c: 'right' });
    expect(outcomes(of('tilt'))).toEqual({ open: 'abc' });
    say('tilt', { a: 'right', b: 'right', c: 'holds' });
    expect(outcomes(of('tilt'))).toEqual({ fixed: 'ab', still: 'c' });
    expect(outcomes(of('soil'))).toEqual({ fixed: 'ac', other: 'b' });
  });
});
