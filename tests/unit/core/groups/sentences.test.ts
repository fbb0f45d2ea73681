import { describe, expect, test } from 'vitest';
import { isReadBySentence } from '../../../../src/core/gradebook';
import { groupAnswers } from '../../../../src/core/groups';
import { seededRandom, shuffled } from '../../../../src/core/math';
import { gradebookOf } from '../../../support/gradebook';
import { BREAD, PLANTED, plantedParagraphs } from '../../../support/paragraphs';

function lecture(size, { question = {}, more = () => ({}), seed = 1 } = {}) {
  const planted = plantedParagraphs(size, seed);
  const rows = planted.map((each) => [each.student, 'q', each.text, null, more(each)]);
  const { questions, answers } = gradebookOf(rows, { q: { text: BREAD, ...question } });
  const holdersOf = (idea) => planted.filter(({ sentences }) => idea in sentences).map(({ student }) => student);
  /** The planted ideas, or 'other', of the sentences that a group shows. */
  const ideasIn = ({ spans }) => [
    ...new Set(
      planted.flatMap(({ student, text, sentences }) => {
        const span = spans.get(student);
        const shown = span && text.slice(span.start, span.end);
        return shown ? (Object.keys(sentences).find((idea) => sentences[idea] === shown) ?? 'other') : [];
      }),
    ),
  ];
  const found = groupAnswers(questions[0], answers);
  const cardFor = (idea) => found.groups.find((group) => ideasIn(group)[0] === idea);
  return { question: questions[0], answers, found, holdersOf, ideasIn, cardFor };
}

describe.each([
  [40, BREAD],
  [600, BREAD],
  [600, 'q'],
])('%i paragraphs on ‘%s’', (size, text) => {
  test.each([1, 2, 3])('each planted idea is one card, and nothing else is any (seed %i)', (seed) => {
    const { found, holdersOf, ideasIn, cardFor } = lecture(size, { question: { text }, seed });
    expect(found.groups.map(ideasIn).sort()).toEqual(Object.keys(PLANTED).map((idea) => [idea]));
    for (const idea of Object.keys(PLANTED))
      expect(cardFor(idea).students.length / holdersOf(idea).length, idea).toBeGreaterThan(size > 40 ? 0.9 : 0.6);
    expect(cardFor('ferment').name).toMatch(/yeast .* sugar/i);
  });
});

test('the order of the rows changes nothing', () => {
  const { question, answers, found } = lecture(150);
  groupAnswers(question, answers.slice(1));
  expect(groupAnswers(question, shuffled(answers, seededRandom(1)))).toEqual(found);
});

test('a claim and its denial do not share a card', () => {
  const texts = plantedParagraphs(200).map(({ text }, at) =>
    at % 2 ? text.replace(/east (ferments|feeds on|digests)/, 'east does not ferment') : text,
  );
  const { questions, answers } = gradebookOf(
    texts.map((text, at) => [`s${at}`, 'q', text]),
    { q: { text: BREAD } },
  );
  for (const { students } of groupAnswers(questions[0], answers).groups.filter(({ name }) => /yeast/i.test(name)))
    expect(new Set(students.map((student) => texts[student.slice(1)].includes('does not'))).size).toBe(1);
});

test('an idea that a group was made into takes its place, and leaves the other groups as they were', () => {
  const before = lecture(200);
  const members = before.cardFor('heat').students;
  const after = lecture(200, {
    question: { ideas: [{ id: 'i', wrong: true }] },
    more: ({ student }) => members.includes(student) && { ideas: ['i'] },
  });
  expect(after.found.groups).toHaveLength(4);
  expect(after.found.groups[0]).toMatchObject({ idea: 'i', verdict: 'wrong', quotes: before.cardFor('heat').quotes });
  for (const idea of ['ferment', 'gluten', 'water']) expect(after.cardFor(idea)).toEqual(before.cardFor(idea));
});

test('beside a scheme, only the ideas that it lacks are proposed', () => {
  const ideas = [{ id: 'point', name: 'Yeast ferments the sugar', wrong: false, marks: 1 }];
  const { found, cardFor } = lecture(200, { question: { ideas } });
  expect(found.groups).toHaveLength(4);
  expect(cardFor('ferment')).toMatchObject({ idea: 'point', verdict: 'right' });
});

test('marks judge an idea only by how its holders differ from the rest', () => {
  const more = ({ sentences }) => ({
    score: 'heat' in sentences ? 0 : Number('ferment' in sentences) + Number('gluten' in sentences),
  });
  const { cardFor } = lecture(600, { question: { max: 3 }, more });
  const leanings = Object.keys(PLANTED).map((idea) => cardFor(idea).likely ?? cardFor(idea).verdict);
  expect(leanings).toEqual(['right', 'right', 'wrong', 'unknown']);
});

test('short answers, a few long ones, and reasons for a choice are read whole', () => {
  const { question, answers } = lecture(40);
  const short = answers.map((answer, at) => ({ ...answer, text: at === 0 ? answer.text.repeat(90) : 'The yeast.' }));
  const reasons = answers.map((answer) => ({ ...answer, choice: 'A' }));
  const classes = [answers, short, answers.slice(0, 5), reasons];
  expect(classes.map((each) => isReadBySentence(question, each))).toEqual([true, false, false, false]);
});

test('answers that were picked for an idea bring suggestions of it, and not of half the class', () => {
  const holders = lecture(300).holdersOf('water');
  const picked = holders.slice(0, 20);
  const { found } = lecture(300, {
    question: { ideas: [{ id: 'i' }] },
    more: ({ student }) => picked.includes(student) && { ideas: ['i'] },
  });
  const { students } = found.groups.find(({ idea }) => idea === 'i');
  expect(students.filter((student) => !holders.includes(student))).toEqual([]);
  expect(students.length).toBeGreaterThan(0.8 * holders.length);
});
