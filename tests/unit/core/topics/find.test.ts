import { range, sum } from 'd3-array';
import { describe, expect, test } from 'vitest';
import { asQuizzes, simulatedMarks } from '../../../../scripts/measure/simulated-marks';
import { findTopics } from '../../../../src/core/topics/find';
import { questionTextsOf } from '../../../../src/core/topics/meaning';
import { hasStructure } from '../../../../src/core/topics/structure';
import { poolScores } from '../../../../src/core/topics/table';
import { gradebookOf } from '../../../support/gradebook';
import { marksOf, sortedGroups } from '../../../support/marks';

const alone = (gradebook, options) => findTopics([{ gradebook, labels: new Map() }], options);
const idsOf = ({ groups }) => sortedGroups(groups.map(({ questions }) => questions));
const quizzesOf = (gradebook, length) =>
  asQuizzes(gradebook, length).map((quiz) => ({ gradebook: quiz, labels: new Map() }));
const worded = (texts) =>
  gradebookOf(
    texts.map((_, i) => ['Ann', `q${i}`, '']),
    Object.fromEntries(texts.map((text, i) => [`q${i}`, { text }])),
  );

describe('the verdict', () => {
  test('finds planted topics and their number, and reports progress', () => {
    const { gradebook, planted } = simulatedMarks({
      students: 300,
      questions: 24,
      topics: 4,
      sharpness: 2,
      gaps: 0.05,
    });
    const progress = [];
    const found = findTopics([{ gradebook, labels: new Map() }], {}, (share) => progress.push(share));
    expect(found.structure).toBe(true);
    expect(idsOf(found)).toEqual(sortedGroups(planted));
    expect(progress).toEqual(progress.toSorted((a, b) => a - b));
    expect(progress.at(-1)).toBeCloseTo(1);
    expect(alone(gradebook, { k: 2 }).groups).toHaveLength(2);
  });

  test('seldom sees topics in a single ability', () => {
    const alarms = sum(range(100), (seed) => {
      const plan = { students: 20 + seed, questions: 10 + (seed % 15), topics: 1, seed };
      const more = [{}, { partialCredit: 0.4, gaps: 0.15 }, { guessing: 0.25 }][seed % 3];
      return Number(hasStructure(poolScores([simulatedMarks({ ...plan, ...more }).gradebook]), 1));
    });
    expect(alarms).toBeLessThanOrEqual(2);
  });

  test.each([
    ['a single ability', simulatedMarks({ students: 200, questions: 20, topics: 1 }).gradebook],
    ['no answers', marksOf([])],
    ['one student', marksOf([[1, 0, 1, 0, 1]])],
    ['everyone right', marksOf(range(30).map(() => [1, 1, 1, 1, 1]))],
    ['identical questions', marksOf(range(30).map((student) => range(6).map(() => student % 2)))],
  ])('draws no groups for %s', (_, gradebook) => {
    expect(alone(gradebook)).toEqual({ structure: false, groups: [], suggestions: new Map() });
  });
});

describe('pooling', () => {
  test('shows topics that one quiz of a small class cannot', () => {
    const { gradebook, planted } = simulatedMarks({ students: 30, questions: 72, topics: 3, sharpness: 2 });
    const term = quizzesOf(gradebook, 6);
    expect(findTopics(term.slice(0, 1)).structure).toBe(false);
    const pooled = findTopics(term);
    expect(pooled.structure).toBe(true);
    expect(idsOf(pooled)).toEqual(sortedGroups(planted.map((ids) => ids.slice(0, 2))));
  });

  test('takes a good or bad day for no topic', () => {
    const { gradebook, planted: days } = simulatedMarks({ students: 200, questions: 30, topics: 3, related: 0.5 });
    expect(alone(gradebook).structure).toBe(true);
    const questions = days.flat().map((id) => gradebook.questions.find((question) => question.id === id));
    expect(findTopics(quizzesOf({ ...gradebook, questions }, 10)).structure).toBe(false);
  });

  test('suggests the labels of an earlier quiz from the marks', () => {
    const { gradebook } = simulatedMarks({ students: 300, questions: 18, topics: 3, sharpness: 2.5 });
    const [first, second] = quizzesOf(gradebook, 9);
    first.labels = new Map(
      [1, 4, 7].flatMap((n) => [
        [`Q${n}`, ['algebra']],
        [`Q${n + 1}`, ['shapes']],
      ]),
    );
    expect(Object.fromEntries(findTopics([first, second], { focus: 1 }).suggestions)).toEqual({
      ...{ Q10: ['algebra'], Q13: ['algebra'], Q16: ['algebra'] },
      ...{ Q11: ['shapes'], Q14: ['shapes'], Q17: ['shapes'] },
    });
  });

  test('suggests them from the wording, but not from a column’s number', () => {
    const first = worded(['How does an enzyme speed up digestion?', 'Why do magnets attract iron?', 'Question 3']);
    const second = worded([
      'Why do magnets attract iron?',
      'Which enzymes work in the stomach?',
      'Question 3',
      'Who wrote Hamlet?',
    ]);
    const labels = new Map([
      ['q0', ['biology']],
      ['q1', ['physics', 'materials']],
      ['q2', ['physics']],
    ]);
    const { suggestions } = findTopics(
      [
        { gradebook: first, labels },
        { gradebook: second, labels: new Map() },
      ],
      { focus: 1 },
    );
    expect(Object.fromEntries(suggestions)).toEqual({ q0: ['physics', 'materials'], q1: ['biology'] });
  });
});

describe('wording', () => {
  test('carries a label over when only one pair shares a word', () => {
    const labels = new Map([
      ['q0', ['physics']],
      ['q1', ['biology']],
    ]);
    const first = { gradebook: worded(['Why do magnets attract?', 'What is an enzyme?']), labels };
    const second = { gradebook: worded(['Which enzymes digest fat?']), labels: new Map() };
    expect(findTopics([first, second], { focus: 1 }).suggestions).toEqual(new Map([['q0', ['biology']]]));
  });

  test.each([
    [
      [
        'Which of the following fractions is largest?',
        'Add the fractions',
        'Find the angle in the triangle',
        'Which of the following angles is obtuse?',
        'Which of the following is a prime?',
      ],
    ],
    [
      [
        'Was ist die Aufgabe der Zellmembran?',
        'Woraus besteht die Zellmembran?',
        'Was ist elektrische Spannung?',
        'Wie misst man die Spannung?',
        'Was ist der Treibhauseffekt?',
      ],
    ],
    [['Algebra 1', 'Algebra 2', 'Geometry 1', 'Geometry 2', 'Question 5']],
  ])('groups questions that share key words, and leaves the rest out: %j', (texts) => {
    const found = alone(worded(texts));
    expect(found.structure).toBe(false);
    expect(idsOf(found)).toEqual(['q0 q1', 'q2 q3']);
    expect(found.groups.map(({ words }) => words.length)).toEqual([1, 1]);
  });

  test('is read from the answers where a question has none', () => {
    const answers = ['sunlight and chlorophyll', 'chlorophyll in a leaf', 'gravity pulls', 'because of gravity'];
    const rows = range(4).flatMap((student) => answers.map((text, i) => [`s${student}`, `q${i}`, text]));
    expect(idsOf(alone(gradebookOf(rows)))).toEqual(['q0 q1', 'q2 q3']);
  });
});

describe('meaning', () => {
  const texts = [
    'What does a ribosome build?',
    'Where is the genome kept?',
    'Why does a compass turn north?',
    'How do magnets attract iron?',
    'Who was the author of Hamlet?',
  ];
  const vectors = [
    [0.8, 0.6, 0, 0, 0],
    [1, 0, 0, 0, 0],
    [0, 0, 0.8, 0.6, 0],
    [0, 0, 1, 0, 0],
    [0, 0, 0, 0, 1],
  ];
  const meanings = new Map(texts.map((text, i) => [text, Float32Array.from(vectors[i])]));

  test('groups questions that share no word, and leaves an unrelated one out', () => {
    expect(idsOf(alone(worded(texts)))).toEqual([]);
    expect(idsOf(alone(worded(texts), { meanings }))).toEqual(['q0 q1', 'q2 q3']);
  });

  test('carries a label over', () => {
    const labels = new Map([
      ['q0', ['cells']],
      ['q1', ['magnets']],
    ]);
    const term = [
      { gradebook: worded([texts[0], texts[2]]), labels },
      { gradebook: worded(texts.slice(3)), labels: new Map() },
    ];
    expect(findTopics(term, { focus: 1, meanings }).suggestions).toEqual(new Map([['q0', ['magnets']]]));
  });

  test('is not asked of headings, empty stems or another language', () => {
    const english = worded([texts[0], 'Midterm part 2', 'Which of the following statements is true?']);
    const german = worded(['Was ist die Aufgabe der Zellmembran?', 'Wie misst man die Spannung?']);
    expect(questionTextsOf([english, german])).toEqual([texts[0]]);
  });
});
