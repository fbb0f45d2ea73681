import { describe, expect, test } from 'vitest';
import {
  applyDecisions,
  commentAnswer,
  commentOn,
  NO_DECISIONS,
  tickIdeas,
  withChanges,
} from '../../../../src/core/gradebook';
import { sentenceSpans } from '../../../../src/core/text';
import { stretchesOf } from '../../../../src/features/marking/points/sentences';
import { hasOpenPoints, ticksBehind, ticksGiven } from '../../../../src/features/marking/points/ticks';
import { ideaOfKey, keysOfChecklist } from '../../../../src/features/shared/points/keys';

const point = (id, place) => ({ id, name: id, wrong: false, marks: 1, place });
const question = {
  id: 'Q1',
  text: 'Why is it warmer in summer?',
  kind: 'written',
  max: 2,
  ideas: [{ id: 'closer', wrong: true }, point('direct', 1), point('tilt', 0), { id: 'unjudged' }],
};
const answer = { student: 'Ana', question: 'Q1', text: 'It leans.', score: null };

describe('the keys of a checklist', () => {
  const keys = keysOfChecklist(question);

  test('are digits for the points in order, and letters for the wrong ideas', () => {
    expect(Object.fromEntries(keys)).toEqual({ tilt: '1', direct: '2', closer: 'Q' });
  });

  test('run out before they reach another shortcut', () => {
    const ideas = Array.from({ length: 60 }, (_, at) => ({ ...point(`idea ${at}`, at), wrong: at % 2 === 0 }));
    const all = [...keysOfChecklist({ ideas }).values()];
    expect(new Set(all).size).toBe(all.length);
    expect(all.filter((key) => 'ABCFHINOPSUY'.includes(key))).toEqual([]);
  });

  test.each([
    ['a letter', { key: 'q', code: 'KeyQ' }, 'closer'],
    ['a French keyboard', { key: 'é', code: 'Digit2' }, 'direct'],
    ['a French keyboard with Shift', { key: '2', code: 'Digit2', shiftKey: true }, 'direct'],
    ['the number pad with Num Lock off', { key: 'End', code: 'Numpad1' }, 'tilt'],
    ['a sign above a digit', { key: '!', code: 'Digit1', shiftKey: true }, undefined],
  ])('read %s', (_, event, idea) => {
    expect(ideaOfKey(keys, event)).toBe(idea);
  });
});

describe('the sentences behind suggested ticks', () => {
  const source = 'So,  it  leans.\n\nThe light is direct.  That is all.';
  const [leans, direct] = sentenceSpans(source);
  const showings = [
    { idea: 'tilt', span: leans },
    { idea: 'direct', span: direct },
    { idea: 'closer', span: direct },
  ];
  const marked = (text) => stretchesOf(text, showings, source).filter(({ ideas }) => ideas.length > 0);

  test('are marked once, however many ideas they show, and lose none of the text', () => {
    expect(marked(source)).toEqual([
      { text: 'So,  it  leans.', ideas: ['tilt'], ending: ['tilt'] },
      { text: 'The light is direct.', ideas: ['direct', 'closer'], ending: ['direct', 'closer'] },
    ]);
    expect(stretchesOf(source, showings).reduce((all, { text }) => all + text, '')).toBe(source);
  });

  test('are the same words in an equal answer with other spacing and full stops', () => {
    const texts = marked('So it leans the light is direct. That is all').map(({ text }) => text);
    expect(texts).toEqual(['So it leans', 'the light is direct']);
  });
});

describe('ticks', () => {
  const showing = (idea, chance) => ({ idea, chance });
  const ticks = [showing('tilt', 0.9), showing('direct', 0.2), showing('closer', 0.6)];

  test('are accepted with a suggested mark only where they come to it', () => {
    expect(ticksBehind(question, [answer], { score: 1, ticks })).toEqual(['tilt', 'closer']);
    expect(ticksBehind(question, [answer], { score: 2, ticks })).toBeUndefined();
  });

  test('of the teacher’s stand over those that are accepted', () => {
    const said = { ...answer, ideas: ['direct'], refused: ['closer'] };
    expect(ticksBehind(question, [said], { score: 2, ticks })).toEqual(['tilt', 'direct']);
  });

  test('given one at a time say nothing of the other points, and give no mark', () => {
    const decisions = withChanges(NO_DECISIONS, [tickIdeas(answer, new Map([['direct', true]]))]);
    const { answers } = applyDecisions({ students: [], questions: [question], answers: [answer] }, decisions);
    expect(answers[0].score).toBeNull();
    expect(ticksGiven(question, answers)).toEqual(['direct']);
    expect(hasOpenPoints(question, answers)).toBe(true);
  });
});

test('a comment is for one student’s text, and an empty one takes it away', () => {
  const decisions = withChanges(NO_DECISIONS, [commentAnswer(answer, ' Which way? ')]);
  expect(commentOn(answer, decisions)).toBe('Which way?');
  expect(commentOn({ ...answer, student: 'Ben' }, decisions)).toBeUndefined();
  expect(commentOn({ ...answer, text: 'It is nearer.' }, decisions)).toBeUndefined();
  expect(commentOn(answer, withChanges(decisions, [commentAnswer(answer, ' ')]))).toBeUndefined();
});
