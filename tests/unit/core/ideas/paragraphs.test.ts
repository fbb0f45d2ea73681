import { expect, test } from 'vitest';
import { isReadBySentence } from '../../../../src/core/gradebook';
import { standingShares } from '../../../../src/core/ideas';
import { judge, split } from '../../../../src/core/ideas/edits';
import { seededRandom } from '../../../../src/core/math';
import { BREAD, inventedWord, plantedParagraphs } from '../../../support/paragraphs';
import { teach } from '../../../support/teacher';

/** A hundred answers are read by sentence at this length, and 99 are read whole. */
const LENGTH = 150;
const planted = plantedParagraphs(100);
const rows = planted.map(({ student, sentences }) => [
  student,
  'q',
  `${Object.values(sentences).join(' ')} ${student}`.padEnd(LENGTH, 'z'),
]);
const quizOf = (some) => teach(some, { q: { text: BREAD } });
const cardsIn = ({ holdings }) => holdings.get('q').cards;

test('a verdict on one sentence stays one when a student leaves the class', () => {
  const [before, after] = [quizOf(rows), quizOf(rows.slice(1))];
  const isBySentence = ({ gradebook }) => isReadBySentence(gradebook.questions[0], gradebook.answers);
  expect([before, after].map(isBySentence)).toEqual([true, false]);

  for (const words of [/yeast/i, /gluten/i]) {
    const card = cardsIn(before).find(({ name }) => words.test(name));
    const changes = judge(before, card, false);
    for (const quiz of [before, after]) quiz.decide(changes);
  }
  expect(isBySentence(after)).toBe(true);
  expect(after.gradebook.answers.filter(({ misconception }) => misconception === false)).toEqual([]);
  const stayed = (quiz) => cardsIn(quiz).map(({ students }) => students.filter((each) => each !== 's0').sort());
  expect(stayed(after).sort()).toEqual(stayed(before).sort());
  const { questions, answers } = after.gradebook;
  expect(standingShares(questions[0], answers, after.holdings.get('q')).complete.students.sort()).toEqual(
    planted
      .slice(1)
      .flatMap(({ student, sentences }) => (sentences.ferment && sentences.gluten ? student : []))
      .sort(),
  );
});

test('an idea keeps its sentences when more periods arrive, and their group is suggested for it', () => {
  const all = plantedParagraphs(120);
  const rowsOf = (some) => some.map(({ student, text }) => [student, 'q', text]);
  const [first, grown] = [quizOf(rowsOf(all.slice(0, 30))), quizOf(rowsOf(all))];
  const card = cardsIn(first).find(({ name }) => /gluten/i.test(name));
  grown.decide(judge(first, card, true));

  const [idea, ...twins] = cardsIn(grown).filter(({ name }) => /gluten/i.test(name));
  expect(twins).toEqual([]);
  expect(idea.students.toSorted()).toEqual(card.students.toSorted());
  for (const { student, text, sentences } of all.filter(({ sentences }) => sentences.gluten)) {
    expect([...idea.students, ...idea.suggested]).toContain(student);
    const { start, end } = idea.spans.get(student);
    expect(text.slice(start, end)).toBe(sentences.gluten);
  }
});

test('a small group that lies within an idea keeps its card, and lends the idea no sentence', () => {
  const all = plantedParagraphs(40);
  const few = all.filter(({ sentences }) => sentences.gluten).slice(0, 4);
  const quiz = quizOf(
    all.map((each) => [each.student, 'q', each.text + (few.includes(each) ? ' Salt adds flavour.' : '')]),
  );
  const cardOn = (words) => cardsIn(quiz).find(({ name }) => words.test(name));
  const { spans } = cardOn(/gluten/i);
  quiz.edit(judge, cardOn(/gluten/i), true);
  expect(cardOn(/salt/i).students).toHaveLength(4);
  for (const { student } of few) expect(cardOn(/gluten/i).spans.get(student)).toEqual(spans.get(student));
});

test('the part that is split off a card is not suggested for the rest of the class', () => {
  const all = plantedParagraphs(40);
  const quiz = quizOf(all.map(({ student, text }) => [student, 'q', text]));
  const card = cardsIn(quiz).find(({ name }) => /gluten/i.test(name));
  quiz.edit(split, card, { name: 'Part', students: card.students.slice(0, 6) });
  const { suggested } = cardsIn(quiz).find(({ name }) => name === 'Part');
  const lacking = all.filter(({ student, sentences }) => !sentences.gluten && suggested.includes(student));
  expect(lacking).toEqual([]);
});

test('a wrong idea in one word has a card of its own, which a model answer makes likely wrong', () => {
  const random = seededRandom(1);
  const ideas = [
    ['The earth is tilted on its axis toward the sun.', 'The tilt of the axis leans the earth at the sun.'],
    ['The earth is closer to the sun.', 'In summer the earth is closer.'],
    ['There are less clouds blocking it.', 'Clouds block it in winter.'],
    ['The distance is less, as we are nearer.', 'We are a nearer distance.'],
  ];
  const rows = Array.from({ length: 200 }, (_, at) => {
    const said = ideas.filter((_, idea) => (at % 5 < 2 ? idea === 0 : random() < 0.4));
    const remark = Array.from({ length: 12 }, () => inventedWord(random)).join(' ');
    return [`s${at}`, 'q', `${said.map((wordings) => wordings[at % 2]).join(' ')} So ${remark}.`];
  });
  const question = { text: 'Why is the weather warmer in summer than in winter?', reference: 'The axis is tilted.' };
  const cards = cardsIn(teach(rows, { q: question }));
  const found = [/tilt/, /closer/, /cloud/i, /nearer/].map((words) => {
    const holders = rows.flatMap(([student, , text]) => (words.test(text) ? student : []));
    const card = cards.find(({ name }) => words.test(name));
    expect(card.students.toSorted()).toEqual(holders.sort());
    return card.likely;
  });
  expect(found).toEqual(['right', 'wrong', 'wrong', 'wrong']);
});

test('paragraphs on no one subject make no card of a few shared words, but do of a shared claim', () => {
  const random = seededRandom(1);
  const texts = Array.from({ length: 30 }, (_, at) => {
    const words = Array.from({ length: 24 }, () => inventedWord(random));
    if (at < 4) words.splice(6, 0, 'plasma', 'membrane');
    return `${words.join(' ')}.${at >= 26 ? ' Yeast ferments the sugar.' : ''}`;
  });
  const quiz = quizOf(texts.map((text, at) => [`s${at}`, 'q', text]));
  expect(cardsIn(quiz).map(({ name }) => name)).toEqual(['Yeast ferments the sugar']);
});
